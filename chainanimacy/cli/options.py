"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Engine(StrEnum):
    """What finds the chains."""

    BUILTIN = "builtin"
    STANZA = "stanza"


EngineOption = Annotated[Engine, typer.Option(help="What finds the chains.")]
ModelOption = Annotated[
    str, typer.Option(metavar="default|paper|DIR", help="The model that labels the chains.")
]
DataOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The corpora's folder, if not that of `corpora download`."),
]
CorporaArgument = Annotated[
    list[str],
    typer.Argument(metavar="CORPUS...", help="propplearner, gum, litbank, tales or a path."),
]
SeedOption = Annotated[int, typer.Option(min=0, help="The same seed gives the same files.")]
FoldsOption = Annotated[int, typer.Option(min=2, help="Folds of cross-validation, by document.")]
