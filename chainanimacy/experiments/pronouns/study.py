"""The resolver on GUM with each animacy filter, real and simulated (sections 5.2 and 5.3)."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.stats import ttest_rel

from chainanimacy.animacy.nouns.agreement import as_classes
from chainanimacy.animacy.nouns.propagation import ANIMATE, UNDECIDED
from chainanimacy.document import Document, Progress
from chainanimacy.experiments.nouns.gum import PhrasedText, find_phrases
from chainanimacy.experiments.nouns.methods import PAPER_METHODS, fit_method
from chainanimacy.experiments.pronouns.resolver import Rankings, rank_candidates
from chainanimacy.experiments.pronouns.simulation import curves, simulate
from chainanimacy.lexicon.senses import hierarchy
from chainanimacy.pipeline import Detector
from chainanimacy.readers.corpora.gum import read_gum
from chainanimacy.readers.corpora.manifests import require
from chainanimacy.readers.semcor import read_semcor
from chainanimacy.syntax import semantic_roles
from chainanimacy.training.nouns import LabelledNouns, semcor_nouns
from chainanimacy.training.scores import class_scores

Classes = NDArray[np.int8]


def run_pronoun_study(data: Path | None, seed: int, progress: Progress) -> dict[str, pd.DataFrame]:
    """The study's tables, on the test part alone, since `default` has seen the rest of GUM."""
    require("semcor", data)
    root = require("gum", data)
    texts = [find_phrases(labelled) for labelled in read_gum(root, "test")]
    return compare_filters(semcor_nouns(read_semcor(root)), texts, Detector(), seed, progress)


def compare_filters(
    semcor: LabelledNouns,
    texts: Sequence[PhrasedText],
    detector: Detector,
    seed: int,
    progress: Progress,
) -> dict[str, pd.DataFrame]:
    """The tables `results`, `with-names`, `simulation` and `curves`."""
    phrases = [phrase for text in texts for phrase in text.phrases]
    tags = np.array([x.document.words[p.mention.head].tag for x in texts for p in x.phrases])
    is_noun, uses = tags == "NOUN", [phrase.noun for phrase in phrases if phrase.noun]
    # As in the paper, a noun that WordNet lacks is left unfiltered.
    in_wordnet = np.array([bool(hierarchy("noun").senses(use.lemma)) for use in uses])
    filters = {method: np.zeros(len(phrases), np.int8) for method in ("none", *PAPER_METHODS)}
    generator = np.random.default_rng(seed)
    for method in PAPER_METHODS:
        predicted = fit_method(method, semcor, generator).predict(uses)
        filters[method][is_noun] = as_classes(predicted) * in_wordnet
    wider = {
        "default": as_classes(x for text in texts for x in _default_labels(detector, text)),
        "gold": as_classes(phrase.is_person for phrase in phrases),
    }
    filters |= {name: classes * is_noun for name, classes in wider.items()}
    with_names = {name: classes * (is_noun | (tags == "PROPN")) for name, classes in wider.items()}
    rankings = rank_candidates(texts)
    simulation = simulate(rankings, filters["gold"], seed, progress)
    return {
        "results": pd.DataFrame(_rows(rankings, filters)),
        "with-names": pd.DataFrame(_rows(rankings, with_names)),
        "simulation": simulation,
        "curves": curves(simulation),
    }


def _default_labels(detector: Detector, text: PhrasedText) -> list[bool | None]:
    """From raw text, since the corpus's chains would give away each pronoun's antecedent."""
    found = detector.annotate(Document(text.document.text))
    verdicts = detector.model.label(found, semantic_roles(found.words)).chains
    labels = {
        found.words[mention.head].start: animate
        for chain, animate in zip(found.chains or (), verdicts, strict=True)
        for mention in chain
    }
    return [labels.get(text.document.words[x.mention.head].start) for x in text.phrases]


def _rows(rankings: Rankings, filters: dict[str, Classes]) -> Iterator[dict[str, Any]]:
    gold = filters["gold"]
    unfiltered, labelled = rankings.resolve(np.zeros_like(gold)), gold != UNDECIDED
    for method, classes in filters.items():
        outcome = rankings.resolve(classes)
        yield {
            "method": method,
            "corpus": "gum",
            "pronouns": len(outcome.correct),
            "accuracy": outcome.correct.mean(),
            "p_value": paired_p_value(outcome.correct, unfiltered.correct),
            "candidates_per_pronoun": outcome.candidates.mean(),
            "no_antecedent": outcome.no_antecedent.mean(),
            "no_antecedent_p_value": paired_p_value(
                outcome.no_antecedent, unfiltered.no_antecedent
            ),
            **class_scores(gold[labelled] == ANIMATE, classes[labelled] == ANIMATE),
        }


def paired_p_value(one: NDArray[np.bool_], other: NDArray[np.bool_]) -> float:
    """The paper's t-test, paired by pronoun and two-sided. It is 1 where nothing differs."""
    return float(ttest_rel(1.0 * one, 1.0 * other).pvalue) if (one != other).any() else 1.0
