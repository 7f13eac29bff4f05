"""Records what each result in a folder was made from, so that a rerun can skip it."""

import hashlib
import json
import warnings
from pathlib import Path
from typing import Any, NamedTuple

from chainanimacy.atomic import replacing
from chainanimacy.errors import ChainAnimacyWarning, InputError

LEDGER = ".chainanimacy"
FORMAT = 1


def digest(path: Path) -> str:
    """The SHA-256 of a file's content."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


class Entry(NamedTuple):
    """One story's entry. It is written last, so it never vouches for unfinished results."""

    path: Path
    story: Path
    content: str  # the story's digest
    fingerprint: str  # of the models, the package and the options
    results: tuple[Path, ...]

    def finished_cast(self) -> str | None:
        """The story's rows in the table of casts, if its results are whole and up to date."""
        try:
            saved = json.loads(self.path.read_bytes())
            earlier = Path(saved["story"])
            is_another = saved["made_from"]["content"] != self.content and earlier.exists()
            if is_another and not earlier.samefile(self.story):
                cause = f"{self.results[0]} holds the result of {earlier}"
            else:
                return saved["cast"] if saved["made_from"] == self._made_from() else None
        except (OSError, ValueError, KeyError, TypeError):
            return None
        raise InputError(f"{self.story}: {cause}; give both in one run, or use another --output")

    def keep_edited(self) -> None:
        """Set aside any result that changed after it was written, as it may hold corrections."""
        try:
            written = json.loads(self.path.read_bytes())["made_from"]["results"]
        except (OSError, ValueError, KeyError, TypeError):
            return
        for result in self.results:
            if result.is_file() and written.get(result.name) not in (None, found := digest(result)):
                kept = result.replace(result.with_name(f"{result.name}.edited-{found[:8]}"))
                message = f"{result} had been edited, and is now kept as {kept.name}"
                warnings.warn(message, ChainAnimacyWarning, stacklevel=1)

    def save(self, cast: str) -> None:
        """Vouch for the results as they now are."""
        record = {"story": str(self.story.resolve()), "made_from": self._made_from(), "cast": cast}
        with replacing(self.path) as scratch:
            scratch.write_text(json.dumps(record) + "\n", encoding="ascii")

    def _made_from(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "content": self.content,
            "fingerprint": self.fingerprint,
            "results": {result.name: digest(result) for result in self.results},
        }
