"""A fitted RBF SVM as plain arrays, so that using it needs no scikit-learn."""

from dataclasses import dataclass

import numpy as np

from chainanimacy.animacy.features import Matrix

_ROWS_AT_ONCE = 512


@dataclass(frozen=True)
class RbfSvm:
    """A positive margin means animate."""

    vectors: Matrix  # (support vectors, features)
    weights: Matrix  # (support vectors,)
    intercept: float
    gamma: float

    def margins(self, features: Matrix) -> Matrix:
        """The decision function for (mentions, features)."""
        margins = np.empty(len(features), np.float32)
        lengths = np.square(self.vectors).sum(1)
        for start in range(0, len(features), _ROWS_AT_ONCE):
            rows = features[start : start + _ROWS_AT_ONCE]
            distances = np.square(rows).sum(1, keepdims=True) + lengths - 2 * rows @ self.vectors.T
            margins[start : start + len(rows)] = np.exp(-self.gamma * distances) @ self.weights
        return margins + np.float32(self.intercept)
