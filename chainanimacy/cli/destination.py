"""The options that say where results go and in what format, and what they come to together."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, BinaryIO, NamedTuple, Self

import typer

from chainanimacy.atomic import replacing
from chainanimacy.batch.sources import is_stream, protect
from chainanimacy.errors import InputError
from chainanimacy.writers.formats import Format, Style, Table, format_of

FormatOption = Annotated[
    Format | None,
    typer.Option(
        "--format",
        "-f",
        metavar="FORMAT",
        help="table, jsonl, csv, html, conllu or gexf. It follows the output's extension, "
        "and is otherwise table, or jsonl in a folder.",
    ),
]
OutputOption = Annotated[
    str | None,
    typer.Option(
        "--output",
        "-o",
        metavar="PATH",
        help="A file for all the results, or a folder (DIR/) for one result per file.",
    ),
]
TableOption = Annotated[
    Table | None,
    typer.Option(
        metavar="ROWS",
        help="For CSV: characters (the default), chains or mentions. A folder gets all three.",
    ),
]


def _holds_other_text(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        line = file.readline(5000)
    return bool(line) and not line.rstrip().endswith((b"chains animate", b"chain animate"))


class Destination(NamedTuple):
    """Standard output, a file or a folder."""

    path: Path | None
    is_folder: bool
    styles: tuple[Style, ...]  # only a folder takes more than one

    @classmethod
    def choose(
        cls, output: str | None, asked: Format | None, table: Table | None, inputs: list[Path]
    ) -> Self:
        """What the options mean for these inputs."""
        if table and asked not in (None, Format.CSV):
            raise InputError(f"--table chooses the rows of CSV, so it cannot go with {asked}")
        asked = Format.CSV if table else asked
        if output is None or output in ("-", "/dev/stdout"):
            return cls(None, False, (Style(asked or Format.TABLE, table or Table.CHARACTERS),))
        path = Path(output)
        has_several_results = len(inputs) > 1 or any(map(os.path.isdir, inputs))
        tables = [table] if table else list(Table) if asked == Format.CSV else [Table.CHARACTERS]
        # A new name with no format's extension is a folder's, if there are several things to write.
        might_be_folder = not (path.exists() or format_of(path) or (asked and path.suffix))
        if (
            path.is_dir()
            or output.endswith(("/", os.sep))
            or (might_be_folder and (has_several_results or len(tables) > 1))
        ):
            return cls(path, True, tuple(Style(asked or Format.JSONL, rows) for rows in tables))
        if path.suffix and not (asked or format_of(path)):
            raise InputError(
                f"{path}: no format has this extension; use --format with {', '.join(Format)}"
            )
        if not asked and format_of(path) == Format.TABLE and _holds_other_text(path):
            protect(inputs, [path])
            # `analyze -o *.txt` would otherwise replace the first story.
            raise InputError(
                f"{path}: holds text that would be lost; to replace it, add --format table"
            )
        named = next((rows for rows in Table if path.stem.lower().endswith(rows)), Table.CHARACTERS)
        return cls(path, False, (Style(asked or format_of(path) or Format.TABLE, table or named),))

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """The stream to write to. A file changes only if the block succeeds."""
        if self.path is None:
            try:
                yield sys.stdout.buffer
            except BrokenPipeError:
                # `head` has all it wants. What is still buffered must not fail again at exit.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        elif is_stream(self.path):
            with self.path.open("wb") as stream:
                yield stream
        else:
            with replacing(self.path.resolve()) as scratch, scratch.open("wb") as stream:
                yield stream
