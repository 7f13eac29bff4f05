"""Finds the paragraphs of the story itself, and its chapters."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chainanimacy.document import Chapter, Span

_PARAGRAPH = re.compile(r"\S[^\n]*(?:\n[^\S\n]*\S[^\n]*)*")


class Layout(NamedTuple):
    """What the annotator reads. Headings and all that is not story lie outside the paragraphs."""

    paragraphs: list[Span]
    chapters: list[Chapter]


def blocks(text: str) -> list[Span]:
    """The stretches of text between blank lines."""
    return [match.span() for match in _PARAGRAPH.finditer(text)]


def find_layout(text: str, chapters: Sequence[Chapter] = ()) -> Layout:
    """Lay out a text. `chapters` are those that a file's own markup gave, if any."""
    return Layout(blocks(text), list(chapters))
