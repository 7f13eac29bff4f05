"""Classifies WordNet's senses from a corpus's labels, with the chi-square test (section 4.2.1)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import chdtri

from chainanimacy.lexicon.senses import NO_SENSE, Hierarchy

ANIMATE, UNDECIDED, INANIMATE = 1, 0, -1

# How often a sense, or any below it, was labelled animate and inanimate.
Cell = tuple[int, int]

_SIGNIFICANCE, _RARE, _MOST_RARE = 0.05, 5, 0.2


def merge_rare(cells: Iterable[Cell]) -> list[Cell] | None:
    """Merge senses until at most a fifth are rare, or give None if that cannot be done.

    Only similar senses merge: both never animate, or both never inanimate.
    """
    cells = sorted(cells, key=sum)
    while sum(sum(cell) < _RARE for cell in cells) > _MOST_RARE * len(cells):
        similar = ([cell for cell in cells if not cell[side]][:2] for side in (0, 1))
        pairs = [pair for pair in similar if len(pair) == 2]
        if not pairs:
            return None
        one, other = min(pairs, key=lambda pair: sum(pair[0] + pair[1]))
        cells.remove(one)
        cells.remove(other)
        cells = sorted([*cells, (one[0] + other[0], one[1] + other[1])], key=sum)
    return cells


def chi_square_class(cells: Sequence[Cell]) -> int:
    """The class that two or more hyponyms do not differ from significantly, if there is one."""
    merged = merge_rare(cells)
    if merged is None:
        return UNDECIDED
    counts = np.array(merged)
    # Every use is expected in the class, so the shortfall is the other class's count.
    if_inanimate, if_animate = (counts**2 / counts.sum(1, keepdims=True)).sum(0)
    if min(if_animate, if_inanimate) > chdtri(len(merged) - 1, _SIGNIFICANCE):
        return UNDECIDED
    return int(np.sign(if_inanimate - if_animate))


def classify_senses(
    hierarchy: Hierarchy, senses: NDArray[np.integer], animate: NDArray[np.bool_]
) -> NDArray[np.int8]:
    """Each sense's class, given the sense and the label of each use in a corpus."""
    size, tagged = len(hierarchy.beginners), senses != NO_SENSE
    sides = (senses[tagged & animate], senses[tagged & ~animate])
    direct = np.column_stack([np.bincount(side, minlength=size) for side in sides])
    totals = hierarchy.subsumers.T @ direct
    seen, mixed = totals.any(1), totals.all(1)
    classes = np.where(mixed, UNDECIDED, np.sign(totals[:, 0] - totals[:, 1])).astype(np.int8)

    hyponyms = defaultdict(list)
    for below, above in hierarchy.links[seen[hierarchy.links[:, 0]]].tolist():
        hyponyms[above].append(below)
    too_general = np.zeros(size, bool)
    for sense in sorted(np.flatnonzero(mixed).tolist(), key=lambda x: -hierarchy.depths[x]):
        lower = hyponyms[sense]
        cells = [(a, b) for a, b in [*totals[lower].tolist(), direct[sense].tolist()] if a + b]
        if too_general[lower].any():
            too_general[sense] = True
        elif len(cells) > 1:
            classes[sense] = chi_square_class(cells)
            too_general[sense] = classes[sense] == UNDECIDED
        elif lower:
            classes[sense] = classes[lower[0]]
    return _inherit(hierarchy, classes, (classes == UNDECIDED) & ~too_general)


def _inherit(
    hierarchy: Hierarchy, classes: NDArray[np.int8], unknown: NDArray[np.bool_]
) -> NDArray[np.int8]:
    """An unknown sense takes the class of most of its hypernyms. Each round goes a level down."""
    while True:
        inherited = np.where(unknown, np.sign(hierarchy.hypernyms @ classes), classes)
        if np.array_equal(inherited, classes):
            return classes
        classes = inherited.astype(np.int8)
