"""Gives Stanza only what it can read, and keeps the way back to the user's offsets."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from chainanimacy.document import Span

# Coreference raises on a token that has no subwords, or that is one of the encoder's own marks.
_ENCODER_MARK = re.compile(r"\[(SEP|CLS|PAD)\]|<(/?s|pad)>")
_DROPPED = "_*\ufffd"  # marks of emphasis, and the sign of a lost character


class MaskedText(NamedTuple):
    """`starts` and `ends` give each character's place in the original."""

    text: str
    starts: list[int]
    ends: list[int]

    def original(self, start: int, end: int) -> Span:
        """A span of this text, which is not empty, as a span of the original."""
        return self.starts[start], self.ends[end - 1]


def mask(text: str, pieces: Iterable[Span], separator: str) -> MaskedText:
    """The pieces, with single spaces inside them and `separator` between them."""
    kept: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for start, end in pieces:
        gap = separator
        for place, character in enumerate(text[start:end], start):
            category = unicodedata.category(character)[0]
            if character.isspace():
                gap = gap or " "
            elif category == "M":
                if not gap:
                    kept[-1] = unicodedata.normalize("NFC", kept[-1] + character)[0]
                    ends[-1] = place + 1
            elif category != "C" and character not in _DROPPED:
                added = gap + character if kept else character
                kept += added
                starts += [place] * len(added)
                ends += [place + 1] * len(added)
                gap = ""
    harmless = _ENCODER_MARK.sub(lambda mark: f"({mark[1] or mark[2]})", "".join(kept))
    return MaskedText(harmless, starts, ends)
