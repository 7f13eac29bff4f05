"""Scores each node's candidates a block at a time, so that old states can be dropped."""

from collections.abc import Mapping
from concurrent.futures import Executor, Future
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chainanimacy.annotators.builtin import pairs
from chainanimacy.annotators.builtin.choice import NEW
from chainanimacy.annotators.builtin.graphs import Graphs

_BLOCK, _REACH, _LOOKAHEAD = 512, 1536, 128  # in nodes
_PAIRS_AT_ONCE = 2048  # small enough to stay in the processor's cache
_LEAST_CHANCE = 0.003


class Links(NamedTuple):
    """Node i's likely candidates and their chances lie at bounds[i]:bounds[i + 1]."""

    bounds: list[int]
    others: list[int]
    chances: list[float]

    def by_chain(self, node: int, chain_of: Mapping[int, int]) -> dict[int, float]:
        """A node's chances summed for each chain, and under NEW the chance of no link."""
        chances = {NEW: 1.0}
        for place in range(self.bounds[node], self.bounds[node + 1]):
            chances[NEW] -= (chance := self.chances[place])
            if (chain := chain_of.get(self.others[place])) is not None:
                chances[chain] = chances.get(chain, 0.0) + chance
        return chances


class LinkScorer:
    """Takes nodes in reading order. With `speakers_only`, scores only the quotations."""

    def __init__(self, graphs: Graphs, pool: Executor, speakers_only: bool) -> None:
        self._graphs, self._pool, self._speakers_only = graphs, pool, speakers_only
        self._nodes: list[np.ndarray] = []
        self._states: list[NDArray[np.float32]] = []
        self._dropped = self._scored = self._added = 0
        self._blocks: list[Future[tuple[np.ndarray, ...]]] = []

    def add(self, nodes: np.ndarray, states: NDArray[np.float32]) -> None:
        """Take the next window's nodes."""
        self._nodes.append(nodes)
        self._states.append(states)
        self._added += len(nodes)
        if self._added - self._scored >= _BLOCK + _LOOKAHEAD:
            self._submit(self._added - _LOOKAHEAD)

    def finish(self) -> Links:
        """Score what is left, and gather all."""
        self._submit(self._added)
        parts = zip(*(block.result() for block in self._blocks), strict=True)
        node, other, chances = map(np.concatenate, parts)
        bounds = np.searchsorted(node, np.arange(self._added + 1))
        return Links(bounds.tolist(), other.tolist(), chances.tolist())

    def _submit(self, stop: int) -> None:
        nodes, states = np.concatenate(self._nodes), np.concatenate(self._states)
        wanted = np.arange(self._scored, stop) - self._dropped
        if self._speakers_only:
            wanted = wanted[nodes["role"][wanted] == pairs.QUOTATION]
        self._blocks.append(self._pool.submit(self._score, nodes, states, wanted, self._dropped))
        drop = max(stop - _REACH - self._dropped, 0)
        self._nodes, self._states = [nodes[drop:]], [states[drop:]]
        self._scored, self._dropped = stop, self._dropped + drop

    def _score(
        self, nodes: np.ndarray, states: NDArray[np.float32], wanted: np.ndarray, offset: int
    ) -> tuple[np.ndarray, ...]:
        node, other = pairs.choose(nodes, wanted)
        features = pairs.describe(nodes, node, other)
        odds = np.zeros(len(node))
        for start in range(0, len(node), _PAIRS_AT_ONCE):
            part = slice(start, start + _PAIRS_AT_ONCE)
            used = np.zeros(len(nodes), bool)
            used[node[part]] = used[other[part]] = True
            places = used.cumsum() - 1
            pair = places[node[part]], places[other[part]]
            (logits,) = self._graphs.links(states[used], *pair, features[part])
            odds[part] = np.exp(logits.clip(-50, 50), dtype=float)
        chances = odds / (1 + np.bincount(node, odds)[node])
        likely = chances > _LEAST_CHANCE
        return node[likely] + offset, other[likely] + offset, chances[likely]
