"""`chainanimacy convert`."""

from pathlib import Path
from typing import Annotated

import typer

from chainanimacy.batch.dispatch import Dispatcher
from chainanimacy.batch.producers import Converter
from chainanimacy.cli.delivery import Delivery, find_sources
from chainanimacy.cli.destination import Destination, FormatOption, OutputOption, TableOption

app = typer.Typer()


@app.command()
def convert(
    results: Annotated[
        list[Path],
        typer.Argument(
            metavar="RESULT", readable=False, help="Saved JSON results, or folders of them."
        ),
    ],
    format: FormatOption = None,
    output: OutputOption = None,
    table: TableOption = None,
) -> None:
    """Write saved results in another format, with no new analysis.

    \b
    Examples:
      chainanimacy convert story.jsonl --output report.html
      chainanimacy convert results/ --output mentions.csv
    """
    destination = Destination.choose(output, format, table, results)
    sources = find_sources(results, {".json", ".jsonl"}, destination)
    Delivery(sources, Converter(), Dispatcher(cores=1), destination).run()
