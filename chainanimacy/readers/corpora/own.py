"""A user's own corpus: corrected results, Story Workbench XML, or CoNLL with a table of labels."""

from collections.abc import Iterator
from pathlib import Path

from chainanimacy.document import Document, LabelledDocument, Mention
from chainanimacy.errors import CorpusError
from chainanimacy.readers.corpora.labelled_conll import is_conll, read_labelled_conll
from chainanimacy.readers.corpora.propplearner import read_story_workbench
from chainanimacy.readers.results import load
from chainanimacy.resources import CASTS


def read_own_corpus(path: Path) -> list[LabelledDocument]:
    """The documents of one file, or of all the files under a folder. Formats may be mixed."""
    files = _visible_files(path) if path.is_dir() else [path]
    documents: list[LabelledDocument] = []
    try:
        for file in files:
            if file.suffix.lower() in (".json", ".jsonl"):
                documents += _read_results(file)
            elif file.suffix.lower() in (".sty", ".xml"):
                documents.append(read_story_workbench(file))
        if conll := [file for file in files if is_conll(file)]:
            documents += read_labelled_conll(conll, _label_tables(path, files))
    except OSError as error:
        raise CorpusError(
            f"{error.filename}: cannot be read ({error.strerror}); check its permissions"
        ) from error
    if not documents:
        raise CorpusError(
            f"{path}: holds no labelled documents; give corrected .json or .jsonl results, "
            "ProppLearner's .sty files, or CoNLL files with a labels.csv"
        )
    return documents


def _visible_files(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts)
    ]


def _label_tables(path: Path, files: list[Path]) -> list[Path]:
    if path.is_dir():
        return [file for file in files if file.suffix.lower() == ".csv" and file.name != CASTS]
    beside = (path.with_suffix(".csv"), path.with_name("labels.csv"))
    return [table for table in beside if table.is_file()][:1]


def _read_results(path: Path) -> Iterator[LabelledDocument]:
    for result in load(path):
        chains = [chain for chain in result.chains if chain.mentions]
        mentions = [[Mention(m.start, m.end, m.pieces) for m in c.mentions] for c in chains]
        document = Document(result.text, result.source or path.stem, mentions)
        yield LabelledDocument(document, [chain.animate for chain in chains])
