"""Ten folds by document on SemCor, then from SemCor to GUM (section 5.1)."""

import time
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.model_selection import GroupKFold

from chainanimacy.animacy.nouns.propagation import ANIMATE, INANIMATE, UNDECIDED
from chainanimacy.animacy.nouns.sense_counts import learn_classes
from chainanimacy.animacy.nouns.uses import NounUse
from chainanimacy.document import Progress
from chainanimacy.experiments.nouns.gum import PhrasedText, find_phrases
from chainanimacy.experiments.nouns.methods import METHODS, fit_method
from chainanimacy.readers.corpora.gum import read_gum
from chainanimacy.readers.corpora.manifests import require
from chainanimacy.readers.semcor import read_semcor
from chainanimacy.training.nouns import LabelledNouns, semcor_nouns
from chainanimacy.training.scores import class_scores

FOLDS = 10


class Trial(NamedTuple):
    """What a method learns from and is tested on. The nouns under test come without senses."""

    training: LabelledNouns
    uses: list[NounUse]
    animate: NDArray[np.bool_]


def run_noun_study(data: Path | None, seed: int, progress: Progress) -> dict[str, pd.DataFrame]:
    """The study's tables, from the corpora in a data folder."""
    require("semcor", data)
    root = require("gum", data)
    # Nothing here is fitted on GUM or uses the annotator, so all its parts can be the test.
    gum = [find_phrases(x) for part in ("train", "dev", "test") for x in read_gum(root, part)]
    return compare_methods(semcor_nouns(read_semcor(root)), gum, seed, progress)


def compare_methods(
    semcor: LabelledNouns, gum: Sequence[PhrasedText], seed: int, progress: Progress
) -> dict[str, pd.DataFrame]:
    """The tables `results` (pooled), `folds` and `coverage`."""
    nouns = [(x.noun, x.is_person) for text in gum for x in text.phrases if x.noun]
    transfer = Trial(semcor, [use for use, _ in nouns], np.array([label for _, label in nouns]))
    trials = {"semcor": list(_folds(semcor, seed)), "gum": [transfer]}
    generator, steps = np.random.default_rng(seed), count(1)
    results, folds = [], []
    for corpus, own in trials.items():
        gold, weighting = np.concatenate([trial.animate for trial in own]), _time_weights(own)
        for method in METHODS:
            started, predictions = time.perf_counter(), []
            for trial in own:
                classifier = fit_method(method, trial.training, generator)
                predictions.append(classifier.predict(trial.uses))
                progress(next(steps), (FOLDS + 1) * len(METHODS))
            seconds = time.perf_counter() - started + weighting * method.endswith("-wsd")
            row = {"method": method, "corpus": corpus}
            results.append(row | {"seconds": seconds} | _scores(gold, np.concatenate(predictions)))
            if corpus == "semcor":
                for fold, (trial, predicted) in enumerate(zip(own, predictions, strict=True)):
                    folds.append(row | {"fold": fold} | _scores(trial.animate, predicted))
    tables = {"results": results, "folds": folds, "coverage": list(_coverage(semcor))}
    return {name: pd.DataFrame(rows) for name, rows in tables.items()}


def _folds(nouns: LabelledNouns, seed: int) -> Iterator[Trial]:
    splitter = GroupKFold(FOLDS, shuffle=True, random_state=seed)
    for train, test in splitter.split(nouns.animate, groups=nouns.documents):
        held_out = nouns.select(test)
        yield Trial(nouns.select(train), held_out.uses, held_out.animate)


def _time_weights(trials: Sequence[Trial]) -> float:
    """A text's sense weights are computed once, but both methods that use them are charged."""
    started = time.perf_counter()
    for profile in {use.profile for trial in trials for use in trial.uses}:
        _ = profile.weights
    return time.perf_counter() - started


def _scores(gold: np.ndarray, predicted: np.ndarray) -> dict[str, Any]:
    scores = class_scores(gold, predicted) | class_scores(gold, predicted, animate=False)
    return {"nouns": len(gold), "accuracy": (gold == predicted).mean(), **scores}


def _coverage(nouns: LabelledNouns) -> Iterator[dict[str, Any]]:
    for part, classes in learn_classes(nouns.senses, nouns.animate)._asdict().items():
        yield {
            "part_of_speech": part,
            "senses": len(classes),
            "animate": (classes == ANIMATE).sum(),
            "inanimate": (classes == INANIMATE).sum(),
            "coverage": (classes != UNDECIDED).mean(),
        }
