from pathlib import Path

from chainanimacy.document import Document


class CastEdits:
    def regroup(self, document: Document) -> Document:
        raise NotImplementedError


def read_cast_file(path: Path) -> CastEdits:
    raise NotImplementedError
