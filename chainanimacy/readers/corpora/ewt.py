"""The English Web Treebank, which has syntax and no chains."""

from pathlib import Path

from chainanimacy.document import LabelledDocument
from chainanimacy.readers.conllu import read_conllu


def read_ewt(data: Path, split: str) -> list[LabelledDocument]:
    """The train, dev or test part."""
    names = (data / "ewt" / "file-lists" / f"files.{split}").read_text(encoding="utf-8").split()
    return [
        LabelledDocument(read.document, [])
        for name in names
        for read in read_conllu((data / "ewt" / "sources" / name).read_text(encoding="utf-8"), name)
    ]
