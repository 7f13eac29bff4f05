"""One line of JSON per result."""

import json
from dataclasses import asdict
from typing import Any

from chainanimacy.analysis import SCHEMA, Analysis, LabelledMention

# JSON allows these unescaped, but `str.splitlines` and some editors break lines at them.
_LINE_SEPARATORS = "\x85\u2028\u2029"


def to_json(analysis: Analysis) -> str:
    """The result, with no line end."""
    record = {
        "schema": SCHEMA,
        "source": analysis.source,
        "text": analysis.text,
        "chains": [
            {
                "id": chain.id,
                "name": chain.name,
                "animate": chain.animate,
                "score": chain.score,
                "mentions": [_mention(mention) for mention in chain.mentions],
            }
            for chain in analysis.chains
        ],
        "characters": [asdict(character) for character in analysis.characters],
        "quotations": [asdict(quotation) for quotation in analysis.quotations],
        "chapters": [chapter._asdict() for chapter in analysis.chapters],
        "links": [asdict(link) for link in analysis.links],
    }
    line = json.dumps(record, ensure_ascii=False)
    for separator in _LINE_SEPARATORS:
        line = line.replace(separator, json.dumps(separator)[1:-1])
    return line


def _mention(mention: LabelledMention) -> dict[str, Any]:
    record = {
        "start": mention.start,
        "end": mention.end,
        "text": mention.text,
        "animate": mention.animate,
        "reason": mention.reason,
    }
    return record | {"pieces": mention.pieces} if mention.pieces else record
