"""`chainanimacy experiment cross-corpus`."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from chainanimacy.cli.options import CorporaArgument, DataOption, FoldsOption, SeedOption
from chainanimacy.cli.progress import progress_bar
from chainanimacy.errors import InputError

app = typer.Typer()


@app.command(
    epilog="Example: chainanimacy experiment cross-corpus propplearner gum litbank --output grid"
)
def cross_corpus(
    corpora: CorporaArgument,
    output: Annotated[Path, typer.Option(metavar="DIR", help="Gets the tables and plots.")],
    data: DataOption = None,
    folds: FoldsOption = 10,
    seed: SeedOption = 0,
) -> None:
    """Train on each corpus and on all together, and test on each and on all together."""
    from chainanimacy.experiments.cross_corpus import run, tables

    try:
        # Find out now, and not after minutes of work, whether the folder can be written.
        nearest = next(path for path in (output, *output.absolute().parents) if path.exists())
        tempfile.TemporaryFile(dir=nearest).close()
        outcome = run.cross_corpus(corpora, data, folds=folds, seed=seed, stages=progress_bar)
        run.write_outcome(outcome, output)
    except OSError as error:
        raise InputError(
            f"{output}: cannot write the results ({error.strerror}); choose another --output"
        ) from error
    print(f"F1 of animate chains\n{tables.f1_grid(outcome.results, 'chain').round(3).to_string()}")
    print(f"Wrote {output}")
