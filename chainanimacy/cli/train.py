"""`chainanimacy train`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from chainanimacy.cli.options import CorporaArgument, DataOption, FoldsOption, SeedOption
from chainanimacy.cli.progress import progress_bar

app = typer.Typer()


class RecipeName(StrEnum):
    """Which rules and features to use."""

    DEFAULT = "default"
    PAPER = "paper"


@app.command(epilog="Example: chainanimacy train gum litbank corrected/ --output my-model")
def train(
    corpora: CorporaArgument,
    output: Annotated[Path, typer.Option(metavar="DIR", help="The model folder to write.")],
    data: DataOption = None,
    recipe: Annotated[RecipeName, typer.Option(help="Rules and features.")] = RecipeName.DEFAULT,
    folds: FoldsOption = 5,
    seed: SeedOption = 0,
    with_test: Annotated[
        bool, typer.Option("--with-test", help="Also fit on the public corpora's test parts.")
    ] = False,
) -> None:
    """Fit a model on labelled corpora, for `--model DIR`, and print cross-validated scores."""
    from chainanimacy.training.user_model import train_model

    record = train_model(
        *(corpora, output, data),
        recipe=recipe.value,
        folds=folds,
        seed=seed,
        with_test=with_test,
        stages=progress_bar,
    )
    sizes = ", ".join(f"{name} ({len(sources)})" for name, sources in record["corpora"].items())
    print(f"Cross-validated in {folds} folds of documents: {sizes}")
    print("level    precision  recall     F1  95% interval  kappa")
    for row in record["scores"]:
        print(
            f"{row['level']:<8}{row['precision']:>10.3f}{row['recall']:>8.3f}{row['f1']:>7.3f}"
            f"   {row['f1_low']:.3f}-{row['f1_high']:.3f}{row['kappa']:>7.3f}"
        )
    print(f"Wrote {output}")
