"""Writes a file or a folder whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL_PREFIX = ".partial-"


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path for a new file or folder. It becomes `target` only if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=PARTIAL_PREFIX, dir=target.parent) as scratch:
        new, old = Path(scratch, "new", target.name), Path(scratch, "old")
        new.parent.mkdir()
        yield new
        # A folder cannot be renamed over another, so the old one steps aside first.
        if new.is_dir() and target.is_dir():
            target.rename(old)
        try:
            new.replace(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)
