"""Every model's predictions, for every training set."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from chainanimacy.animacy.nouns.baselines import NOUN_BASELINES
from chainanimacy.animacy.recipes import RECIPES
from chainanimacy.document import Document
from chainanimacy.experiments.cross_corpus.study import Row, Study
from chainanimacy.training.folds import Fold
from chainanimacy.training.scores import Labelling, voted

# By model, and then by training set.
Predictions = dict[str, dict[str, list[Labelling]]]

_VARIANTS: dict[str, dict[str, Any]] = {"rules": {"svm": False}, "svm": {"rules": ()}, "hybrid": {}}


def predict_grid(study: Study) -> Predictions:
    """The six models, and then the baselines."""
    predictions = {
        f"{recipe}-{variant}": {t: study.predict(recipe, t, **params) for t in study.sets}
        for recipe in RECIPES
        for variant, params in _VARIANTS.items()
    }
    documents = [labelled.document for labelled in study.documents]
    predictions["first-mention"] = {
        train: [*map(first_mention, documents, hybrid)]
        for train, hybrid in predictions["paper-hybrid"].items()
    }
    predictions["majority-class"] = {
        train: majority_class(study.gold, folds) for train, folds in study.folds.items()
    }
    for name, label in NOUN_BASELINES.items():
        untrained = [*map(voted, map(label, documents), study.tables["default"])]
        predictions[name] = dict.fromkeys(study.sets, untrained)
    return predictions


def first_mention(document: Document, labels: Labelling) -> Labelling:
    """A chain, and so each of its mentions, takes the label of its earliest mention."""
    sizes, firsts, row = [], [], 0
    for chain in document.chains or ():
        firsts.append(row + np.argmin([mention.start for mention in chain]))
        sizes.append(len(chain))
        row += len(chain)
    return Labelling(np.repeat(labels.mention[firsts], sizes), labels.mention[firsts])


def majority_class(gold: Sequence[Labelling], folds: Sequence[Fold]) -> list[Labelling]:
    """At each level, the commoner label in the fold's training documents. A tie is inanimate."""
    labels = {}
    for fold in folds:
        levels = zip(*(gold[index] for index in fold.train), strict=True)
        commoner = [np.concatenate(level).mean() > 0.5 for level in levels]
        for index in fold.test:
            labels[index] = Labelling(*map(np.full_like, gold[index], commoner))
    return [labels[index] for index in range(len(gold))]


def score_grid(study: Study, predictions: Predictions) -> list[Row]:
    """A row for each model, training set, test set and level."""
    return [
        {"model": model, "train": train, **row}
        for model, by_training_set in predictions.items()
        for train, predicted in by_training_set.items()
        for row in study.score(predicted)
    ]
