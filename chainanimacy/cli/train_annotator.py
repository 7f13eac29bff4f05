"""`chainanimacy train-annotator`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from chainanimacy.cli.options import DataOption
from chainanimacy.errors import ModelError

app = typer.Typer()


@app.command(epilog="Example: chainanimacy train-annotator --output runs/first")
def train_annotator(
    output: Annotated[
        Path, typer.Option(metavar="DIR", help="Gets the export, and a checkpoint to resume.")
    ],
    data: DataOption = None,
    epochs: Annotated[int, typer.Option(min=1)] = 16,
    seed: int = 0,
) -> None:
    """Train the built-in annotator and export it as int8 ONNX. Needs the train extra."""
    from chainanimacy.readers.corpora.manifests import require

    try:
        from chainanimacy.training.annotator import run
    except ModuleNotFoundError as error:
        raise ModelError(
            f'training the annotator needs {error.name}; run: pip install "chainanimacy[train]"'
        ) from error
    roots = [require(corpus, data) for corpus in ("gum", "ewt", "litbank", "tales", "novels")]
    logging.basicConfig(format="%(message)s")
    logging.getLogger("chainanimacy").setLevel(logging.INFO)
    run.train_annotator(roots[0], output, epochs, seed)
