from collections.abc import Sequence

from chainanimacy.analysis import Character, Link
from chainanimacy.document import Document


def find_links(document: Document, characters: Sequence[Character]) -> list[Link]:
    return []
