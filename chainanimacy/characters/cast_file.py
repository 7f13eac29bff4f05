"""Reads and writes the TOML file in which a user corrects the cast."""

import json
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

from chainanimacy.analysis import Analysis
from chainanimacy.characters.edits import CastEdits, Entry
from chainanimacy.characters.lookup import Reference, name_key
from chainanimacy.errors import InputError

__all__ = ["CastEdits", "read_cast_file", "to_cast_file"]

VERSION = 1
_FIELDS = {
    "name": (str, "a name in quotation marks"),
    "at": (int, "an offset"),
    "rename": (str, "a name in quotation marks"),
    "merge": (list, "a list of names or offsets"),
    "split": (list, "a list of names"),
    "remove": (bool, "true or false"),
}
_HEADER = f"""\
# The cast. `name` says who is meant, by any name that the story uses. Under it, you may write:
#   rename = "Anna"             to show another name
#   merge = ["the governess"]   to make these the same character
#   split = ["Miss Reed"]       to make each of these a character apart
#   remove = true               to leave it out of the cast
# To add a character, add an entry. `at` is the offset of a mention, where names are shared.
version = {VERSION}
"""


def read_cast_file(path: Path) -> CastEdits:
    """Read and check a cast file."""
    try:
        content = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; check the cast file's path") from error
    except (UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise InputError(f"{path}: is not UTF-8 TOML ({error}); correct the cast file") from error
    if content.pop("version", None) != VERSION:
        raise InputError(f"{path}: is no cast file that can be read; it needs version = {VERSION}")
    tables = content.pop("character", [])
    if content or not isinstance(tables, list) or not all(isinstance(t, dict) for t in tables):
        raise InputError(f"{path}: has something outside an entry; put it under [[character]]")
    entries = (_entry(table, f"{path}: character {n}") for n, table in enumerate(tables, 1))
    return CastEdits(str(path), tuple(entries))


def _entry(table: dict[str, Any], where: str) -> Entry:
    for key, value in table.items():
        if key not in _FIELDS:
            raise InputError(f"{where}: {key!r} is unknown; use {', '.join(_FIELDS)}")
        kind, wanted = _FIELDS[key]
        items = value if isinstance(value, list) else [value]
        allowed = {"merge": (str, int), "split": (str,)}.get(key, (kind,))
        if type(value) is not kind or any(
            type(i) not in allowed or not str(i).strip() for i in items
        ):
            raise InputError(f"{where}: {key} must be {wanted}")
    if "name" not in table:
        raise InputError(f'{where}: has no name; add name = "..."')
    return Entry(
        Reference(table["name"], table.get("at")),
        " ".join(table.get("rename", "").split()),
        tuple(
            Reference(x) if isinstance(x, str) else Reference("", x) for x in table.get("merge", ())
        ),
        tuple(table.get("split", ())),
        table.get("remove", False),
    )


def to_cast_file(analysis: Analysis) -> str:
    """A cast file that lists the characters, and changes nothing until it is edited."""
    bearers = Counter(name_key(chain.name) for chain in analysis.chains)
    entries = [_HEADER]
    for character in analysis.characters:
        lines = ["[[character]]", f"name = {_quoted(character.name)}"]
        if bearers[name_key(character.name)] > 1:
            lines.append(f"at = {character.first_appearance}")
        if character.aliases:
            lines.append(f"# also called {', '.join(map(_quoted, character.aliases))}")
        entries.append("\n".join(lines) + "\n")
    return "\n".join(entries)


def _quoted(text: str) -> str:
    # A JSON string is a TOML string, but for the delete character.
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
