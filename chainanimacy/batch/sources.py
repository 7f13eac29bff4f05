"""Turns the paths that a user gives into the files to read."""

import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from chainanimacy.batch.ledger import LEDGER
from chainanimacy.errors import InputError
from chainanimacy.resources import CASTS

STDIN, STDIN_NAME = Path("-"), "<stdin>"
# Hidden files, and the locks that Word keeps beside an open document.
_IGNORED = (".", "~$")


class Source(NamedTuple):
    """A file to read, and the folder that it was given by or lies in."""

    path: Path
    root: Path


@dataclass
class Sources:
    """What some paths hold."""

    files: list[Source] = field(default_factory=list)
    folders: list[Path] = field(default_factory=list)
    passed_over: list[Path] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def add(self, path: Path, suffixes: Collection[str], output: Path | None) -> None:
        """Take a file whatever its name, or a folder's files that have one of the suffixes."""
        if path == STDIN or not os.path.isdir(path):  # noqa: PTH112 (it never raises)
            self.files.append(Source(path, path.parent))
            return
        self.folders.append(path)
        before = len(self.files) + len(self.failures)
        self._walk(path, suffixes, output and output.resolve())
        if len(self.files) + len(self.failures) == before:
            kinds = " ".join(sorted(suffixes))
            self.failures.append(f"{path}: holds no file to read; these kinds are read: {kinds}")

    def _walk(self, root: Path, suffixes: Collection[str], output: Path | None) -> None:
        for parent, folders, names in os.walk(root, onerror=self._unreadable):
            below = [Path(parent, name) for name in sorted(folders) if name[0] != "."]
            self.passed_over += filter(os.path.islink, below)
            folders[:] = [folder.name for folder in below if not _holds_results(folder, output)]
            present = set(names)
            for path in (Path(parent, n) for n in sorted(names) if not n.startswith(_IGNORED)):
                # "tale.txt.jsonl" beside "tale.txt" is its result, and no second story.
                is_result = path.stem in present and Path(path.stem).suffix.lower() in suffixes
                if path.suffix.lower() in suffixes and not (is_stream(path) or is_result):
                    self.files.append(Source(path, root))
                elif path.name != CASTS:
                    self.passed_over.append(path)

    def _unreadable(self, error: OSError) -> None:
        self.failures.append(f"{error.filename}: cannot be listed ({error.strerror})")


def _holds_results(folder: Path, output: Path | None) -> bool:
    return folder.resolve() == output or os.path.isdir(folder / LEDGER)  # noqa: PTH112


def is_stream(path: Path) -> bool:
    """Whether it is standard input, a pipe or a device, which only this process can use."""
    return path == STDIN or (os.path.exists(path) and not (path.is_file() or path.is_dir()))  # noqa: PTH110


def identity(file: Path | int) -> tuple[int, int] | None:
    """The same for every name and descriptor of one file, and None if there is no such file."""
    try:
        status = os.stat(file)  # noqa: PTH116 (it takes descriptors)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def protect(inputs: Iterable[Path], outputs: Iterable[Path]) -> None:
    """Refuse to go on if an output is an input, by whatever name or link."""
    taken = {identity(0 if path == STDIN else path) for path in inputs} - {None}
    for output in outputs:
        if identity(output) in taken and not is_stream(output):
            raise InputError(f"{output}: is also an input and would be lost; write somewhere else")
