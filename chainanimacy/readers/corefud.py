"""What CoNLL-U's MISC column holds: CorefUD's marks, animacy labels and white space."""

import re
from collections.abc import Sequence

from chainanimacy.readers.brackets import Brackets, MalformedLine

# The version of the additions that `--format conllu` makes to CorefUD.
VERSION = 1
VERSION_KEY = "chainanimacy"
USUAL_FIELDS = ("eid", "etype", "head", "other")
LABELS = {"animate": True, "inanimate": False}

_BRACKET = re.compile(r"\(([^()]+)(\)?)|([^()]+)\)|.")
_PART = re.compile(r"(.+)\[(\d{1,4})/(\d{1,4})\]")
_EXACT = re.compile(r"\bchars:((?:n?\d{1,9}_n?\d{1,9}_?)+)")
_ESCAPES = {" ": r"\s", "\t": r"\t", "\r": r"\r", "\n": r"\n", "|": r"\p", "\\": r"\\"}
_UNESCAPES = {escape: character for character, escape in _ESCAPES.items()}
_ESCAPE = re.compile(r"\\(?:[strnp\\]|u[0-9A-Fa-f]{4})")


def escape_spaces(spaces: str) -> str:
    """White space as a value of `SpacesAfter`."""
    return "".join(_ESCAPES.get(space) or f"\\u{ord(space):04X}" for space in spaces)


def unescape_spaces(value: str) -> str:
    """The white space that a value of `SpacesAfter` stands for."""
    return _ESCAPE.sub(lambda found: _UNESCAPES.get(found[0]) or chr(int(found[0][2:], 16)), value)


def exact_mark(edges: Sequence[int]) -> str:
    """Character offsets for a bracket's `other` field, where a minus sign would end the field."""
    return "chars:" + "_".join(map(str, edges)).replace("-", "n")


def read_marks(
    brackets: Brackets, misc: dict[str, str], fields: Sequence[str], words: range, line: int
) -> None:
    """Take the marks of a row, which covers `words`. `fields` is the file's `global.Entity`."""
    brackets.animate.update(_labels(misc.get("Animacy")))
    own_labels = _labels(misc.get("MentionAnimacy"))
    for opening, closed, closing in _BRACKET.findall(misc["Entity"]):
        values = dict(zip(fields, (opening or closing).split("-"), strict=False))
        name = values.get("eid") or values.get("GRP") or closing
        if not name:
            raise MalformedLine(f"Entity={misc['Entity']:.60} is not a series of brackets with ids")
        split = _PART.fullmatch(name) if "[" in name else None
        chain, part, parts = (split[1], int(split[2]), int(split[3])) if split else (name, 1, 1)
        if opening:
            mention = brackets.open(chain, words.start, line, part, parts)
            brackets.types.setdefault(chain, values.get("etype") or values.get("entity", ""))
            if part == 1 and own_labels and own_labels[0][0] == chain:
                mention.animate = own_labels.pop(0)[1]
            if exact := _EXACT.search(values.get("other", "")):
                edges = re.findall(r"-?\d+", exact[1].replace("n", "-"))
                mention.exact = [int(edge) for edge in edges[: len(edges) // 2 * 2]]
        if closed or closing:
            brackets.close(chain, words.stop, part)


def _labels(value: str | None) -> list[tuple[str, bool]]:
    # A bare value, such as Animacy=Anim, is the word's own feature and names no chain.
    entries = [entry.split(":") for entry in value.split(",") if ":" in entry] if value else []
    for _, label, *_ in entries:
        if label not in LABELS:
            raise MalformedLine(f"the label {label!r} should be animate or inanimate")
    return [(chain, LABELS[label]) for chain, label, *_ in entries]
