"""Finds quotations from where their marks stand, whatever the marks' shape."""

from enum import Enum, auto

from chainanimacy.document import Span
from chainanimacy.prose.tokens import Tokens

MARKS = frozenset("\"'")
_CLOSING_PUNCTUATION = frozenset([",", ".", "!", "?", ";", "...", "—"])
_BEFORE_OPENING = frozenset(["(", "[", ":", '"', "'"])
# How many marks on a closing mark is looked for. It keeps a paragraph's cost linear.
_LOOKAHEAD = 40


class _Role(Enum):
    OPENS = auto()
    CLOSES = auto()
    CLOSES_OR_APOSTROPHE = auto()
    EITHER = auto()


_Mark = tuple[int, str, _Role]


def find_quotations(tokens: Tokens) -> list[Span]:
    """The outermost quotations as ranges of tokens, marks included. None outlasts a paragraph."""
    quotations: list[Span] = []
    for first, stop in tokens.paragraphs():
        marks = [
            (index, tokens.forms[index], _role(tokens, index, first, stop))
            for index in range(first, stop)
            if tokens.forms[index] in MARKS
        ]
        quotations += _pair(marks, tokens, first, stop)
    return quotations


def _role(tokens: Tokens, index: int, first: int, stop: int) -> _Role:
    if index == first:
        return _Role.OPENS
    if index == stop - 1:
        return _Role.CLOSES
    before, after = tokens.forms[index - 1], tokens.forms[index + 1]
    gap_before, gap_after = tokens.follows_space(index), tokens.follows_space(index + 1)
    if gap_before and gap_after:
        return _Role.EITHER
    if gap_before or (before in _BEFORE_OPENING and after[0].isalnum() and not gap_after):
        return _Role.OPENS
    if after[0].isalnum() and not gap_after:
        return _Role.EITHER
    if tokens.forms[index] == "'" and before[-1].isalnum():
        return _Role.CLOSES_OR_APOSTROPHE
    return _Role.CLOSES


def _pair(marks: list[_Mark], tokens: Tokens, first: int, stop: int) -> list[Span]:
    quotations: list[Span] = []
    free = first
    for position, (index, shape, role) in enumerate(marks):
        if index < free or role not in (_Role.OPENS, _Role.EITHER):
            continue
        later = [mark for mark in marks[position + 1 : position + _LOOKAHEAD] if mark[1] == shape]
        end = _end_of_double(later, tokens) if shape == '"' else _end_of_single(later, tokens)
        if end is None:
            # A speech may run on into the next paragraph, but a lone apostrophe starts nothing.
            begins_speech = index + 1 < stop and tokens.forms[index + 1][0].isupper()
            if role is _Role.EITHER or not (shape == '"' or index == first or begins_speech):
                continue
            end = stop
        quotations.append((index, end))
        free = end
    return quotations


def _end_of_double(later: list[_Mark], tokens: Tokens) -> int | None:
    if not later:
        return None
    index, _, role = later[0]
    resumes = role is _Role.OPENS and tokens.forms[index + 1][0].isalnum()
    return index if resumes else index + 1


def _end_of_single(later: list[_Mark], tokens: Tokens) -> int | None:
    doubtful = None
    for index, _, role in later:
        after_punctuation = tokens.forms[index - 1] in _CLOSING_PUNCTUATION
        if role is _Role.CLOSES or (role is _Role.EITHER and after_punctuation):
            return index + 1
        if role is _Role.CLOSES_OR_APOSTROPHE:
            if index + 1 < len(tokens) and tokens.forms[index + 1] in _CLOSING_PUNCTUATION:
                return index + 1
            doubtful = doubtful or index + 1
        elif role is _Role.OPENS and (doubtful or tokens.forms[index + 1][0].isupper()):
            return doubtful or (index if after_punctuation else None)
    return doubtful
