"""Reads JSON and JSON Lines: texts, with or without chains. The product's output is such a file."""

import warnings
from collections.abc import Iterator
from typing import Any

from chainanimacy.document import Chapter, Document
from chainanimacy.errors import ChainAnimacyWarning, InputError
from chainanimacy.readers.json_records import json_records
from chainanimacy.readers.text import as_list, as_span, from_text


def read_json(text: str, source: str, max_megabytes: float) -> Iterator[Document]:
    """A document for each object, whether it stands alone, on a line of its own or in a list."""
    records = list(json_records(text, source))
    for number, record in enumerate(records, 1):
        several = len(records) > 1
        document = _document(record, f"{source}:{number}" if several else source, max_megabytes)
        if several and isinstance(own := record.get("source"), str) and own.isprintable():
            document.source = own or document.source
        yield document


def _document(record: Any, source: str, max_megabytes: float) -> Document:
    if not isinstance(record, dict) or not isinstance(record.get("text"), str):
        raise InputError(f'{source}: has no "text"; give an object whose "text" is the story')
    chains = record.get("chains")
    if chains is not None:
        listed = as_list(chains, f'{source}: "chains"')
        chains = [
            chain.get("mentions", ()) if isinstance(chain, dict) else chain for chain in listed
        ]
    document = from_text(record["text"], chains, source, max_megabytes)
    _warn_of_shifted_spans(document, chains or [])
    document.chapters = sorted(
        _chapter(chapter, len(document.text), f"{source}: chapter {number}")
        for number, chapter in enumerate(
            as_list(record.get("chapters") or (), f"{source}: chapters")
        )
    )
    return document


def _warn_of_shifted_spans(document: Document, chains: list[list[Any]]) -> None:
    """Offsets in bytes or UTF-16 units are valid numbers, and only a mention's text shows them."""
    given = (mention for chain in chains for mention in chain)
    for record, mention in zip(given, document.mentions(), strict=True):
        expected = record.get("text") if isinstance(record, dict) and not mention.pieces else None
        found = document.text[mention.start : mention.end]
        if isinstance(expected, str) and "".join(expected.split()) != "".join(found.split()):
            message = (
                f"{document.source}: the span ({mention.start}, {mention.end}) holds "
                f"{found[:40]!r}, not {expected[:40]!r}; offsets must count code points"
            )
            warnings.warn(message, ChainAnimacyWarning, stacklevel=2)
            return


def _chapter(chapter: Any, length: int, where: str) -> Chapter:
    if not isinstance(chapter, dict):
        raise InputError(f'{where} must be an object with "start", "body" and "title"')
    start, title = chapter.get("start"), str(chapter.get("title") or "")
    heading = as_span((start, chapter.get("body", start)), length, where, may_be_empty=True)
    return Chapter(*heading, title.encode(errors="replace").decode())
