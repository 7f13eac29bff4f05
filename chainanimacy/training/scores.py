"""Micro-averaged scores, with an interval from resampling documents."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import bootstrap
from sklearn.metrics import cohen_kappa_score, precision_recall_fscore_support

from chainanimacy.animacy.vote import majority_vote
from chainanimacy.training.animacy import Table

LEVELS = ("mention", "chain")
_RESAMPLES = 1000
# The gold and the predicted label in each cell of a confusion matrix: tn, fp, fn and tp.
_GOLD, _PREDICTED = [0, 0, 1, 1], [0, 1, 0, 1]


class Labelling(NamedTuple):
    """One document's labels at each of the LEVELS."""

    mention: NDArray[np.bool_]
    chain: NDArray[np.bool_]


def gold_labels(table: Table) -> Labelling:
    """What the corpus says."""
    return Labelling(table.mention_labels(), table.animate)


def voted(mentions: NDArray[np.bool_], table: Table) -> Labelling:
    """Labels of mentions, and the chains' labels that they vote for."""
    return Labelling(mentions, majority_vote(mentions, table.sizes))


def score_levels(
    gold: Sequence[Labelling], predicted: Sequence[Labelling], seed: int
) -> list[dict[str, str | float]]:
    """A row of scores for each level, pooled over two or more documents."""
    rows: list[dict[str, str | float]] = []
    for index, level in enumerate(LEVELS):
        pairs = zip(gold, predicted, strict=True)
        counts = [np.bincount(2 * true[index] + said[index], minlength=4) for true, said in pairs]
        rows.append({"level": level, **_scores(np.array(counts), seed)})
    return rows


def _scores(counts: NDArray[np.int64], seed: int) -> dict[str, float]:
    """From each document's confusion matrix. A ratio of nothing is 0."""
    pooled = counts.sum(0)
    tn, fp, fn, tp = pooled.tolist()
    precision, recall, f1, _ = precision_recall_fscore_support(
        _GOLD, _PREDICTED, sample_weight=pooled, zero_division=0
    )
    interval = bootstrap(
        (2 * counts[:, 3], counts[:, 1] + counts[:, 2]),
        _pooled_f1,
        paired=True,
        n_resamples=_RESAMPLES,
        method="percentile",
        random_state=np.random.default_rng(seed),
    ).confidence_interval
    return {
        "precision": precision[1],
        "recall": recall[1],
        "f1": f1[1],
        "kappa": cohen_kappa_score(_GOLD, _PREDICTED, sample_weight=pooled),
        "f1_inanimate": f1[0],
        "accuracy": (tp + tn) / (tn + fp + fn + tp),
        "f1_low": interval.low,
        "f1_high": interval.high,
        **{"tp": tp, "fp": fp, "fn": fn, "tn": tn, "documents": len(counts)},
    }


def _pooled_f1(twice_right: np.ndarray, wrong: np.ndarray, axis: int) -> np.ndarray:
    return twice_right.sum(axis) / (twice_right + wrong).sum(axis).clip(min=1)


def class_scores(gold: np.ndarray, predicted: np.ndarray, animate: bool = True) -> dict[str, float]:
    """One class's precision, recall and F1. What is undefined is 0."""
    scores = precision_recall_fscore_support(gold, predicted, labels=[animate], zero_division=0)
    names = (x if animate else f"inanimate_{x}" for x in ("precision", "recall", "f1"))
    return {name: float(score[0]) for name, score in zip(names, scores, strict=False)}
