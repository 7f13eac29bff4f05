"""Tells the line ends that close a paragraph from those that only wrap it."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from chainanimacy.document import Span
from chainanimacy.prose.headings import (
    LONGEST_HEADING,
    after_number,
    is_title,
    opens_contents,
    wording,
)

_LINE = re.compile(r"[^\s\ufeff\u200b][^\n\r\f\x85\u2028\u2029]*")
_LINE_END = re.compile(r"\r\n?|[\n\f\x85\u2028\u2029]")
_RULE = re.compile(r"[-*_=~#+•·⁂—–\s]+")
_SENTENCE_END = re.compile(r"""(?:[.!?…:][_*"'”’»)\]]*|[-—–,]["'”’»][_*]*)$""")
_ABBREVIATION = re.compile(
    r"\b(?:Mrs?|Ms|Messrs|Mme|Mlle|Dr|St|Prof|Rev|Capt|Col|MRS?|[A-HJ-Z])\.$"
)
_OPENER = re.compile(r"(?:The|An?|He|She|It|They|We|There|Then|When|But|And|One|Once|In|So) ")
_NARROWEST_WRAP, _WIDEST_WRAP = 40, 120
# The share of a wrapped text that is in lines which stop in mid-sentence is well above this.
_WRAPPED_SHARE = 0.25


class Passage(NamedTuple):
    """A line or a paragraph, with the number of line ends before it."""

    start: int
    end: int
    gap: int


class _Line(NamedTuple):
    start: int
    gap: int
    indent: int
    text: str

    @property
    def width(self) -> int:
        return self.indent + len(self.text)


def find_passages(text: str, stretches: Iterable[Span]) -> list[Passage]:
    """The paragraphs and headings in some stretches of a text. Rules are left out."""
    lines = _single_spaced([line for stretch in stretches for line in _lines(text, *stretch)])
    if not lines:
        return []
    joints = [(line, below) for line, below in pairwise(lines) if below.gap == 1]
    width = _wrap_width(joints)
    breaks = _paragraph_breaks(joints, width)
    set_apart = sum(below.gap > 1 and _ends_sentence(line) for line, below in pairwise(lines))
    spaced = set_apart >= max(len(breaks), 1)
    if spaced:
        # Blank lines mark the paragraphs here, so short lines are verse or ragged wrapping.
        breaks &= {below.start for line, below in joints if line.width > _WIDEST_WRAP > width}
    passages: list[Passage] = []
    after_heading = False
    for index, line in enumerate(lines):
        end = line.start + len(line.text)
        if index == 0 or line.gap > 1 or line.start in breaks or after_heading:
            passages.append(Passage(line.start, end, line.gap))
            maybe_verse = spaced and index > 0
            after_heading = index + 1 < len(lines) and _heads(
                line, lines[index + 1], width, maybe_verse
            )
        else:
            passages[-1] = Passage(passages[-1].start, end, passages[-1].gap)
    return passages


def _lines(text: str, start: int, end: int) -> Iterator[_Line]:
    cursor, least_gap = start, 2
    for match in _LINE.finditer(text, start, end):
        space = text[cursor : match.start()]
        cursor = match.end()
        if _RULE.fullmatch(match[0]):
            least_gap = 2
            continue
        *ended, indent = _LINE_END.split(space)
        gap = max(len(ended), least_gap)
        yield _Line(match.start(), gap, len(indent.expandtabs(4)), match[0].rstrip())
        least_gap = 0


def _single_spaced(lines: list[_Line]) -> list[_Line]:
    """Undo a blank line after every wrapped line."""
    joints = list(pairwise(lines))
    if len(joints) < 3 or any(below.gap == 1 for _, below in joints):
        return lines
    if not _NARROWEST_WRAP <= _wrap_width(joints) <= _WIDEST_WRAP:
        return lines
    return [line._replace(gap=line.gap // 2) for line in lines]


def _wrap_width(joints: list[tuple[_Line, _Line]]) -> int:
    """The column that lines were wrapped at, or 0 where they were not."""
    running = [
        line for line, below in joints if not _ends_sentence(line) and below.text[0].islower()
    ]
    widths = sorted(line.width for line in running)
    if sum(widths) <= _WRAPPED_SHARE * sum(line.width for line, _ in joints):
        return 0
    return widths[len(widths) * 9 // 10]


def _ends_sentence(line: _Line) -> bool:
    tail = line.text[-10:]
    return bool(_SENTENCE_END.search(tail)) and not _ABBREVIATION.search(tail)


def _paragraph_breaks(joints: list[tuple[_Line, _Line]], width: int) -> set[int]:
    """Where paragraphs begin with no blank line before them. Indents decide, if they are in use."""
    margin = min((below.indent for _, below in joints), default=0)
    indented = {
        below.start
        for line, below in joints
        if below.indent > margin and (_ends_sentence(line) or _parts_at_speech(line, below))
    }
    likely = {below.start for line, below in joints if _ends_paragraph(line, below, width)}
    return indented if width and len(indented) > len(likely) / 2 else indented | likely


def _ends_paragraph(line: _Line, below: _Line, width: int) -> bool:
    if not _ends_sentence(line):
        unpunctuated = line.text[-1].isalnum() and _OPENER.match(below.text)
        return not width and bool(
            unpunctuated or _parts_at_speech(line, below) or line.width > _WIDEST_WRAP
        )
    if below.text[0].islower():
        return not width and line.text[-1] == "."
    two_speeches = line.text[-1] in "\"'”’" and below.text[0] in "\"'“‘"
    return not width or two_speeches or _has_room(line, below, width)


def _parts_at_speech(line: _Line, below: _Line) -> bool:
    """Whether a line leads into a speech, or closes one that has no final stop."""
    leads_in = line.text[-1] in ",—-" and below.text[0] in "\"'“‘"
    return leads_in or (line.text[-1] in '"”' and below.text[0].isupper())


def _has_room(line: _Line, below: _Line, width: int) -> bool:
    """Whether the next word would have fitted, with the two spaces that typists put before it."""
    return line.width + 2 + len(below.text.split(maxsplit=1)[0]) <= width


def _heads(line: _Line, below: _Line, width: int, maybe_verse: bool) -> bool:
    """Whether a passage's first line is a heading with no blank line under it."""
    if below.gap > 1 or len(line.text) > LONGEST_HEADING or below.text[0].islower():
        return False
    words = wording(line.text)
    if opens_contents(words) or after_number(words) == "":
        return True
    if (below.text.isupper() and words.isupper()) or (width and not _has_room(line, below, width)):
        return False
    if after_number(words) is not None:
        return True
    # Two capitalised words may be the first half of a name.
    is_whole = words.count(" ") > 1 or width or _OPENER.match(below.text.lstrip("\"'“‘"))
    return is_title(words) and (words.isupper() or (bool(is_whole) and not maybe_verse))
