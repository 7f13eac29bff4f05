"""Decodes arc scores into one dependency tree per sentence."""

import numpy as np
from numpy.typing import NDArray

from chainanimacy.annotators.builtin.windows import Integers

_NEVER = -1e9
_SECOND_ROOT_COST = 1e4


def decode_trees(arcs: NDArray[np.floating], sentences: Integers) -> Integers:
    """Each word's head, where a root heads itself. `arcs` is (dependents, heads)."""
    heads = np.where(sentences[:, None] == sentences, arcs, _NEVER).argmax(1)
    # Each word's best head nearly always makes a tree, so only the rest are searched.
    tops = heads
    for _ in range(len(heads).bit_length()):
        tops = tops[tops]
    starts = np.searchsorted(sentences, sentences)
    for sentence in set(sentences[(heads[tops] != tops) | (tops != tops[starts])].tolist()):
        first, stop = np.searchsorted(sentences, [sentence, sentence + 1])
        heads[first:stop] = first + best_tree(arcs[first:stop, first:stop])
    return heads


def best_tree(arcs: NDArray[np.floating]) -> Integers:
    """The highest-scoring tree with exactly one root."""
    count = len(arcs)
    scores = np.full((count + 1, count + 1), _NEVER)
    scores[1:, 1:] = arcs
    scores[1:, 0] = arcs.diagonal().astype(float) - _SECOND_ROOT_COST
    np.fill_diagonal(scores, _NEVER)
    # With roots at their own price first, most sentences need only a contraction or two.
    cheap = scores.copy()
    cheap[1:, 0] += _SECOND_ROOT_COST
    heads = _chu_liu_edmonds(cheap)[1:]
    if np.count_nonzero(heads == 0) > 1:
        heads = _chu_liu_edmonds(scores)[1:]
    return np.where(heads == 0, np.arange(count), heads - 1)


def _chu_liu_edmonds(scores: NDArray[np.float64]) -> Integers:
    heads = scores.argmax(1)
    heads[0] = 0
    cycle = _find_cycle(heads.tolist())
    if not cycle:
        return heads
    rest = np.delete(np.arange(len(scores)), cycle)
    entering = scores[cycle][:, rest] - scores[cycle, heads[cycle]][:, None]
    leaving = scores[rest][:, cycle]
    contracted = np.full((len(rest) + 1, len(rest) + 1), _NEVER)
    contracted[:-1, :-1] = scores[rest][:, rest]
    contracted[-1, :-1], contracted[:-1, -1] = entering.max(0), leaving.max(1)
    inner = _chu_liu_edmonds(contracted)
    outside = np.append(rest, 0)[inner[:-1]]
    heads[rest] = np.where(inner[:-1] == len(rest), np.array(cycle)[leaving.argmax(1)], outside)
    heads[cycle[entering[:, inner[-1]].argmax()]] = rest[inner[-1]]
    return heads


def _find_cycle(heads: list[int]) -> list[int]:
    visited_from = [0] * len(heads)
    for start in range(1, len(heads)):
        path, node = [], start
        while node and not visited_from[node]:
            visited_from[node] = start
            path.append(node)
            node = heads[node]
        if node and visited_from[node] == start:
            return path[path.index(node) :]
    return []
