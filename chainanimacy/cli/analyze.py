"""`chainanimacy analyze`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from chainanimacy.analysis import Analysis
from chainanimacy.atomic import replacing
from chainanimacy.batch.dispatch import Dispatcher
from chainanimacy.batch.producers import Analyst
from chainanimacy.batch.sources import STDIN, protect
from chainanimacy.cli.delivery import Delivery, find_sources
from chainanimacy.cli.destination import Destination, FormatOption, OutputOption, TableOption
from chainanimacy.cli.options import Engine, EngineOption, ModelOption
from chainanimacy.errors import InputError
from chainanimacy.readers.size import MAX_MEGABYTES
from chainanimacy.writers.formats import to_utf8

app = typer.Typer()


@app.command()
def analyze(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="PATH", readable=False, help="Stories, folders, or - for standard input."
        ),
    ] = None,
    format: FormatOption = None,
    output: OutputOption = None,
    table: TableOption = None,
    engine: EngineOption = Engine.BUILTIN,
    model: ModelOption = "default",
    everyone: Annotated[
        bool, typer.Option("--all", help="Keep generic and passing references in the cast.")
    ] = False,
    cast: Annotated[Path | None, typer.Option(metavar="FILE", help="A cast file to obey.")] = None,
    write_cast: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a cast file, to edit for --cast.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="If not UTF-8, UTF-16 or Windows-1252.")
    ] = None,
    max_megabytes: Annotated[
        float, typer.Option(metavar="N", min=0, help="The most text that one file may hold.")
    ] = MAX_MEGABYTES,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", "-j", metavar="N", min=1, help="The cores to use, if not all."),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
) -> None:
    """Find the animate chains and the characters of stories.

    Reads text, Markdown, HTML, EPUB, DOCX and TEI, and your own chains in JSON or CoNLL-U.

    \b
    Examples:
      chainanimacy analyze story.txt
      chainanimacy analyze novel.epub --output report.html
      chainanimacy analyze story.txt --table mentions --output story.csv
      chainanimacy analyze tales/ --output results/ --jobs 4
      cat story.txt | chainanimacy analyze --format jsonl
    """
    from chainanimacy.readers.files import SUFFIXES

    if not paths and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("give a story to read, as in `chainanimacy analyze story.txt`")
    paths = paths or [STDIN]
    destination = Destination.choose(output, format, table, paths)
    sources = find_sources(paths, SUFFIXES, destination)
    also_read = [cast] if cast else []
    if cast:
        from chainanimacy.characters.cast_file import read_cast_file

        read_cast_file(cast)  # a mistake in it is told once, and before any work
    kept: list[Analysis] = []
    if write_cast:
        if len(sources.files) > 1 or destination.is_folder:
            raise InputError("--write-cast describes one story; give one file, and no folder")
        protect([sources.files[0].path, *also_read], [write_cast])
    analyst = Analyst(engine.value, model, encoding, max_megabytes, everyone, cast)
    dispatcher = Dispatcher(jobs, scheduler, uses_torch=engine == Engine.STANZA)
    Delivery(sources, analyst, dispatcher, destination, also_read).run(kept if write_cast else None)
    if write_cast:
        _write_cast_file(write_cast, kept)


def _write_cast_file(path: Path, analyses: list[Analysis]) -> None:
    from chainanimacy.characters.cast_file import to_cast_file

    if len(analyses) != 1:
        raise InputError(f"{path}: a cast file describes one story, and there are {len(analyses)}")
    content = to_utf8(to_cast_file(analyses[0]))
    if path.exists() and path.read_bytes() not in (b"", content):
        raise InputError(f"{path}: exists and may hold your edits; remove it, or use another name")
    with replacing(path) as scratch:
        scratch.write_bytes(content)
