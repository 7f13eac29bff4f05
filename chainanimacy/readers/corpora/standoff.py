"""The project's stand-off labels over public texts. They are model-labelled.

Every animate referent is labelled, and a few inanimate ones, whose type is "prop".
"""

import hashlib
import io
import json
import zipfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from chainanimacy.document import Document, LabelledDocument, Mention, Quotation
from chainanimacy.resources import CORPORA

PROP = "prop"

Row = dict[str, Any]


def read_tales(data: Path, split: str) -> list[LabelledDocument]:
    """FairytaleQA's train, dev or test part, or "second": the tales that were labelled again."""

    def tale(row: Row) -> tuple[str, str]:
        return row["tale"], (data / "fairytales" / f"{row['tale']}.txt").read_text(encoding="utf-8")

    return list(_labelled("tales", split, tale))


def read_novels(data: Path, split: str) -> list[LabelledDocument]:
    """Passages of the books in NLTK's Gutenberg selection."""

    @cache
    def book(name: str) -> str:
        with zipfile.ZipFile(data / "nltk_data" / "corpora" / "gutenberg.zip") as archive:
            return io.TextIOWrapper(archive.open(f"gutenberg/{name}.txt"), "latin-1").read()

    def passage(row: Row) -> tuple[str, str]:
        return f"{row['book']}:{row['start']}", book(row["book"])[row["start"] : row["end"]]

    return list(_labelled("novels", split, passage))


def _labelled(
    corpus: str, split: str, find: Callable[[Row], tuple[str, str]]
) -> Iterator[LabelledDocument]:
    """`find` gives the name and the text of a row of labels."""
    for line in (CORPORA / corpus / f"{split}.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        name, text = find(row)
        if hashlib.sha256(text.encode()).hexdigest() != row["sha256"]:
            raise ValueError(f"{name} is not the text that was labelled")
        chains = [[Mention(*span) for span in chain["mentions"]] for chain in row["chains"]]
        kinds = [chain["kind"] for chain in row["chains"]]
        quotations = [Quotation(*quotation) for quotation in row["quotations"]]
        document = Document(text, name, chains, quotations=quotations)
        yield LabelledDocument(document, [kind != PROP for kind in kinds], kinds)
