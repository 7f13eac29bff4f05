"""TiMBL's nearest neighbours: symbolic features, overlap distance and gain-ratio weights.

With f features there are only 2**f ways for two instances to agree. So the instances are counted
once for each set of features, and a query costs 2**f look-ups however many are stored.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.stats import entropy

Codes = NDArray[np.int64]

_CODE_BITS = 32
_QUERIES_AT_ONCE = 8192


def _sum_by(groups: Codes, counts: np.ndarray) -> np.ndarray:
    return np.column_stack([np.bincount(groups, column) for column in counts.T])


def _as_shares(found: np.ndarray) -> np.ndarray:
    return found / found.sum(2, keepdims=True).clip(min=1)


def gain_ratio(values: Codes, counts: np.ndarray) -> float:
    """A feature's information gain over its own entropy. `counts` is (instances, classes)."""
    table = _sum_by(np.unique(values, return_inverse=True)[1], counts)
    sizes = table.sum(1)
    gain = entropy(table.sum(0)) - np.average(entropy(table, axis=1), weights=sizes)
    return max(float(gain / entropy(sizes)), 0.0) if len(table) > 1 else 0.0


class Memory:
    """Stored instances. `rows` are codes from 0 up, and `counts` their copies in each class."""

    def __init__(self, rows: Codes, counts: np.ndarray) -> None:
        self.rows, self.counts = rows, counts
        self.weights = np.array([gain_ratio(column, counts) for column in rows.T])
        # A set of features is a bit mask. Its groups refine those of the set without its last.
        groups = [np.zeros(len(rows), np.int64)]
        self._keys, self._totals = [groups[0][:1]], [counts.sum(0, keepdims=True)]
        for features in range(1, 2 ** rows.shape[1]):
            keys, group = np.unique(_refine(groups, rows, features), return_inverse=True)
            groups.append(group)
            self._keys.append(keys)
            self._totals.append(_sum_by(group, counts))

    def classify(self, queries: Codes, k: int, per_distance: bool = False) -> NDArray[np.intp]:
        """The commonest class among all the instances at the k nearest distances.

        With `per_distance`, the instances at one distance share a single vote.
        A tie takes in one more distance, and then goes to the commonest class of all.
        """
        batches = np.split(queries, range(_QUERIES_AT_ONCE, len(queries), _QUERIES_AT_ONCE))
        found = map(self._by_distance, batches)
        if per_distance:
            found = map(_as_shares, found)
        return np.concatenate([self._vote(batch, k) for batch in found])

    def _vote(self, found: np.ndarray, k: int) -> NDArray[np.intp]:
        ranks = found.any(2, keepdims=True).cumsum(0)
        leading = np.ones(found.shape[1:], bool)
        near, wider = ((found * (ranks <= reach)).sum(0) for reach in (k, k + 1))
        for votes in (near, wider, self._totals[0]):
            standing = np.where(leading, votes, -1)
            leading = standing == standing.max(1, keepdims=True)
        return leading.argmax(1)

    def _by_distance(self, queries: Codes) -> np.ndarray:
        """(distances, queries, classes): the instances at each distance, nearest first."""
        sets, width = np.arange(len(self._keys)), len(self.weights)
        groups = [np.zeros(len(queries), np.int64)]
        found = np.zeros((len(sets), len(queries), self.counts.shape[1]))
        found[0] = self._totals[0]
        for features in range(1, len(sets)):
            keys, wanted = self._keys[features], _refine(groups, queries, features)
            places = keys.searchsorted(wanted).clip(max=len(keys) - 1)
            stored = keys[places] == wanted
            groups.append(np.where(stored, places, -1))
            found[features] = self._totals[features][places] * stored[:, None]
        # From those that agree on at least a set of features to those that agree on it exactly.
        differs = (sets[:, None] >> np.arange(width) & 1) == 0
        for feature, without in enumerate(differs.T):
            found[without] -= found[sets[without] | 1 << feature]
        distances = (differs @ self.weights).round(12)
        order = distances.argsort()
        return np.add.reduceat(found[order], np.unique(distances[order], return_index=True)[1])


def _refine(groups: list[Codes], rows: Codes, features: int) -> Codes:
    """Each row's key for a set of features. It is negative if a part of it was never stored."""
    last = features.bit_length() - 1
    return groups[features ^ 1 << last] << _CODE_BITS | rows[:, last]
