"""The `chainanimacy` command."""

import sys

import typer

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
from chainanimacy.errors import ChainAnimacyError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for module in (analyze, convert, evaluate, train, train_annotator):
    app.add_typer(module.app)
app.add_typer(corpora.app, name="corpora", help="List and download the public corpora.")
experiment = typer.Typer(no_args_is_help=True, help="Rerun the experiments of the two papers.")
for module in (cross_corpus, studies):
    experiment.add_typer(module.app)
app.add_typer(experiment, name="experiment")


@app.callback()
def main() -> None:
    """Tell who and what in an English story is animate."""


def run() -> None:
    """Run the command. An error that the user can mend is one line, with no traceback."""
    try:
        app()
    except ChainAnimacyError as error:
        sys.exit(f"chainanimacy: {error}")
