from itertools import product

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from typer.testing import CliRunner

from chainanimacy.cli.main import app
from chainanimacy.errors import CorpusError, InputError
from chainanimacy.experiments.cross_corpus.run import cross_corpus, write_outcome
from chainanimacy.experiments.cross_corpus.study import Study
from chainanimacy.training import animacy
from chainanimacy.training.cache import AnnotationCache
from chainanimacy.training.pool import read_corpora, silently

SETS = ("wonders", "everyday", "all")
MODELS = [f"{r}-{v}" for r in ("paper", "default") for v in ("rules", "svm", "hybrid")]
MODELS += ["first-mention", "majority-class", "noun-rules", "noun-knn"]


@pytest.fixture(scope="module")
def paths(corpus):
    return [str(corpus / "wonders.jsonl"), str(corpus / "everyday.jsonl")]


@pytest.fixture(scope="module")
def folder(paths, tmp_path_factory):
    folder = tmp_path_factory.mktemp("grid")
    (folder / "notes.txt").write_text("mine")
    result = CliRunner().invoke(
        app, ["experiment", "cross-corpus", *paths, "--output", str(folder)]
    )
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture(scope="module")
def results(folder):
    return pd.read_csv(folder / "results.csv", index_col=["model", "train", "test", "level"])


def test_every_cell_is_filled_and_other_files_are_kept(folder, results):
    assert list(results.index) == list(product(MODELS, SETS, SETS, ("mention", "chain")))
    assert results.notna().all().all()
    assert (results["f1_low"] <= results["f1"]).all() and (
        results["f1"] <= results["f1_high"]
    ).all()
    assert (results["f1_low"] < results["f1_high"]).any()
    assert (folder / "notes.txt").read_text() == "mine"
    assert (folder / "heatmap.png").read_bytes().startswith(b"\x89PNG")
    cells = [f"{results['f1']['paper-svm', 'everyday', test, 'chain']:.3f}" for test in SETS]
    assert " | ".join(["paper-svm", "everyday", *cells]) in (folder / "tables.md").read_text()
    assert " & ".join(["paper-svm", "everyday", *cells]) in (folder / "tables.tex").read_text()


def test_the_scores_are_those_of_the_written_predictions(folder, results):
    predictions = pd.read_csv(folder / "predictions.csv")
    for (model, train, test, level), row in results.sample(30, random_state=0).iterrows():
        rows = predictions[(predictions["train"] == train) & (predictions["level"] == level)]
        rows = rows if test == "all" else rows[rows["test"] == test]
        pair = rows["gold"], rows[model]
        expected = {
            "precision": metrics.precision_score(*pair, zero_division=0),
            "recall": metrics.recall_score(*pair),
            "f1": metrics.f1_score(*pair),
            "kappa": metrics.cohen_kappa_score(*pair),
            "f1_inanimate": metrics.f1_score(*pair, pos_label=0),
            "fp": metrics.confusion_matrix(*pair)[0, 1],
        }
        assert row[list(expected)].to_dict() == pytest.approx(expected, abs=1e-6)


def test_the_baselines_follow_their_definitions(folder):
    rows = pd.read_csv(folder / "predictions.csv").query(
        "train == 'wonders' and test == 'everyday'"
    )
    mentions, chains = rows[rows["level"] == "mention"], rows[rows["level"] == "chain"]
    firsts = mentions.sort_values("start").groupby(["document", "chain"])["paper-hybrid"].first()
    assert chains.set_index(["document", "chain"])["first-mention"].to_dict() == firsts.to_dict()
    # In the wonders, most mentions are animate and most chains are not.
    assert mentions["majority-class"].all() and not chains["majority-class"].any()


def test_no_document_is_on_both_sides_of_a_fold(folder):
    folds = pd.read_csv(folder / "folds.csv")
    assert not folds.duplicated(["train", "fold", "document"]).any()
    tested = folds[folds["side"] == "test"]
    assert tested.groupby("train")["document"].agg(["size", "nunique"]).eq(20).all().all()
    assert (
        tested.query("train == corpus or train == 'all'")
        .groupby("train")["fold"]
        .nunique()
        .eq(10)
        .all()
    )
    assert folds.query("side == 'train' and train != 'all' and train != corpus").empty


def test_no_classifier_scores_a_document_that_it_was_fitted_on(paths, monkeypatch):
    fit = animacy.fit_classifier

    def remembering(recipe, table):
        classifier = fit(recipe, table)
        classifier.seen = {row.tobytes() for row in table.rows}
        return classifier

    monkeypatch.setattr(animacy, "fit_classifier", remembering)
    study = Study.fit(read_corpora(paths, None, True), AnnotationCache(), 3, 0, silently)
    for train in SETS:
        fitted = zip(study.classifiers["default", train], study.tables["default"], strict=True)
        for classifier, table in fitted:
            assert classifier.seen and classifier.seen.isdisjoint(r.tobytes() for r in table.rows)


def test_chain_quality_starts_from_the_grid_and_falls(folder, results):
    quality = pd.read_csv(folder / "chain_quality.csv")
    for row in quality[quality["chains"] == "given"].itertuples():
        assert row.f1 == results["f1"][row.model, "all", row.test, row.level]
    pooled = quality.query("model == 'default-hybrid' and test == 'all' and level == 'chain'")
    f1 = pooled.set_index("chains")["f1"]
    assert f1["50% wrong"] < f1["given"] and f1["own"] > 0.6
    assert pooled["wrong_links"].dropna().is_monotonic_increasing


def test_the_ablation_takes_out_one_rule_at_a_time(folder):
    rules = pd.read_csv(folder / "ablation.csv").query("model == 'paper-hybrid' and test == 'all'")
    subject = rules.set_index("rule").loc["semantic-subject"]
    # "The clock said" and "the bell rang" are what this rule gets wrong.
    assert subject["precision"] < 0.95 and subject["chain_f1_without"] > subject["chain_f1"]
    assert len(rules) == 4 and rules["decides"].sum() <= 1
    assert np.all(rules["decides"] <= rules["coverage"])


def test_the_same_seed_gives_the_same_files(folder, paths, tmp_path, contents):
    (tmp_path / "notes.txt").write_text("mine")
    write_outcome(cross_corpus(paths), tmp_path)
    assert contents(tmp_path) == contents(folder)


def test_a_corpus_name_stays_text(relabelled, tmp_path):
    path = relabelled(stories=4).rename(tmp_path / "=a_$^$|.jsonl")
    write_outcome(cross_corpus([path], folds=2), tmp_path)
    assert set(pd.read_csv(tmp_path / "results.csv")["train"]) == {"'=a_$^$|"}
    assert r"=a\_$^$\|" in (tmp_path / "tables.md").read_text()
    assert "a_$" not in (tmp_path / "tables.tex").read_text()


def test_each_corpus_needs_enough_documents(paths, relabelled):
    with pytest.raises(CorpusError, match=r"mine: too few documents \(9\) for 10 folds"):
        cross_corpus([paths[1], relabelled(stories=9)])


def test_an_output_that_cannot_be_written_is_refused_before_any_work(folder):
    output = str(folder / "notes.txt")
    result = CliRunner().invoke(app, ["experiment", "cross-corpus", "unread", "--output", output])
    assert isinstance(result.exception, InputError) and "cannot write" in str(result.exception)


def test_only_documents_that_the_annotator_never_saw_are_used(shared_data):
    def names(with_test):
        documents = read_corpora(["litbank"], shared_data, with_test)["litbank"]
        return {f"{labelled.document.source}.tsv" for labelled in documents}

    dev, test = (
        set((shared_data / f"litbank/splits/0/{s}.ids").read_text().split())
        for s in ("dev", "test")
    )
    assert (names(False), names(True)) == (dev, dev | test)
