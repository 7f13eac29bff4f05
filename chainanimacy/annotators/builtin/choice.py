"""Chooses among whole chains: the linker's summed chance, corrected by what a pair cannot show."""

import math
from collections.abc import Callable, Mapping, Sequence
from operator import mul
from typing import NamedTuple

from chainanimacy.document import Mention

NEW = -1  # the option of starting a chain, or of naming no speaker
_LEAST_CHANCE = 1e-3


class Decision(NamedTuple):
    """A mention or a quotation, by its start and end, and the chains that it might join."""

    kind: str
    start: int
    end: int
    chances: Mapping[int, float]
    features: Callable[[int], Sequence[float]]  # of an option
    members: Callable[[int], Sequence[Mention]]  # of an option other than NEW

    def row(self, option: int) -> list[float]:
        """What the weights multiply."""
        return [math.log(max(self.chances[option], _LEAST_CHANCE)), *self.features(option)]


class Chooser:
    """A linear model for each kind of decision. A kind with no weights goes by chance alone."""

    def __init__(self, weights: Mapping[str, Sequence[float]]) -> None:
        self.weights = weights

    def choose(self, decision: Decision) -> int:
        """The best option."""
        weights = self.weights.get(decision.kind)
        if weights is None:
            return max(decision.chances, key=decision.chances.__getitem__)
        return max(decision.chances, key=lambda x: sum(map(mul, weights, decision.row(x))))
