import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from chainanimacy.animacy.nouns.agreement import as_classes
from chainanimacy.animacy.nouns.neighbours import NeighbourClassifier
from chainanimacy.cli.studies import app
from chainanimacy.errors import CorpusError
from chainanimacy.experiments.nouns.gum import find_phrases
from chainanimacy.experiments.nouns.study import compare_methods
from chainanimacy.experiments.nouns.tables import write_tables
from chainanimacy.experiments.pronouns.plots import draw_plots
from chainanimacy.experiments.pronouns.resolver import rank_candidates
from chainanimacy.experiments.pronouns.simulation import simulated_filter
from chainanimacy.experiments.pronouns.study import compare_filters, paired_p_value


def quietly(done, total):
    assert 0 < done <= total


def test_the_noun_study_holds_out_each_document(small_semcor, misleading, monkeypatch, tmp_path):
    fit, predict, overlaps = NeighbourClassifier.fit, NeighbourClassifier.predict, []

    def remember(self, uses, labels, senses):
        self.known = {use.profile for use in uses}
        assert len(senses) == len(uses)
        return fit(self, uses, labels, senses)

    def compare(self, uses):
        overlaps.append(len(self.known & {use.profile for use in uses}))
        return predict(self, uses)

    monkeypatch.setattr(NeighbourClassifier, "fit", remember)
    monkeypatch.setattr(NeighbourClassifier, "predict", compare)
    write_tables(tmp_path, compare_methods(small_semcor, [misleading], 0, quietly))
    assert overlaps == [0] * 22

    results = pd.read_csv(tmp_path / "results.csv", index_col=["corpus", "method"])
    assert len(results) == 16 and results.notna().all(axis=None)
    assert results.loc[("semcor", "dummy"), ["accuracy", "f1"]].tolist() == [0.5, 0]
    assert results.loc[("semcor", "lemma"), "recall"] == 0  # no lemma is in two documents
    assert results.loc[("gum", "lemma"), "f1"] == 1


def test_a_filter_mends_what_the_ranking_gets_wrong(misleading):
    rankings = rank_candidates([misleading, misleading])
    gold = np.tile(as_classes(phrase.is_person for phrase in misleading.phrases), 2)
    unfiltered, filtered, reverse = (rankings.resolve(x) for x in (0 * gold, gold, -gold))
    assert unfiltered.candidates.tolist() == [2] * 4 and not unfiltered.correct.any()
    assert filtered.candidates.tolist() == [1] * 4 and filtered.correct.all()
    assert reverse.no_antecedent.all() and not filtered.no_antecedent.any()


@pytest.mark.parametrize(("pronoun", "chain"), [("him", "S"), ("himself", "F")])
def test_only_a_reflexive_refers_to_its_own_subject(parsed, pronoun, chain):
    labelled = parsed(
        "Rain/NNS/2/nsubj soaked/VBD/0/root a/DT/4/det sailor/NN/2/obj/S",
        f"The/DT/2/det farmer/NN/3/nsubj/F dried/VBD/0/root {pronoun}/PRP/3/obj/{chain}",
    )
    outcome = rank_candidates([find_phrases(labelled)]).resolve(np.zeros(3, np.int8))
    assert (outcome.correct.tolist(), outcome.candidates.tolist()) == ([True], [1])


def test_a_simulated_filter_has_the_precision_and_recall_asked_for():
    gold, generator = as_classes([True] * 20 + [False] * 60 + [None] * 5), np.random.default_rng(0)
    classes = simulated_filter(gold, 0.25, 0.75, generator)
    assert ((classes[:20] == 1).sum(), (classes[20:80] == 1).sum()) == (15, 45)
    assert not classes[80:].any()
    assert simulated_filter(gold, 0.2, 0.8, generator) is None  # it would need 64 mistakes


def test_the_paired_test():
    # Differences 1, 1, 1, 0: t = 0.75 / (0.5 / 2) = 3, with three degrees of freedom.
    better, worse = np.array([True] * 4), np.array([False] * 3 + [True])
    assert paired_p_value(better, worse) == pytest.approx(0.0577, abs=1e-4)
    assert paired_p_value(better, better) == 1


@pytest.mark.filterwarnings("ignore:Precision loss")
def test_the_pronoun_study_gives_its_tables_and_plots(small_semcor, misleading, detector, tmp_path):
    tables = compare_filters(small_semcor, [misleading], detector, 0, quietly)
    results = tables["results"].set_index("method")
    assert len(results) == 10 and results.notna().all(axis=None)
    assert results["accuracy"][["none", "dummy", "rules", "gold"]].tolist() == [0, 0, 1, 1]
    simulation = tables["simulation"].set_index(["precision", "recall"])
    assert len(simulation) == 19 * 11
    assert simulation.loc[(1, 1), ["runs", "accuracy"]].tolist() == [50, 1]
    assert simulation.loc[(0.1, 1), ["feasible", "runs"]].tolist() == [False, 0]
    draw_plots(tmp_path, tables)
    assert {path.name for path in tmp_path.iterdir()} == {"curves.png", "contour.png"}


@pytest.mark.parametrize("study", ["nouns", "pronouns"])
def test_missing_data_gives_the_download_command(study, tmp_path):
    arguments = [study, "--data", str(tmp_path), "--output", str(tmp_path / "out")]
    with pytest.raises(CorpusError, match="chainanimacy corpora download semcor --data"):
        CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert not (tmp_path / "out").exists()
