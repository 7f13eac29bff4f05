"""Selects and ranks the characters."""

from collections.abc import Sequence

from chainanimacy.analysis import Chain, Character
from chainanimacy.characters.cast_file import CastEdits
from chainanimacy.document import Document


def find_cast(
    document: Document,
    chains: Sequence[Chain],
    everyone: bool = False,
    edits: CastEdits | None = None,
) -> list[Character]:
    """The animate chains that are mentioned again, most mentioned first."""
    found = [chain for chain in chains if chain.animate and len(chain.mentions) > 1]
    found.sort(key=lambda chain: -len(chain.mentions))
    return [Character(c.id, c.name, [], c.score, mentions=len(c.mentions)) for c in found]
