"""Opens the ZIP archives that EPUB and DOCX files are."""

import lzma
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO
from zipfile import BadZipFile, ZipFile

from chainanimacy.errors import InputError
from chainanimacy.readers.markup import Element, parse_xml
from chainanimacy.readers.size import check_size

# What zipfile raises for damage, a password or an unknown compression.
_FAILURES = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error, lzma.LZMAError)


class Archive:
    """Unpacks members in memory, and only while their sizes add up to no more than the limit."""

    def __init__(self, file: IO[bytes], source: str, max_megabytes: float) -> None:
        self.source, self._max_megabytes, self._unpacked = source, max_megabytes, 0
        with self._reporting_damage():
            self._zip = ZipFile(file)
        self.names = frozenset(self._zip.namelist())

    def read(self, names: Sequence[str]) -> list[bytes]:
        """The contents of some members."""
        if missing := [name for name in names if name not in self.names]:
            raise InputError(f"{self.source}: lacks its part {missing[0]!r}; get a fresh copy")
        members = [self._zip.getinfo(name) for name in names]
        self._unpacked += sum(member.file_size for member in members)
        check_size(self._unpacked, self.source, self._max_megabytes)
        with self._reporting_damage():
            # Without a count, zipfile inflates a whole member before it sees a false size.
            return [self._zip.open(member).read(member.file_size + 1) for member in members]

    def xml(self, name: str) -> Element:
        """The root of an XML member."""
        return parse_xml(self.read([name])[0], self.source)

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES:
            raise InputError(
                f"{self.source}: is a damaged or locked archive; get a fresh copy"
            ) from None
