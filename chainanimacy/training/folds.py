"""Splits by document, so that no classifier scores a document that it was fitted on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import KFold


class Fold(NamedTuple):
    """Indices of documents."""

    train: list[int]
    test: list[int]


def document_folds(training: Sequence[int], total: int, folds: int, seed: int) -> list[Fold]:
    """Folds that test each of `total` documents once, and fit only on those in `training`.

    The training documents are cross-validated. One more fold tests the others, if there are any.
    """
    own = np.array(training)
    splits = KFold(folds, shuffle=True, random_state=seed).split(own)
    plan = [Fold(own[train].tolist(), own[test].tolist()) for train, test in splits]
    others = sorted(set(range(total)) - set(training))
    return [*plan, Fold(list(training), others)] if others else plan
