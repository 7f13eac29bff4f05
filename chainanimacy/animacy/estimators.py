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
    ) -> None:
        self.rules = rules
        self.svm = svm
        self.gamma = gamma
        self.C = C

    def fit(self, X: Matrix, y: NDArray[np.bool_], sample_weight: np.ndarray | None = None) -> Self:
        """Fit the SVM on every mention, whether or not a rule decides it."""
        self.classes_ = np.array([False, True])
        if self.svm:
            # Equal rows are one weighted row to an SVM, and the paper's features have only eight.
            labelled = np.column_stack([X[:, RULE_COUNT:], y])
            rows, copies = np.unique(labelled, axis=0, return_inverse=True)
            weights = np.bincount(copies.ravel(), sample_weight)
            fitted = SVC(gamma=self.gamma, C=self.C).fit(rows[:, :-1], rows[:, -1] > 0, weights)
            self.svm_ = RbfSvm(
                fitted.support_vectors_.astype(np.float32),
                fitted.dual_coef_[0].astype(np.float32),
                float(fitted.intercept_[0]),
                self.gamma,
            )
        return self

    def decision_function(self, X: Matrix) -> np.ndarray:
        """A margin for each mention, positive for animate."""
        in_use = [name in self.rules for name in RULE_NAMES]
        margins = RULE_MARGIN * first_verdicts(X[:, :RULE_COUNT] * in_use)[1]
        left = margins == 0
        margins[left] = self.svm_.margins(X[left, RULE_COUNT:]) if self.svm else -RULE_MARGIN
        return margins

    def predict(self, X: Matrix) -> NDArray[np.bool_]:
        """Whether each mention is animate."""
        return self.decision_function(X) > 0
