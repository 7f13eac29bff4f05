"""A folder of results: one for each file, a table of all the casts, and the ledger."""

import os
import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from chainanimacy.atomic import PARTIAL_PREFIX, replacing
from chainanimacy.batch.jobs import AllFailed, Outcome, Targets
from chainanimacy.batch.ledger import LEDGER
from chainanimacy.batch.sources import Sources, is_stream
from chainanimacy.errors import InputError
from chainanimacy.resources import CASTS
from chainanimacy.writers.formats import Style, Table, to_utf8


class ResultFolder:
    """Mirrors the sources' folders. A result keeps its file's whole name, so none can clash."""

    def __init__(self, folder: Path, sources: Sources, styles: Sequence[Style]) -> None:
        if any(given.resolve() == folder.resolve() for given in sources.folders):
            raise InputError(f"{folder}: is also an input; give the results their own folder")
        for source in sources.files:
            if is_stream(source.path):
                raise InputError(f"{source.path}: a pipe has no name to give a result in {folder}")
        self.ledger, self.casts = folder / LEDGER, folder / CASTS
        if self.casts.exists() and not self.ledger.is_dir():
            raise InputError(
                f"{self.casts}: is not from an earlier run, and would be lost; move it"
            )
        base = os.path.commonpath([_absolute(source.root) for source in sources.files])
        names = {_absolute(path).relative_to(base): path for path, _ in sources.files}
        self.targets = {
            path: Targets(
                self.ledger,
                self.ledger / f"{name}.{styles[0].format}.done",
                {folder / f"{name}{style.extension}": style for style in styles},
            )
            for name, path in names.items()
        }

    def files(self) -> list[Path]:
        """Every file that a run writes."""
        written = [path for t in self.targets.values() for path in (t.entry, *t.results)]
        return [self.casts, *written]

    def collect(self, outcomes: Iterable[Outcome]) -> None:
        """Write the table of casts as the outcomes come, and then tidy up."""
        from chainanimacy.writers.csv import to_csv

        self.ledger.mkdir(parents=True, exist_ok=True)
        succeeded = False
        with suppress(AllFailed), replacing(self.casts) as scratch, scratch.open("wb") as stream:
            stream.write(to_utf8(to_csv([], Table.CHARACTERS)))
            for outcome in outcomes:
                stream.write(to_utf8(outcome.cast))
                succeeded = succeeded or not outcome.failure
            if not succeeded:
                raise AllFailed
        self._sweep()

    def _sweep(self) -> None:
        """Remove what killed processes were writing, in this run or an earlier one."""
        for parent in {path.parent for path in self.files()}:
            for partial in parent.glob(f"{PARTIAL_PREFIX}*"):
                # A user's own folder of a like name holds something other than `replacing` leaves.
                if partial.is_dir() and {path.name for path in partial.glob("*")} <= {"new"}:
                    shutil.rmtree(partial, ignore_errors=True)


def _absolute(path: Path) -> Path:
    """With no "..", and with links left alone: a link's result takes the link's name."""
    return Path(os.path.normpath(path.absolute()))
