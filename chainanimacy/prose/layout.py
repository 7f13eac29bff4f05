"""Finds the paragraphs of the story itself, and its chapters."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chainanimacy.document import Chapter, Span
from chainanimacy.prose.gutenberg import inside_frame
from chainanimacy.prose.headings import LONGEST_HEADING, wording
from chainanimacy.prose.paragraphs import Passage, find_passages
from chainanimacy.prose.roles import Part, Role, assign_roles

_PARAGRAPH = re.compile(r"\S[^\n]*(?:\n[^\S\n]*\S[^\n]*)*")
_ASIDE = re.compile(
    r"\[_?(?:Illustration|Picture|Frontispiece|Footnote|Sidenote|Transcriber['’]?s\sNote)s?\b"
    r"(?:[^\[\]]++|\[[^\[\]]*+\])*+\]",
    re.I,
)
_MOST_HEADING_LINES = 3


class Layout(NamedTuple):
    """What the annotator reads. Headings and all that is not story lie outside the paragraphs."""

    paragraphs: list[Span]
    chapters: list[Chapter]


def blocks(text: str) -> list[Span]:
    """The stretches of text between blank lines."""
    return [match.span() for match in _PARAGRAPH.finditer(text)]


def find_layout(text: str, chapters: Sequence[Chapter] = ()) -> Layout:
    """Lay out a text. `chapters` are those that a file's own markup gave, if any."""
    start, end = inside_frame(text)
    marked = [
        Part(chapter.start, chapter.body, 0, chapter.title, role=Role.TITLE)
        for chapter in chapters
        if start <= chapter.start < end
    ]
    holes = [match.span() for match in _ASIDE.finditer(text, start, end)]
    holes += [(part.start, part.end) for part in marked]
    passages = find_passages(text, _around(sorted(holes), start, end))
    parts = marked + [_as_part(text, passage) for passage in passages]
    parts.sort(key=lambda part: (part.start, part.end))
    assign_roles(parts)
    paragraphs = [(part.start, part.end) for part in parts if part.role is Role.STORY]
    if not paragraphs:
        # With nothing under them, these were no headings.
        return Layout([(passage.start, passage.end) for passage in passages], list(chapters))
    return Layout(paragraphs, list(_chapters(parts)))


def _around(holes: Iterable[Span], start: int, end: int) -> Iterator[Span]:
    for first, stop in holes:
        yield start, first
        start = max(start, stop)
    yield start, end


def _as_part(text: str, passage: Passage) -> Part:
    start, end, gap = passage
    short = end - start <= LONGEST_HEADING
    shown = text[start:end] if short else f"{text[start : start + 150]} {text[end - 50 : end]}"
    return Part(start, end, gap, wording(shown), short)


def _chapters(parts: Iterable[Part]) -> Iterator[Chapter]:
    """Headings with no story between them open one chapter."""
    run: list[Part] = []
    opening = True
    for part in parts:
        if part.role in (Role.NUMBER, Role.TITLE):
            run.append(part)
        elif part.role is Role.STORY:
            if opening or len(run) > _MOST_HEADING_LINES:
                # What comes before the last heading is the book's title, or a list.
                numbered = len(run) > 1 and (run[-2].role, run[-1].role) == (
                    Role.NUMBER,
                    Role.TITLE,
                )
                run = run[-2:] if numbered else run[-1:]
            if run:
                lines = [heading.words for heading in run if heading.words]
                title = ": ".join([line.rstrip(".:") for line in lines[:-1]] + lines[-1:])
                yield Chapter(run[0].start, run[-1].end, title)
            run, opening = [], False
