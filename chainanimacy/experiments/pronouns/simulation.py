"""Filters of a set precision and recall, made by spoiling the gold labels (section 5.3)."""

from itertools import product

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from chainanimacy.animacy.nouns.propagation import ANIMATE, INANIMATE
from chainanimacy.document import Progress
from chainanimacy.experiments.pronouns.resolver import Rankings

PRECISIONS, RECALLS = np.arange(10, 101, 5) / 100, np.arange(50, 101, 5) / 100
RUNS = 50


def simulated_filter(
    gold: NDArray[np.int8], precision: float, recall: float, generator: np.random.Generator
) -> NDArray[np.int8] | None:
    """Classes with random errors, or None if too few inanimate nouns are there to mistake."""
    animate, inanimate = np.flatnonzero(gold == ANIMATE), np.flatnonzero(gold == INANIMATE)
    found = round(recall * len(animate))
    mistaken = round(found * (1 - precision) / precision)
    if mistaken > len(inanimate):
        return None
    classes = gold.copy()
    classes[generator.choice(animate, len(animate) - found, replace=False)] = INANIMATE
    classes[generator.choice(inanimate, mistaken, replace=False)] = ANIMATE
    return classes


def simulate(
    rankings: Rankings, gold: NDArray[np.int8], seed: int, progress: Progress
) -> pd.DataFrame:
    """The resolver's mean accuracy for each pair. A pair that is not feasible has no runs."""
    generator, pairs, rows = np.random.default_rng(seed), [*product(PRECISIONS, RECALLS)], []
    for done, (precision, recall) in enumerate(pairs, 1):
        filters = (simulated_filter(gold, precision, recall, generator) for _ in range(RUNS))
        runs = [rankings.resolve(x).correct.mean() for x in filters if x is not None]
        row = {"precision": precision, "recall": recall, "feasible": bool(runs), "runs": len(runs)}
        if runs:
            row |= {"accuracy": np.mean(runs), "deviation": np.std(runs, ddof=1)}
        rows.append(row)
        progress(done, len(pairs))
    return pd.DataFrame(rows)


def curves(simulation: pd.DataFrame) -> pd.DataFrame:
    """Accuracy at each precision and each recall, averaged over the other's feasible values.

    `matched_accuracy` keeps to the square in which both have the same range, to compare the two.
    """
    matched = simulation["accuracy"].where(simulation["precision"] >= RECALLS[0])
    table = simulation.assign(matched_accuracy=matched)
    varied = table.melt(["accuracy", "matched_accuracy"], ["precision", "recall"], "varied")
    return varied.groupby(["varied", "value"], as_index=False).mean()
