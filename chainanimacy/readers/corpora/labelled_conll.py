"""CoNLL-2012 or CoNLL-U files, with their chains' labels in CSV: document, chain, animate."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from chainanimacy.document import LabelledDocument
from chainanimacy.errors import CorpusError
from chainanimacy.readers.brackets import ConlluDocument
from chainanimacy.readers.conll2012 import read_conll2012
from chainanimacy.readers.conllu import read_conllu
from chainanimacy.readers.decoding import decode

_COLUMNS = ("document", "chain", "animate")
_WORDS = dict.fromkeys(("1", "true", "yes", "animate"), True)
_WORDS |= dict.fromkeys(("0", "false", "no", "inanimate"), False)


class _Label(NamedTuple):
    place: str  # the file and line
    document: str
    chain: str
    animate: bool


def is_conll(path: Path) -> bool:
    """OntoNotes's files end in .gold_conll, .v4_auto_conll and the like."""
    return path.suffix.lower().endswith(("conll", "conllu"))


def read_labelled_conll(files: Sequence[Path], tables: Sequence[Path]) -> list[LabelledDocument]:
    """Every chain needs a label: from a table, or else from CoNLL-U's own `Animacy=` marks."""
    documents = _read_documents(files)
    given: dict[str, dict[str, bool]] = {name: {} for name in documents}
    for place, name, chain, animate in (label for table in tables for label in _labels(table)):
        if name not in documents:
            raise CorpusError(
                f"{place}: a label for an unknown document, {name!r}; "
                f"use names such as {next(iter(documents))!r}"
            )
        if chain not in documents[name].ids:
            raise CorpusError(
                f"{place}: a label for an unknown chain, {chain!r} of {name}; "
                "use the chain's id in the CoNLL file"
            )
        if given[name].setdefault(chain, animate) != animate:
            raise CorpusError(f"{place}: chain {chain} of {name} has both labels; keep one")
    return [_labelled(read, given[name]) for name, read in documents.items()]


def _read_documents(files: Sequence[Path]) -> dict[str, ConlluDocument]:
    documents: dict[str, ConlluDocument] = {}
    for path in files:
        reader = read_conllu if path.suffix.lower() == ".conllu" else read_conll2012
        for read in reader(decode(path.read_bytes(), str(path)), str(path)):
            # A document with no name of its own goes by its file's.
            name = read.document.source = read.document.source.replace(str(path), path.stem)
            if documents.setdefault(name, read) is not read:
                raise CorpusError(f"{path}: a second document is named {name}; rename one")
    return documents


def _labels(table: Path) -> Iterator[_Label]:
    rows = csv.DictReader(io.StringIO(decode(table.read_bytes(), str(table))), restval="")
    try:
        rows.fieldnames = [name.strip().lower() for name in rows.fieldnames or ()]
        if not set(_COLUMNS) <= set(rows.fieldnames):
            raise CorpusError(f"{table}: not a table of labels; give it {','.join(_COLUMNS)}")
        for row in rows:
            place = f"{table}: line {rows.line_num}"
            document, chain, word = (row[column].strip() for column in _COLUMNS)
            if word.lower() in _WORDS:
                yield _Label(place, document, chain, _WORDS[word.lower()])
            elif document or chain or word:
                raise CorpusError(f"{place}: animate is {word!r}; give 1 or 0")
    except csv.Error as error:
        raise CorpusError(f"{table}: line {rows.line_num}: {error}; save it as CSV") from error


def _labelled(read: ConlluDocument, given: dict[str, bool]) -> LabelledDocument:
    document, labels = read.document, []
    for chain, marked, mentions in zip(read.ids, read.animate, document.chains or (), strict=True):
        if (animate := given.get(chain, marked)) is None:
            words = document.text[mentions[0].start : mentions[0].end]
            raise CorpusError(
                f"{document.source}: chain {chain} ({words[:40]!r}) has no label; "
                f"add it to labels.csv, under {','.join(_COLUMNS)}"
            )
        labels.append(animate)
    return LabelledDocument(document, labels)
