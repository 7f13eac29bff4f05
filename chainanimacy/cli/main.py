"""The `chainanimacy` command."""

import gc
import signal
import sys
import warnings
from typing import Annotated

import typer

from chainanimacy.batch.jobs import describe
from chainanimacy.batch.producers import versions
from chainanimacy.cli import (
    analyze,
    convert,
    corpora,
    cross_corpus,
    evaluate,
    studies,
    train,
    train_annotator,
)
from chainanimacy.cli.messages import say, warn
from chainanimacy.errors import ChainAnimacyError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for module in (analyze, convert, evaluate, train, train_annotator):
    app.add_typer(module.app)
app.add_typer(corpora.app, name="corpora", help="List and download the public corpora.")
experiment = typer.Typer(no_args_is_help=True, help="Rerun the experiments of the two papers.")
for module in (cross_corpus, studies):
    experiment.add_typer(module.app)
app.add_typer(experiment, name="experiment")


def _show_version(asked: bool) -> None:
    if asked:
        print(versions())
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Name the version and model."
        ),
    ] = False,
) -> None:
    """Tell who and what in an English story is animate.

    \b
    Examples:
      chainanimacy analyze story.txt
      chainanimacy analyze novel.epub --output report.html
      chainanimacy analyze --help
    """


def run() -> None:
    """Run the command. An error that the user can mend is one line, with no traceback."""
    warnings.showwarning = warn
    # Leave as on Ctrl-C, with workers stopped and no half-written file.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        app()
    except (ChainAnimacyError, OSError) as error:
        say(describe(error))
        sys.exit(1)
    finally:
        gc.freeze()  # spares Python a last scan of every object as it exits
