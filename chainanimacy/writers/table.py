"""The cast as a plain table, for people to read."""

import re

from chainanimacy.analysis import Analysis, Character

_HEADINGS = ("#", "Character", "Kind", "Mentions", "Quotations", "Score", "Also called")
_NUMERIC = {"#", "Mentions", "Quotations", "Score"}
_LONGEST_NAME = 40
_ALIASES_SHOWN = 3
# What a terminal would obey: C0 and C1 controls, line separators and changes of direction.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def to_table(analysis: Analysis) -> str:
    """A line on the story, and then its characters in order of rank."""
    animate = sum(chain.animate for chain in analysis.chains)
    summary = (
        f"{counted(len(analysis.characters), 'character')}, "
        f"{animate:,} of {counted(len(analysis.chains), 'chain')} animate"
    )
    lines = [f"{one_line(analysis.source)}: {summary}" if analysis.source else summary]
    if analysis.characters:
        rows = [_row(rank, character) for rank, character in enumerate(analysis.characters, 1)]
        lines += ["", *_aligned([_HEADINGS, *rows])]
    return "\n".join(lines) + "\n"


def one_line(text: str) -> str:
    """The text on one line, with each control character spelt out so that it is only shown."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], re.sub(r"[\t\n\r]+", " ", text))


def counted(number: int, noun: str) -> str:
    """Such as "1 file" or "2 files"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _row(rank: int, character: Character) -> tuple[str, ...]:
    aliases = [_short(alias) for alias in character.aliases[:_ALIASES_SHOWN]]
    if hidden := len(character.aliases) - len(aliases):
        aliases.append(f"+{hidden} more")
    return (
        str(rank),
        _short(character.name),
        _short(character.kind),
        f"{character.mentions:,}",
        f"{character.quotations:,}",
        f"{character.score:.2f}",
        ", ".join(aliases),
    )


def _short(name: str) -> str:
    name = one_line(name)
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _aligned(rows: list[tuple[str, ...]]) -> list[str]:
    columns = []
    for cells in zip(*rows, strict=True):
        if not any(cells[1:]):
            continue
        width = max(map(_width, cells))
        pad = str.rjust if cells[0] in _NUMERIC else str.ljust
        columns.append([pad(cell, len(cell) + width - _width(cell)) for cell in cells])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def _width(cell: str) -> int:
    """The columns that it takes on a terminal."""
    if cell.isascii():
        return len(cell)
    from rich.cells import cell_len

    return cell_len(cell)
