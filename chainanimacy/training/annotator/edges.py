"""What follows from a marked mention for the spans around it."""

import random
from collections.abc import Sequence

import numpy as np

from chainanimacy.document import Span
from chainanimacy.lexicon.pronouns import PERSONAL

_MODIFIER_OPENINGS = frozenset(
    ", who whom whose which that in on at with from beside under near before behind".split()
)
_REDRAWN_SHARE, _LONGEST_ADDITION = 0.5, 8


def fits(marked: list[Span], starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
    """Whether a span could be a mention beside the marked ones.

    It may not cross one, nor be a part of a short one, as "the" and "king" are of "the king".
    """
    fits = np.ones(stops.shape, bool)
    for first, stop in marked:
        crosses = (starts < first) & (first < stops) & (stops < stop)
        crosses |= (first < starts) & (starts < stop) & (stop < stops)
        fits &= ~(crosses | ((first <= starts) & (stops <= stop) & (stop - first <= 3)))
    return fits


def has_same_head(forms: Sequence[str], span: Span, marked: Span) -> bool:
    """Whether a span is most likely a marked phrase with another end."""
    (first, stop), shorter = marked, min(span[1], marked[1])
    is_phrase = stop - first > 1 or forms[first].lower() not in PERSONAL
    return span[0] == first and is_phrase and forms[shorter : shorter + 1] not in (["'s"], ["'"])


def redrawn(forms: Sequence[str], span: Span, limit: int, generator: random.Random) -> Span | None:
    """Now and then, the mention with a modifier cut or added, as another tool might mark it."""
    first, stop = span
    if stop - first > 1 and generator.random() < _REDRAWN_SHARE:
        for index in range(first + 2, min(stop + 1, limit)):
            if forms[index] in _MODIFIER_OPENINGS:
                longer = min(stop + generator.randint(2, _LONGEST_ADDITION), limit)
                return first, index if index < stop else longer
    return None
