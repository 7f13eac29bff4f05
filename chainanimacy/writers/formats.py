"""The output formats: their extensions, and how each lays out a run of results."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

from chainanimacy.analysis import Analysis


class Format(StrEnum):
    """A way to write results."""

    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"
    HTML = "html"
    CONLLU = "conllu"
    GEXF = "gexf"


class Table(StrEnum):
    """What a row of CSV stands for."""

    CHARACTERS = "characters"
    CHAINS = "chains"
    MENTIONS = "mentions"


_SYNONYMS = {".txt": Format.TABLE, ".json": Format.JSONL, ".htm": Format.HTML}


def format_of(path: Path) -> Format | None:
    """The format that a file's extension stands for."""
    return ({f".{known}": known for known in Format} | _SYNONYMS).get(path.suffix.lower())


class Style(NamedTuple):
    """All that decides how results are written to one file."""

    format: Format
    table: Table = Table.CHARACTERS

    @property
    def extension(self) -> str:
        """What to add to a story's file name."""
        special = {Format.TABLE: ".cast.txt", Format.CSV: f".{self.table}.csv"}
        return special.get(self.format, f".{self.format}")

    def write(self, analyses: Iterable[Analysis], stream: BinaryIO) -> None:
        """Write each result as it comes. Only HTML and GEXF wait for them all."""
        for piece in self._pieces(analyses):
            stream.write(to_utf8(piece))
            stream.flush()

    def _pieces(self, analyses: Iterable[Analysis]) -> Iterator[str]:
        match self.format:
            case Format.TABLE:
                from chainanimacy.writers.table import to_table

                for index, analysis in enumerate(analyses):
                    yield ("\n" if index else "") + to_table(analysis)
            case Format.JSONL:
                yield from (analysis.to_json() + "\n" for analysis in analyses)
            case Format.CSV:
                from chainanimacy.writers.csv import to_csv

                yield to_csv([], self.table)
                yield from (to_csv([analysis], self.table, header=False) for analysis in analyses)
            case Format.CONLLU:
                from chainanimacy.writers.conllu import to_conllu

                yield from map(to_conllu, analyses, count(1))
            case Format.HTML:
                from chainanimacy.writers.html import to_html

                yield to_html(list(analyses))
            case Format.GEXF:
                from chainanimacy.writers.gexf import to_gexf

                yield to_gexf(list(analyses))


def to_utf8(text: str) -> bytes:
    """UTF-8 whatever the locale. A file's name may hold bytes that are not text: they are spelt."""
    return text.encode("utf-8", "backslashreplace")
