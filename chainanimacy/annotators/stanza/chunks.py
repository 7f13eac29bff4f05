"""Cuts a text into overlapping chunks, since Stanza's memory is quadratic in length."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chainanimacy.document import Span

CHUNK_CHARACTERS = 8000  # about 1,500 words
OVERLAP_CHARACTERS = 1500
# Stanza never returns from a sentence of over 1,020 subwords, and a subword has a byte or more.
PIECE_BYTES = 1000

# Best first. Four small letters rule out the full stop of a title, such as "Prof."
_CUTS = [
    re.compile(cut) for cut in (r"(?:[a-z]{4}\.|[!?])[\"'”’]*\s+(?![\sa-z])", r"[;:]\s", r"\s")
]


class Chunk(NamedTuple):
    """Stretches of text that no sentence runs out of. `overlap` ended the chunk before."""

    overlap: list[Span]
    fresh: list[Span]


def cut_into_chunks(text: str, paragraphs: Iterable[Span]) -> Iterator[Chunk]:
    """Each chunk ends where a paragraph does, unless that paragraph alone is too long."""
    chunk, size = Chunk([], []), 0
    for paragraph in paragraphs:
        pieces = list(_pieces(text, *paragraph))
        fits = _size(pieces) <= CHUNK_CHARACTERS - OVERLAP_CHARACTERS
        for passage in [pieces] if fits else [[piece] for piece in pieces]:
            if size + _size(passage) > CHUNK_CHARACTERS:
                yield chunk
                chunk = Chunk(_tail(chunk.fresh), [])
                size = _size(chunk.overlap)
            chunk.fresh.extend(passage)
            size += _size(passage)
    if chunk.fresh:
        yield chunk


def _size(pieces: Iterable[Span]) -> int:
    return sum(end - start for start, end in pieces)


def _tail(pieces: list[Span]) -> list[Span]:
    first, size = len(pieces), 0
    while first and (size := size + _size([pieces[first - 1]])) <= OVERLAP_CHARACTERS:
        first -= 1
    return pieces[first:]


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    while start < end:
        encoded = text[start : min(start + PIECE_BYTES, end)].encode(errors="replace")
        stop = start + len(encoded[:PIECE_BYTES].decode(errors="ignore"))
        if stop < end:
            # One character past the limit, so that a cut there can see what follows it.
            cuts = ([m.end() for m in cut.finditer(text, start, stop + 1)] for cut in _CUTS)
            allowed = ([end for end in ends if end <= stop] for ends in cuts)
            stop = next((ends[-1] for ends in allowed if ends), stop)
        yield start, stop
        start = stop
