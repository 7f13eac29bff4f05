"""Finds a corpus by its name."""

from pathlib import Path

from chainanimacy.document import LabelledDocument
from chainanimacy.readers.corpora.contrast import read_contrast
from chainanimacy.readers.corpora.gum import read_gum
from chainanimacy.readers.corpora.litbank import read_litbank
from chainanimacy.readers.corpora.propplearner import read_propplearner
from chainanimacy.readers.corpora.tales import read_tales


def load_corpus(corpus: str, data: Path | None, split: str) -> list[LabelledDocument]:
    """One part of a corpus. ProppLearner is all "test"."""
    assert data is not None
    if corpus == "propplearner":
        return read_propplearner(data) if split == "test" else []
    if corpus == "contrast":
        return read_contrast(split)
    return {"gum": read_gum, "litbank": read_litbank, "tales": read_tales}[corpus](data, split)
