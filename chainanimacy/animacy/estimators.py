"""The mention classifier as a scikit-learn estimator, over the rows of `Recipe.tabulate`."""

from typing import Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.svm import SVC

from chainanimacy.animacy.features import Matrix
from chainanimacy.animacy.recipes import RULE_COUNT, first_verdicts
from chainanimacy.animacy.rules import RULE_NAMES
from chainanimacy.animacy.svm import RbfSvm
from chainanimacy.animacy.vote import RULE_MARGIN


class MentionClassifier(ClassifierMixin, BaseEstimator):
    """Rules first, then an RBF SVM for the mentions that they leave.

    With `rules=()` it is the SVM alone. With `svm=False`, what the rules leave is inanimate.
    """

    def __init__(
        self,
        rules: tuple[str, ...] = RULE_NAMES,
        svm: bool = True,
        gamma: float = 1.0,
        C: float = 0.5,
        residual: bool = False,
    ) -> None:
        self.rules = rules
        self.svm = svm
        self.gamma = gamma
        self.C = C
        self.residual = residual

    def fit(self, X: Matrix, y: NDArray[np.bool_], sample_weight: np.ndarray | None = None) -> Self:
        """Fit the SVM on every mention or, with `residual`, on those that the rules leave."""
        self.classes_ = np.array([False, True])
        if self.svm:
            y = np.asarray(y, bool)
            weights = np.ones(len(y)) if sample_weight is None else np.asarray(sample_weight)
            self.svm_ = self.svm_alone_ = self._fit_svm(X, y, weights)
            left = self._verdicts(X) == 0
            if self.residual and len(set(y[left])) == 2:
                self.svm_ = self._fit_svm(X[left], y[left], weights[left])
        return self

    def _fit_svm(self, X: Matrix, y: NDArray[np.bool_], weights: np.ndarray) -> RbfSvm:
        # Equal rows are one weighted row to an SVM, and the paper's features have only eight.
        labelled = np.column_stack([X[:, RULE_COUNT:], y])
        rows, copies = np.unique(labelled, axis=0, return_inverse=True)
        fitted = SVC(gamma=self.gamma, C=self.C)
        fitted.fit(rows[:, :-1], rows[:, -1] > 0, np.bincount(copies.ravel(), weights))
        return RbfSvm(
            fitted.support_vectors_.astype(np.float32),
            fitted.dual_coef_[0].astype(np.float32),
            float(fitted.intercept_[0]),
            self.gamma,
        )

    def _verdicts(self, X: Matrix) -> np.ndarray:
        in_use = [name in self.rules for name in RULE_NAMES]
        return first_verdicts(X[:, :RULE_COUNT] * in_use)[1]

    def decision_function(self, X: Matrix) -> np.ndarray:
        """A margin for each mention, positive for animate."""
        margins = RULE_MARGIN * self._verdicts(X)
        left = margins == 0
        if self.svm:
            svm = self.svm_ if self.rules else self.svm_alone_
            margins[left] = svm.margins(X[left, RULE_COUNT:])
        else:
            margins[left] = -RULE_MARGIN
        return margins

    def predict(self, X: Matrix) -> NDArray[np.bool_]:
        """Whether each mention is animate."""
        return self.decision_function(X) > 0
