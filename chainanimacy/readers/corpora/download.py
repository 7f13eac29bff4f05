"""Fetches a corpus. A file takes its place only once its checksum is right."""

import csv
import hashlib
import io
import tempfile
import zipfile
import zlib
from collections.abc import Container, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

from chainanimacy.atomic import replacing
from chainanimacy.document import Progress
from chainanimacy.errors import CorpusError
from chainanimacy.readers.corpora.manifests import Checksum, Manifest, Source

_CONNECTIONS = 6


def checksum(path: Path, members: Sequence[str] = ()) -> str:
    """A file's SHA-256. A zip archive's is of its members, so that repacking does not change it."""
    if path.suffix != ".zip":
        return hashlib.sha256(path.read_bytes()).hexdigest()
    digest = hashlib.sha256()
    with zipfile.ZipFile(path) as archive:
        for name in sorted(members or (x for x in archive.namelist() if not x.endswith("/"))):
            digest.update(name.encode() + b"\0" + hashlib.sha256(archive.read(name)).digest())
    return digest.hexdigest()


def is_intact(path: Path, expected: Checksum) -> bool:
    """Whether a file is there, with the right checksum."""
    try:
        return checksum(path, expected.members) == expected.sha256
    except (OSError, KeyError, zipfile.BadZipFile, zlib.error):
        return False


def download(manifest: Manifest, root: Path, progress: Progress, mirror: str | None = None) -> int:
    """Fetch the files that are missing or damaged, and say how many there were.

    `mirror` is the URL of another data folder, to use in place of the original sources.
    """
    wanted = {path for path, expected in manifest.checksums(root) if not is_intact(path, expected)}
    try:
        arrivals = (
            arrival
            for source in manifest.sources
            for arrival in _fetch_source(source, root, wanted, mirror)
        )
        for done, _ in enumerate(arrivals, 1):
            progress(done, len(wanted))
    except OSError as error:
        raise CorpusError(f"{root}: cannot write ({error.strerror}); give --data DIR") from error
    return len(wanted)


def _fetch_source(
    source: Source, root: Path, wanted: Container[Path], mirror: str | None
) -> Iterator[None]:
    """Yields as each file arrives."""
    folder = root / source.folder
    names = [name for name in source.files if folder / name in wanted]
    base = f"{mirror.rstrip('/')}/{source.folder}/" if mirror else source.url

    def fetch(name: str) -> None:
        with replacing(folder / name) as new:
            _retrieve(base + quote(name), new)
            if not is_intact(new, source.checksum(name)):
                raise CorpusError(
                    f"{base}{name}: its checksum is not the manifest's, so it was not kept; "
                    "try again, or give --mirror URL"
                )

    if names and source.sections and not mirror:
        yield from _rebuild_stories(source.url, {folder / n: source.files[n] for n in names})
    else:
        with ThreadPoolExecutor(_CONNECTIONS) as pool:
            yield from pool.map(fetch, names)


def _retrieve(url: str, target: Path) -> None:
    import pooch
    import requests

    try:
        pooch.HTTPDownloader(chunk_size=1 << 16)(url, str(target), None)
    except requests.RequestException as error:
        answer = error.response
        cause = type(error).__name__ if answer is None else f"HTTP {answer.status_code}"
        raise CorpusError(
            f"{url}: cannot be fetched ({cause}); run the command again, or give --mirror URL"
        ) from error


def _rebuild_stories(url: str, wanted: dict[Path, str]) -> Iterator[None]:
    """Join each story's sections. The checksum of the result tells which file it is."""
    with tempfile.TemporaryDirectory() as scratch:
        _retrieve(url, Path(scratch, "archive.zip"))
        try:
            with zipfile.ZipFile(Path(scratch, "archive.zip")) as archive:
                tables = [archive.read(n) for n in archive.namelist() if n.endswith("-story.csv")]
        except (zipfile.BadZipFile, zlib.error) as error:
            raise CorpusError(f"{url}: not a sound zip archive; try again") from error
    stories = {hashlib.sha256(story).hexdigest(): story for story in map(_join_sections, tables)}
    for path, expected in wanted.items():
        if expected in stories:
            with replacing(path) as new:
                new.write_bytes(stories[expected])
            yield None
    if lacking := [path for path, expected in wanted.items() if expected not in stories]:
        raise CorpusError(
            f"{url}: its sections do not give the labelled text of {len(lacking)} stories, such as "
            f"{lacking[0].stem}; give --mirror URL, or --data DIR with a copy of them"
        )


def _join_sections(table: bytes) -> bytes:
    rows = csv.DictReader(io.StringIO(table.decode("utf-8-sig", "replace"), newline=""))
    return ("\n\n".join((row.get("text") or "").strip() for row in rows) + "\n").encode()
