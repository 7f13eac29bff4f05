from math import log2

import numpy as np
import pytest

from chainanimacy.animacy.nouns.memory import Memory, gain_ratio


def one_each(labels):
    return np.eye(2)[labels]


def test_gain_ratio_worked_by_hand():
    counts = one_each([1, 1, 0, 0])
    assert gain_ratio(np.array([0, 0, 1, 1]), counts) == pytest.approx(1)
    assert gain_ratio(np.array([0, 1, 2, 3]), counts) == pytest.approx(1 / 2)
    assert gain_ratio(np.array([0, 1, 0, 1]), counts) == pytest.approx(0)
    assert gain_ratio(np.array([5, 5, 5, 5]), counts) == 0
    gain, split = 1 - 0.75 * (log2(3) - 2 / 3), 2 - 0.75 * log2(3)
    assert gain_ratio(np.array([0, 0, 0, 1]), counts) == pytest.approx(gain / split)


def test_k_counts_distances_and_not_instances():
    # Three animate instances match exactly, and ten inanimate ones lie at the next distance.
    memory = Memory(np.array([[0], [1]]), np.array([[0, 3], [10, 0]]))
    assert [memory.classify(np.array([[0]]), k).item() for k in (1, 2, 3)] == [1, 0, 0]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("k", [1, 3])
def test_the_index_matches_brute_force(seed, k):
    generator = np.random.default_rng(seed)
    rows, queries = generator.integers(0, 4, (60, 4)), generator.integers(-1, 5, (100, 4))
    labels = (rows[:, 0] + generator.integers(0, 4, 60) > 3).astype(int)
    memory = Memory(rows, one_each(labels))

    def brute_force(query):
        distances = ((rows != query) @ memory.weights).round(12)
        levels = np.unique(distances)
        for reach in (levels[:k], levels[: k + 1], levels):
            inanimate, animate = np.bincount(labels[np.isin(distances, reach)], minlength=2)
            if animate != inanimate:
                return int(animate > inanimate)
        return 0

    assert memory.classify(queries, k).tolist() == [brute_force(query) for query in queries]
