"""The job for one file. It is the same in the command's own process, in a worker and on Dask."""

import warnings
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from chainanimacy.analysis import Analysis
from chainanimacy.atomic import replacing
from chainanimacy.batch.ledger import Entry, digest
from chainanimacy.batch.producers import Producer
from chainanimacy.batch.sources import STDIN, STDIN_NAME
from chainanimacy.document import Progress
from chainanimacy.errors import ChainAnimacyError, ChainAnimacyWarning, ModelError
from chainanimacy.writers.formats import Style, Table


class AllFailed(Exception):
    """There is nothing to write, so an earlier output must stay as it is."""


@dataclass
class Outcome:
    """What came of a job."""

    analyses: list[Analysis] = field(default_factory=list)  # unless they went to a folder
    cast: str = ""  # rows of CSV, if they did
    skipped: bool = False
    failure: str = ""
    warnings: list[str] = field(default_factory=list)


class Targets(NamedTuple):
    """Where a job writes, in a folder of results."""

    ledger: Path
    entry: Path
    results: dict[Path, Style]


@dataclass(frozen=True)
class Job:
    """Gets a file's results, and either writes them to its targets or hands them back."""

    path: Path
    producer: Producer
    fingerprint: str = ""  # the producer's, where results are kept or made elsewhere
    targets: Targets | None = None
    keep_parse: bool = False

    def run(self, threads: int, progress: Progress | None = None) -> Outcome:
        """Only a ModelError is raised, as it would fail every other file too."""
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", ChainAnimacyWarning)
            try:
                if self.targets:
                    outcome = self._write(self.targets, threads, progress)
                else:
                    outcome = Outcome(self._analyses(threads, progress))
            except ModelError:
                raise
            except Exception as error:
                outcome = self.failed(describe(error))
        outcome.warnings = list(dict.fromkeys(self._named(str(w.message)) for w in caught))
        return outcome

    def failed(self, cause: str) -> Outcome:
        """The outcome of a failure."""
        return Outcome(failure=self._named(cause))

    def _named(self, message: str) -> str:
        name = STDIN_NAME if self.path == STDIN else str(self.path)
        return message if message.startswith(name) else f"{name}: {message}"

    def _analyses(self, threads: int, progress: Progress | None) -> list[Analysis]:
        results = self.producer.results(self.path, threads, self.fingerprint, progress)
        # The parse is most of a result's size, and only CoNLL-U needs it.
        return [result if self.keep_parse else replace(result, words=[]) for result in results]

    def _write(self, targets: Targets, threads: int, progress: Progress | None) -> Outcome:
        from chainanimacy.writers.csv import to_csv

        content = digest(self.path)
        entry = Entry(targets.entry, self.path, content, self.fingerprint, tuple(targets.results))
        if (cast := entry.finished_cast()) is not None:
            return Outcome(cast=cast, skipped=True)
        analyses = self._analyses(threads, progress)
        entry.keep_edited()
        for target, style in targets.results.items():
            with replacing(target) as scratch, scratch.open("wb") as stream:
                style.write(analyses, stream)
        cast = to_csv(analyses, Table.CHARACTERS, header=False)
        entry.save(cast)
        return Outcome(cast=cast)


def describe(error: Exception) -> str:
    """An error's cause, in a line."""
    if isinstance(error, ChainAnimacyError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        path = error.filename2 or error.filename
        return f"{path}: {error.strerror}" if path else error.strerror
    if isinstance(error, MemoryError):
        return "ran out of memory; use fewer --jobs, or split the file"
    return f"failed unexpectedly ({error!r}); please report this as a bug"
