"""The animacy filter: which candidates may be a pronoun's antecedent (section 5.2)."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from chainanimacy.animacy.nouns.propagation import ANIMATE, INANIMATE, UNDECIDED
from chainanimacy.errors import InputError
from chainanimacy.lexicon.pronouns import GENDERED, NEUTER

Candidate = TypeVar("Candidate")


def pronoun_class(pronoun: str) -> int:
    """The forms of he and she are animate, those of it are inanimate, and others may be either."""
    form = pronoun.lower()
    return ANIMATE if form in GENDERED else INANIMATE if form in NEUTER else UNDECIDED


def as_classes(labels: Iterable[bool | None]) -> NDArray[np.int8]:
    """Labels as classes. None is undecided."""
    classes = [UNDECIDED if label is None else ANIMATE if label else INANIMATE for label in labels]
    return np.array(classes, np.int8)


def agree(pronouns: ArrayLike, candidates: ArrayLike) -> NDArray[np.bool_]:
    """Two classes agree unless they are opposite."""
    return np.multiply(pronouns, candidates) >= 0


def animacy_filter(
    pronoun: str, candidates: Sequence[Candidate], animate: Sequence[bool | None]
) -> list[Candidate]:
    """The candidates that agree with a pronoun, in their order.

    `animate` has a label for each. One labelled None, such as a name, is always kept.
    """
    if len(candidates) != len(animate):
        raise InputError(
            f"{len(candidates)} candidates have {len(animate)} labels; "
            "give each True, False or None"
        )
    kept = agree(pronoun_class(pronoun), as_classes(animate))
    return [candidate for candidate, keep in zip(candidates, kept, strict=True) if keep]
