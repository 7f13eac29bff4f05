"""The rule method (section 4.1)."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin

from chainanimacy.animacy.nouns.sense_counts import count_senses
from chainanimacy.animacy.nouns.uses import NounUse


class RuleClassifier(ClassifierMixin, BaseEstimator):
    """Algorithm 1, with its three thresholds. `wsd` weights a noun's senses as Resnik does."""

    def __init__(
        self, t1: float = 0.71, t2: float = 0.92, t3: float = 0.90, wsd: bool = False
    ) -> None:
        self.t1 = t1
        self.t2 = t2
        self.t3 = t3
        self.wsd = wsd

    def fit(self, X: Sequence[NounUse], y: ArrayLike | None = None) -> Self:
        """There is nothing to learn, so `predict` also works without this."""
        self.classes_ = np.array([False, True])
        return self

    def predict(self, X: Sequence[NounUse]) -> NDArray[np.bool_]:
        """Whether each noun would be called "he" or "she"."""
        cued = np.array([use.who or use.reflexive for use in X], bool)
        return self.decide(count_senses(X, weighted=self.wsd), cued)

    def decide(self, counts: np.ndarray, cued: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Algorithm 1 on the rows of `count_senses`. The first step that applies decides."""
        pairs = counts.reshape(-1, 2, 2)
        na, ni, va, vi = (pairs / pairs.sum(2, keepdims=True).clip(min=1)).reshape(-1, 4).T
        steps = [na > self.t1, ni > self.t2, (na > ni) & (va > vi), cued | (va > self.t3)]
        return np.select(steps, [True, False, True, True], default=False)
