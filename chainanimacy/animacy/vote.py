"""The majority vote, and the score of each chain. Mentions come chain by chain."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

# The margin of a mention that a rule decided, and the most that the SVM's may count for.
RULE_MARGIN = 2.0


def _chain_means(values: np.ndarray, sizes: ArrayLike) -> NDArray[np.float64]:
    counts = np.asarray(sizes, int)
    return np.bincount(np.repeat(np.arange(len(counts)), counts), values, len(counts)) / counts


def majority_vote(animate: NDArray[np.bool_], sizes: ArrayLike) -> NDArray[np.bool_]:
    """A chain is animate when most of its mentions are. A tie is inanimate."""
    return _chain_means(animate, sizes) > 0.5


def score_features(margins: np.ndarray, sizes: ArrayLike) -> NDArray[np.float64]:
    """(chains, 4): what a logistic model turns into the chance that a chain is animate."""
    mean = _chain_means(margins.clip(-RULE_MARGIN, RULE_MARGIN), sizes)
    length = np.log(sizes).clip(max=3)
    return np.stack([mean, mean * length, length, np.ones_like(mean)], axis=1)


def chain_scores(margins: np.ndarray, sizes: ArrayLike, weights: np.ndarray) -> NDArray[np.float64]:
    """Calibrated chances, kept on the side of one half that the vote chose."""
    scores = 0.5 + np.tanh(score_features(margins, sizes) @ weights / 2) / 2
    return np.where(
        majority_vote(margins > 0, sizes), scores.clip(min=0.501), scores.clip(max=0.499)
    )
