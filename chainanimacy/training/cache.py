"""Keeps annotations on disk, keyed by a document's content and the annotator's version."""

import hashlib
import pickle
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import platformdirs
from joblib import Memory

from chainanimacy.annotators.builtin.engine import BuiltinAnnotator
from chainanimacy.document import Document, Progress
from chainanimacy.resources import ANNOTATOR, DATA

_MOST_BYTES = "1G"
# The code that an annotation depends on. It changes between releases too, in a clone.
_ANNOTATING_CODE = ("document.py", "syntax.py", "annotators", "lexicon", "names", "prose")


def annotator_version(folder: Path) -> str:
    """A hash of an annotator's files, of the lexicon, and of the code that runs them."""
    parts = [DATA.parent / name for name in _ANNOTATING_CODE]
    code = [path for part in parts for path in (part, *sorted(part.rglob("*.py")))]
    digest = hashlib.sha256()
    for path in (*sorted(folder.iterdir()), *sorted(DATA.iterdir()), *code):
        if path.is_file():
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def _annotate(key: str, annotator: BuiltinAnnotator, document: Document) -> bytes:
    # joblib's own pickler is pure Python, and far slower on so many small objects.
    return pickle.dumps(annotator.annotate(document))


class AnnotationCache:
    """The built-in annotator, which reads no document twice."""

    def __init__(self, folder: Path = ANNOTATOR) -> None:
        self._annotator, self._version = BuiltinAnnotator(folder), annotator_version(folder)
        location = platformdirs.user_cache_path("chainanimacy", appauthor=False) / "annotations"
        try:
            self._memory = Memory(location, verbose=0)
        except OSError:  # a read-only home costs only time
            self._memory = Memory(None)
        self._cached = self._memory.cache(_annotate, ignore=["annotator", "document"])

    def annotate(
        self, documents: Sequence[Document], progress: Progress | None = None
    ) -> list[Document]:
        """A complete copy of each document."""
        annotated = []
        for done, document in enumerate(documents, 1):
            content = repr((self._version, replace(document, source="")))
            key = hashlib.sha256(content.encode()).hexdigest()
            stored = pickle.loads(self._cached(key, self._annotator, document))
            annotated.append(replace(stored, source=document.source))
            if progress:
                progress(done, len(documents))
        self._memory.reduce_size(_MOST_BYTES)
        return annotated
