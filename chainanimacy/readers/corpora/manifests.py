"""What each public corpus is, where it comes from, and whether its files are present."""

import shlex
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import platformdirs

from chainanimacy.errors import CorpusError
from chainanimacy.resources import CORPORA

FORMAT = 1


class Checksum(NamedTuple):
    """A file's SHA-256. A zip archive's covers the named members, or else all of them."""

    sha256: str
    members: Sequence[str] = ()


@dataclass(frozen=True)
class Source:
    """Files from one place. Each is at `url + name`, and belongs at `folder/name`."""

    repository: str
    commit: str
    url: str
    folder: str
    files: dict[str, str]  # each name's SHA-256; for a zip archive, that of what it holds
    # Whether `url` is instead one archive of section tables, from which the files are rebuilt.
    sections: bool = False
    members: dict[str, list[str]] = field(default_factory=dict)  # where only some are used

    def checksum(self, name: str) -> Checksum:
        """What one of the files must match."""
        return Checksum(self.files[name], self.members.get(name, ()))


@dataclass(frozen=True)
class Manifest:
    """One of the TOML files in corpora/."""

    name: str
    title: str
    licence: str
    citation: str
    labels: str
    splits: dict[str, str]
    sources: tuple[Source, ...]

    def checksums(self, root: Path) -> Iterator[tuple[Path, Checksum]]:
        """Where each file belongs under a data folder, and its checksum."""
        for source in self.sources:
            for name in source.files:
                yield root / source.folder / name, source.checksum(name)

    def missing(self, root: Path) -> list[Path]:
        """The files that a data folder lacks."""
        return [path for path, _ in self.checksums(root) if not path.is_file()]


def manifest_names() -> list[str]:
    """Every corpus that has a manifest."""
    return sorted(path.stem for path in CORPORA.glob("*.toml"))


def read_manifest(corpus: str) -> Manifest:
    """The manifest of a corpus, by its name."""
    if corpus not in manifest_names():
        raise CorpusError(f"there is no corpus {corpus!r}; choose {', '.join(manifest_names())}")
    fields = tomllib.loads((CORPORA / f"{corpus}.toml").read_text(encoding="utf-8"))
    if fields.pop("format") != FORMAT:
        raise CorpusError(f"{corpus}: its manifest has another format; reinstall chainanimacy")
    sources = tuple(Source(**source) for source in fields.pop("sources", ()))
    return Manifest(corpus, **fields, sources=sources)


def data_root(data: Path | None) -> Path:
    """The given folder, or else the one that `corpora download` fills."""
    return data or platformdirs.user_data_path("chainanimacy", appauthor=False) / "corpora"


def download_command(corpus: str, data: Path | None) -> str:
    """The command that fetches or repairs a corpus."""
    where = ["--data", str(data)] if data else []
    return shlex.join(["chainanimacy", "corpora", "download", corpus, *where])


def require(corpus: str, data: Path | None) -> Path:
    """The data folder, once it is known to hold every file of the corpus."""
    root = data_root(data)
    if missing := read_manifest(corpus).missing(root):
        others = f" and {len(missing) - 1} more files" if missing[1:] else ""
        raise CorpusError(
            f"{corpus}: cannot find {missing[0]}{others}; run `{download_command(corpus, data)}`"
        )
    return root
