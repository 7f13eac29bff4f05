"""Chooses the reader for a file. Each reader is imported only when a file needs it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import IO, TYPE_CHECKING

from chainanimacy.document import Document
from chainanimacy.errors import InputError
from chainanimacy.readers.decoding import decode
from chainanimacy.readers.json_chains import read_json
from chainanimacy.readers.language import check_english
from chainanimacy.readers.size import MAX_MEGABYTES, check_size
from chainanimacy.readers.text import from_text

if TYPE_CHECKING:
    from chainanimacy.readers.markup import Transcript

_FORMATS = {
    **dict.fromkeys([".txt", ".text"], "text"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".xml", ".tei"], "xml"),
    **dict.fromkeys([".json", ".jsonl", ".ndjson"], "json"),
    **dict.fromkeys([".epub", ".docx"], "archive"),
    **dict.fromkeys([".conll", ".gold_conll", ".v4_gold_conll", ".v4_auto_conll"], "conll"),
    ".conllu": "conllu",
}
SUFFIXES = frozenset(_FORMATS)

# For standard input and unknown suffixes.
_OPENINGS = {
    "html": re.compile(r"\s*(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)*+<(?:!doctype\s+)?html\b", re.I),
    "xml": re.compile(r"\s*<(?:\?xml|TEI|teiCorpus)\b"),
    "json": re.compile(r'\s*(?:\[\s*)?\{\s*"'),
    "conll": re.compile(r"\s*#\s?begin document"),
    "conllu": re.compile(r"\s*(?:#.*\n)*+1(?:-\d)?(?:\t[^\t\n]+){9}\n"),
}
_ZIP = b"PK\x03\x04"
_CHUNK = 1 << 20


def read_documents(
    path: Path, encoding: str | None = None, max_megabytes: float = MAX_MEGABYTES
) -> Iterator[Document]:
    """Each document in a file."""
    try:
        with path.open("rb") as file:
            # Pictures may make an archive far larger than its text, so it is never read whole.
            if file.seekable() and file.peek(len(_ZIP)).startswith(_ZIP):
                yield _read_archive(file, str(path), max_megabytes)
                return
            data = bytearray()
            while chunk := file.read(_CHUNK):
                data += chunk
                check_size(len(data), str(path), max_megabytes)
    except OSError as error:
        cause = (error.strerror or "input error").lower()
        raise InputError(f"{path}: {cause}; check the path and its permissions") from None
    yield from read_bytes(bytes(data), str(path), encoding, max_megabytes)


def read_bytes(
    data: bytes, source: str, encoding: str | None = None, max_megabytes: float = MAX_MEGABYTES
) -> Iterator[Document]:
    """Each document in a file's contents. `source` names it, and its suffix gives the format."""
    suffix = Path(source).suffix.lower()
    kind = "conll" if suffix.endswith("_conll") else _FORMATS.get(suffix)
    if data.startswith(_ZIP):
        yield _read_archive(BytesIO(data), source, max_megabytes)
        return
    check_size(len(data), source, max_megabytes)
    text = decode(data, source, encoding)
    if kind in (None, "xml"):
        kind = next((name for name, start in _OPENINGS.items() if start.match(text)), kind)
    if kind in (None, "text") or not text.strip():
        yield from_text(text, None, source, max_megabytes)
    elif kind == "archive":
        raise InputError(f"{source}: is not the archive that a {suffix} file is; check its suffix")
    elif kind == "json":
        yield from read_json(text, source, max_megabytes)
    elif kind in ("conll", "conllu"):
        yield from _read_columns(text, source, kind)
    else:
        yield from _read_markup(text, source, kind, max_megabytes)


def _read_columns(text: str, source: str, kind: str) -> Iterator[Document]:
    from chainanimacy.readers.conll2012 import read_conll2012
    from chainanimacy.readers.conllu import read_conllu

    for item in read_conllu(text, source) if kind == "conllu" else read_conll2012(text, source):
        check_english(item.document.text, source)
        yield item.document


def _read_markup(text: str, source: str, kind: str, max_megabytes: float) -> Iterator[Document]:
    from chainanimacy.readers.html import read_html
    from chainanimacy.readers.markdown import read_markdown
    from chainanimacy.readers.tei import read_tei

    if kind == "xml":
        works = list(read_tei(text, source))
    else:
        works = [read_html(text, source) if kind == "html" else read_markdown(text, source)]
    for number, work in enumerate(works, 1):
        yield _document(work, f"{source}:{number}" if len(works) > 1 else source, max_megabytes)


def _read_archive(file: IO[bytes], source: str, max_megabytes: float) -> Document:
    from chainanimacy.readers.archive import Archive
    from chainanimacy.readers.docx import MAIN_PART, read_docx
    from chainanimacy.readers.epub import CONTAINER, read_epub

    archive = Archive(file, source, max_megabytes)
    if CONTAINER in archive.names:
        return _document(read_epub(archive), source, max_megabytes)
    if any(map(MAIN_PART.fullmatch, archive.names)):
        return _document(read_docx(archive), source, max_megabytes)
    raise InputError(f"{source}: is a binary archive but no EPUB or DOCX; unpack or convert it")


def _document(transcript: Transcript, source: str, max_megabytes: float) -> Document:
    document = from_text(transcript.text(), None, source, max_megabytes)
    document.chapters = transcript.chapters
    return document
