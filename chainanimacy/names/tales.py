"""Tells a book of separate tales from one story in chapters. A name holds within one tale."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence

from chainanimacy.document import Chapter, Document, Mention, Word
from chainanimacy.names.titles import TITLE_OF

_NUMBERED = re.compile(
    r"\W*(?:(?:chap(?:ter)?|book|part|volume|stave|letter|act|scene)\b|(?:\d+|[ivxlc]+)\W*$|$)",
    re.IGNORECASE,
)
_TALE_OPENING = re.compile(
    r"\b(?:once (?:up)?on a time|there (?:once (?:was|were|lived)|(?:was|were|lived) once)"
    r"|once there (?:was|were|lived)|long,? (?:long )?ago|an? \w+(?: \w+)? (?:was )?once)\b"
)
_OPENING_WORDS = 25
_MEMORY = 3  # chapters
_ENOUGH_NAMES = 20


def tale_starts(document: Document, mentions: Iterable[Mention]) -> list[int]:
    """The offset at which each tale after the first begins. A novel has none."""
    chapters, words = document.chapters, document.words
    if len(chapters) < 2:
        return []
    names = _names_by_chapter(chapters, words, mentions)
    # For each chapter, the uses of names that the last few chapters also had.
    carried = [
        sum(
            count
            for name, count in own.items()
            if any(name in earlier for earlier in names[max(index - _MEMORY, 0) : index])
        )
        for index, own in enumerate(names)
    ]
    afresh = [_opens_a_tale(words, chapter) for chapter in chapters]
    numbered = [bool(_NUMBERED.match(document.text[c.start : c.body].strip())) for c in chapters]
    total, in_chapters = sum(own.total() for own in names[1:]), 2 * sum(numbered) > len(chapters)
    if 2 * sum(afresh[1:]) < len(chapters):
        if total < _ENOUGH_NAMES and in_chapters:
            return []
        if total >= _ENOUGH_NAMES and sum(carried) > (0.1 if in_chapters else 0.45) * total:
            return []
    return [
        chapter.start
        for index, chapter in enumerate(chapters)
        if index
        and (
            afresh[index]
            or not (2 * carried[index] > names[index].total() or numbered[index] > in_chapters)
        )
    ]


def _names_by_chapter(
    chapters: Sequence[Chapter], words: Sequence[Word], mentions: Iterable[Mention]
) -> list[Counter[str]]:
    starts = [chapter.start for chapter in chapters[1:]]
    names: list[Counter[str]] = [Counter() for _ in chapters]
    for mention in mentions:
        if mention.entity_type == "person" and (last := words[mention.stop - 1]).tag == "PROPN":
            is_described = words[mention.first].tag in ("DET", "PRON") or last.lower in TITLE_OF
            if not is_described:
                names[bisect_right(starts, mention.start)][last.lower] += 1
    return names


def _opens_a_tale(words: Sequence[Word], chapter: Chapter) -> bool:
    first = bisect_left(words, chapter.body, key=lambda word: word.start)
    opening = " ".join(word.lower for word in words[first : first + _OPENING_WORDS])
    return bool(_TALE_OPENING.search(opening))
