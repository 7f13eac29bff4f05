"""Finds a corpus by its name or its path."""

from collections.abc import Callable
from pathlib import Path
from zipfile import BadZipFile

from chainanimacy.document import LabelledDocument
from chainanimacy.errors import CorpusError
from chainanimacy.readers.corpora.gum import read_gum
from chainanimacy.readers.corpora.litbank import read_litbank
from chainanimacy.readers.corpora.manifests import (
    download_command,
    manifest_names,
    read_manifest,
    require,
)
from chainanimacy.readers.corpora.own import read_own_corpus
from chainanimacy.readers.corpora.propplearner import read_propplearner
from chainanimacy.readers.corpora.standoff import read_novels, read_tales
from chainanimacy.readers.corpora.written import read_written

READERS: dict[str, Callable[[Path, str], list[LabelledDocument]]] = {
    "propplearner": lambda data, split: read_propplearner(data),
    "gum": read_gum,
    "litbank": read_litbank,
    "tales": read_tales,
    "novels": read_novels,
    "stories": lambda data, split: read_written("stories", split),
    "contrast": lambda data, split: read_written("contrast", split),
}


def load_corpus(corpus: str, data: Path | None, split: str) -> list[LabelledDocument]:
    """One part of a corpus, which may be empty. ProppLearner and a path are all "test"."""
    if corpus not in READERS:
        return read_own_corpus(_own_path(corpus)) if split == "test" else []
    root = require(corpus, data)
    if split not in read_manifest(corpus).splits:
        return []
    try:
        return READERS[corpus](root, split)
    except (OSError, ValueError, LookupError, BadZipFile) as error:
        raise CorpusError(
            f"{corpus}: a file in {root} is damaged ({error}); "
            f"run `{download_command(corpus, data)}`"
        ) from error


def _own_path(corpus: str) -> Path:
    if corpus and Path(corpus).exists():
        return Path(corpus)
    cause = "has no labelled chains" if corpus in manifest_names() else "no such corpus or path"
    raise CorpusError(f"{corpus}: {cause}; give {', '.join(READERS)}, or a path to your own")
