"""The two ways from a file to its results: analysing a story, and loading saved results."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from chainanimacy.analysis import Analysis
from chainanimacy.batch.ledger import digest
from chainanimacy.batch.sources import STDIN, STDIN_NAME
from chainanimacy.document import Document, Progress
from chainanimacy.readers.size import check_size
from chainanimacy.resources import ANNOTATOR, MODELS

if TYPE_CHECKING:
    from chainanimacy.pipeline import Detector


@dataclass(frozen=True)
class Analyst:
    """Analyses stories. It holds only the options, so it is cheap to send to a worker."""

    engine: str
    model: str
    encoding: str | None
    max_megabytes: float
    everyone: bool
    cast: Path | None

    def results(
        self, path: Path, threads: int, fingerprint: str, progress: Progress | None
    ) -> Iterator[Analysis]:
        """The result of each document in a file."""
        for document in self._documents(path):
            detector = _detector(self.engine, self.model, threads, fingerprint)
            yield detector.analyze(
                document, cast=self.cast, everyone=self.everyone, progress=progress
            )

    def fingerprint(self) -> str:
        """Differs whenever the results of the same file might. Names and dates play no part."""
        from importlib.metadata import version

        shipped = {folder.name: folder for folder in MODELS.iterdir()}
        folder = shipped.get(self.model, Path(self.model))
        files = [folder / "model.json", *folder.glob("*.npz"), *folder.glob("annotator/*")]
        facts = [
            versions(),
            sorted(digest(file) for file in files if file.is_file()),
            self.engine if self.engine == "builtin" else version(self.engine),
            self.encoding,
            self.everyone,
            self.cast and digest(self.cast),
        ]
        return json.dumps(facts)

    def _documents(self, path: Path) -> Iterator[Document]:
        from chainanimacy.readers.files import read_bytes, read_documents

        if path != STDIN:
            return read_documents(path, self.encoding, self.max_megabytes)
        data = bytearray()
        for chunk in iter(partial(sys.stdin.buffer.read, 1 << 20), b""):
            data += chunk
            check_size(len(data), STDIN_NAME, self.max_megabytes)
        return read_bytes(bytes(data), STDIN_NAME, self.encoding, self.max_megabytes)


@dataclass(frozen=True)
class Converter:
    """Loads saved results, with no model."""

    def results(
        self, path: Path, threads: int, fingerprint: str, progress: Progress | None
    ) -> Iterator[Analysis]:
        """The results saved in a file."""
        from chainanimacy.readers.results import load, load_bytes

        yield from load_bytes(sys.stdin.buffer.read(), STDIN_NAME) if path == STDIN else load(path)

    def fingerprint(self) -> str:
        """Differs whenever the writers might."""
        return versions()


Producer = Analyst | Converter


def versions() -> str:
    """The package's version, and those of the models that ship in it."""
    from importlib.metadata import version

    # The manifest holds the graphs' digest, and the weights that choose among chains.
    annotator = digest(ANNOTATOR / "manifest.json")[:12]
    default = digest(MODELS / "default" / "svm.npz")[:12]
    return (
        f"chainanimacy {version('chainanimacy')} (model default {default}, annotator {annotator})"
    )


@lru_cache(maxsize=1)
def _detector(engine: str, model: str, threads: int, fingerprint: str) -> "Detector":
    """Loaded once a process. A Dask worker outlives a run, so a changed model must load anew."""
    from chainanimacy.pipeline import Detector

    return Detector(engine, model, threads=threads)
