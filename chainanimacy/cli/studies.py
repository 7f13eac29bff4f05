"""`experiment nouns` and `experiment pronouns`: the two studies of Orăsan and Evans."""

from pathlib import Path
from typing import Annotated, Any

import typer

from chainanimacy.cli.options import DataOption, SeedOption
from chainanimacy.cli.progress import progress_bar

app = typer.Typer()

OutputOption = Annotated[
    Path, typer.Option(metavar="DIR", file_okay=False, help="The folder for the tables.")
]


@app.command()
def nouns(output: OutputOption, data: DataOption = None, seed: SeedOption = 0) -> None:
    """Score the noun classifiers: ten folds on SemCor, then from SemCor to GUM."""
    from chainanimacy.experiments.nouns.study import run_noun_study

    with progress_bar("Classifying nouns") as progress:
        tables = run_noun_study(data, seed, progress)
    _report(output, tables, shown=("results", "coverage"))


@app.command()
def pronouns(output: OutputOption, data: DataOption = None, seed: SeedOption = 0) -> None:
    """Resolve GUM's pronouns with each animacy filter, and with simulated filters."""
    from chainanimacy.experiments.pronouns.plots import draw_plots
    from chainanimacy.experiments.pronouns.study import run_pronoun_study

    with progress_bar("Resolving pronouns") as progress:
        tables = run_pronoun_study(data, seed, progress)
    _report(output, tables, shown=("results",))
    draw_plots(output, tables)


def _report(output: Path, tables: dict[str, Any], shown: tuple[str, ...]) -> None:
    from chainanimacy.experiments.nouns.tables import write_tables

    printed = (tables[name].to_string(index=False, float_format="%.3f") for name in shown)
    typer.echo("\n\n".join(printed))
    write_tables(output, tables)
