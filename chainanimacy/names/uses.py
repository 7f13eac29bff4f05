"""Where names are used, and what that shows of whether two of them are one person's."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from chainanimacy.document import Quotation

NARRATION = -1
_NEAR = 150  # words


class Use(NamedTuple):
    """One use of a name. Uses sort in reading order."""

    position: int  # of its head, among the words
    clause: int  # where its sentence, or its stretch after a dash or a semicolon, begins
    voice: int  # the quotation that holds it, or NARRATION
    row: int
    guess: str  # the annotator's guess at its pronoun
    follows: str  # "he" or "she", where that takes up a subject in the same sentence
    equated: bool  # as an appositive or a predicate is, with another noun


class Contact(NamedTuple):
    """Of one name's uses, how many are near another's, and how many are set against it."""

    near: int
    contrasted: int

    @property
    def shows_two_people(self) -> bool:
        """A writer seldom calls one person by two names in one breath."""
        return self.contrasted > 0.05 * self.near and (self.contrasted > 1 or self.near < 6)


def voice_at(quotations: Sequence[Quotation], offset: int) -> int:
    """The number of the quotation that holds an offset, or NARRATION."""
    index = bisect_right(quotations, offset, key=lambda quotation: quotation.start) - 1
    return index if index >= 0 and offset < quotations[index].end else NARRATION


def contact(some: Sequence[Use], others: Sequence[Use]) -> Contact:
    """Compare two sorted lists of uses, at the cost of the shorter."""
    if len(some) > len(others):
        some, others = others, some
    near = contrasted = 0
    for use in some:
        index = bisect_left(others, use)
        close = [
            other
            for other in others[max(index - 1, 0) : index + 1]
            if abs(other.position - use.position) < _NEAR
        ]
        near += bool(close)
        contrasted += any(
            (other.clause, other.voice) == (use.clause, use.voice)
            and abs(other.position - use.position) > 1
            and not (use.equated or other.equated)
            for other in close
        )
    return Contact(near, contrasted)


def words_since(uses: Sequence[Use], use: Use) -> float:
    """How far back the last of some sorted uses lies."""
    index = bisect_left(uses, use)
    return use.position - uses[index - 1].position if index else float("inf")


def words_between(uses: Sequence[Use], use: Use) -> int:
    """How far the nearest of some sorted uses lies, on either side."""
    index = bisect_left(uses, use)
    return min(abs(use.position - other.position) for other in uses[max(index - 1, 0) : index + 1])
