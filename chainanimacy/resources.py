"""Where the files that ship with the package lie, and how many cores there are to use."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent

DATA = _PACKAGE / "data"
ANNOTATOR = DATA / "annotator"
MODELS = DATA / "models"
# A wheel carries the repository's corpora/ inside the package.
CORPORA = DATA / "corpora" if (DATA / "corpora").is_dir() else _PACKAGE.parent / "corpora"

CASTS = "casts.csv"  # the table of all the casts in a folder of results


def usable_cores() -> int:
    """The cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
