"""Where the files that ship with the package lie."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

DATA = _PACKAGE / "data"
# A wheel carries the repository's corpora/ inside the package.
CORPORA = DATA / "corpora" if (DATA / "corpora").is_dir() else _PACKAGE.parent / "corpora"
