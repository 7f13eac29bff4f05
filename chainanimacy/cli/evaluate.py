"""`chainanimacy evaluate`."""

from enum import StrEnum
from typing import Annotated

import typer

from chainanimacy.cli.options import CorporaArgument, DataOption, Engine, EngineOption, ModelOption
from chainanimacy.cli.progress import progress_bar
from chainanimacy.errors import CorpusError

app = typer.Typer()


class Split(StrEnum):
    """A part of a corpus that the annotator was not trained on."""

    TEST = "test"
    DEV = "dev"


@app.command(epilog="Example: chainanimacy evaluate propplearner gum litbank")
def evaluate(
    corpora: CorporaArgument,
    data: DataOption = None,
    engine: EngineOption = Engine.BUILTIN,
    model: ModelOption = "default",
    split: Annotated[Split, typer.Option(help="The part of each corpus to score.")] = Split.TEST,
) -> None:
    """Score a model on labelled corpora, with their chains given and from raw text."""
    from chainanimacy.experiments import evaluation
    from chainanimacy.pipeline import Detector
    from chainanimacy.readers.corpora.catalogue import load_corpus

    loaded = {corpus: load_corpus(corpus, data, split.value) for corpus in corpora}
    for corpus, documents in loaded.items():
        if not any(document.animate for document in documents):
            raise CorpusError(f"{corpus}: has no labelled chains in a {split.value} part")
    detector = Detector(engine.value, model)
    for corpus, documents in loaded.items():
        with progress_bar(corpus) as progress:
            figures = evaluation.evaluate(detector, documents, progress)
        print(f"{corpus} ({split.value}, {len(documents)} documents)")
        for setting, measure, value, count in figures:
            print(f"  {setting:<17}{measure:<32}{value:.3f}  of {count:,}")
