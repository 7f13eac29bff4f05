"""Finds the records in a JSON or JSON Lines file."""

import json
import re
from collections.abc import Iterator
from typing import Any

from chainanimacy.analysis import SCHEMA
from chainanimacy.errors import InputError

_VALUE_START = re.compile(r"\S")


def json_records(text: str, source: str) -> Iterator[Any]:
    """Values one after another, however indented, or a list's items. None has an unknown schema."""
    decoder, position = json.JSONDecoder(), 0
    while found := _VALUE_START.search(text, position):
        try:
            value, position = decoder.raw_decode(text, found.start())
        except (ValueError, RecursionError) as error:
            raise InputError(f"{source}: is not valid JSON ({error}); mend it there") from None
        for record in value if isinstance(value, list) and value else [value]:
            if isinstance(record, dict) and record.get("schema") not in (None, SCHEMA):
                raise InputError(
                    f"{source}: has schema {record['schema']!r}, and this version reads schema "
                    f"{SCHEMA}; upgrade chainanimacy"
                )
            yield record
