"""Where the files that ship with the package lie, and the use of the machine."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PACKAGE = Path(__file__).parent

DATA = _PACKAGE / "data"
ANNOTATOR = DATA / "annotator"
MODELS = DATA / "models"
# A wheel carries the repository's corpora/ inside the package.
CORPORA = DATA / "corpora" if (DATA / "corpora").is_dir() else _PACKAGE.parent / "corpora"

CASTS = "casts.csv"  # the table of all the casts in a folder of results


@contextmanager
def collector_paused() -> Iterator[None]:
    """A book is a million objects with no cycles, and rescanning them takes a tenth of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def usable_cores() -> int:
    """The cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
