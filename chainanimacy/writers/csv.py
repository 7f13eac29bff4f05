"""Tables that open in Excel and in pandas."""

import codecs
import csv
import io
import re
from collections.abc import Iterable

from chainanimacy.analysis import Analysis
from chainanimacy.errors import InputError
from chainanimacy.writers.columns import CHAINS, CHARACTERS, MENTIONS, Cell

_BY_NAME = {"characters": CHARACTERS, "chains": CHAINS, "mentions": MENTIONS}
TABLES = tuple(_BY_NAME)

# Without this mark, Excel reads the file in the system's own code page.
_BOM = codecs.BOM_UTF8.decode()
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
# Excel's cells hold 32,767 UTF-16 units, and a code point may take two.
_LONGEST_CELL = 16_000


def to_csv(analyses: Iterable[Analysis], table: str, header: bool = True) -> str:
    """One of `TABLES`, for all the results. Without `header`, rows to append to an earlier part."""
    if table not in TABLES:
        raise InputError(f"there is no table {table!r}; choose one of {', '.join(TABLES)}")
    columns, rows = _BY_NAME[table]
    output = io.StringIO()
    if header:
        output.write(_BOM + ",".join(["source", *columns]) + "\n")
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    for analysis in analyses:
        writer.writerows(map(for_spreadsheet, (analysis.source, *row)) for row in rows(analysis))
    return output.getvalue()


def for_spreadsheet(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    if len(cell) > _LONGEST_CELL:
        cell = cell[:_LONGEST_CELL] + "…"
    return "'" + cell if _FORMULA.match(cell) else cell
