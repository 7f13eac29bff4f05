from collections.abc import Iterator
from pathlib import Path

from chainanimacy.document import Document
from chainanimacy.readers.decoding import decode
from chainanimacy.readers.text import MAX_MEGABYTES, from_text

SUFFIXES = frozenset({".txt"})


def read_documents(
    path: Path, encoding: str | None = None, max_megabytes: float = MAX_MEGABYTES
) -> Iterator[Document]:
    yield from read_bytes(path.read_bytes(), str(path), encoding, max_megabytes)


def read_bytes(
    data: bytes, source: str, encoding: str | None = None, max_megabytes: float = MAX_MEGABYTES
) -> Iterator[Document]:
    yield from_text(decode(data, source, encoding), source=source)
