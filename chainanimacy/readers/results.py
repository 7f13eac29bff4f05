"""Loads a saved result back, with no new analysis."""

import json
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chainanimacy.analysis import Analysis
from chainanimacy.errors import InputError
from chainanimacy.readers.decoding import decode
from chainanimacy.readers.json_records import json_records

if TYPE_CHECKING:
    from pydantic import TypeAdapter

_REMEDY = "give a file that `chainanimacy analyze --format jsonl` wrote"


def load(path: str | PathLike[str]) -> list[Analysis]:
    """The results in a saved .json or .jsonl file, in order."""
    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); check the path") from error
    return load_bytes(data, str(path))


def load_bytes(data: bytes, source: str) -> list[Analysis]:
    """The results in a saved file's contents."""
    records = list(json_records(decode(data, source), source))
    try:
        return [_analysis(record) for record in records]
    except (ValueError, RecursionError) as error:
        raise InputError(f"{source}: is not a saved result ({error}); {_REMEDY}") from error


def _analysis(record: Any) -> Analysis:
    from pydantic import ValidationError

    if not isinstance(record, dict) or record.get("schema") is None:
        raise ValueError("it has no schema")
    # JSON can spell half of a surrogate pair, which no writer could encode.
    json.dumps(record, ensure_ascii=False).encode()
    try:
        analysis = _validator().validate_python(record)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg'].lower()}") from error
    _check_chains(analysis)
    _check_offsets(analysis)
    return analysis


@cache
def _validator() -> "TypeAdapter[Analysis]":
    from pydantic import TypeAdapter

    return TypeAdapter(Analysis)


def _check_chains(analysis: Analysis) -> None:
    ids = {chain.id for chain in analysis.chains}
    cast = {character.chain for character in analysis.characters}
    if len(ids) < len(analysis.chains) or len(cast) < len(analysis.characters):
        raise ValueError("a chain is listed twice")
    speakers = {chain for q in analysis.quotations for chain in (q.speaker, q.addressee)} - {None}
    if missing := (cast | speakers) - ids:
        raise ValueError(f"it refers to chain {missing.pop()}, which it does not hold")
    if strangers := {end for link in analysis.links for end in (link.source, link.target)} - cast:
        raise ValueError(f"a link joins chain {strangers.pop()}, which is not a character")
    scores = [c.score for c in analysis.chains] + [c.score for c in analysis.characters]
    if not all(0 <= score <= 1 for score in scores):
        raise ValueError("a score is not between 0 and 1")


def _check_offsets(analysis: Analysis) -> None:
    text = analysis.text
    spans = [(quotation.start, quotation.end) for quotation in analysis.quotations]
    spans += [(chapter.start, chapter.body) for chapter in analysis.chapters]
    for chain in analysis.chains:
        for mention in chain.mentions:
            if text[mention.start : mention.end] != mention.text:
                raise ValueError(f"the text at {mention.start} no longer matches its mention")
            spans += [(mention.start, mention.end), *mention.pieces]
    for start, end in spans:
        if not 0 <= start <= end <= len(text):
            raise ValueError(f"the span from {start} to {end} is outside the text")
