"""Selects and ranks the characters."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from chainanimacy.analysis import Chain, Character
from chainanimacy.characters.edits import CastEdits
from chainanimacy.characters.naming import NARRATOR
from chainanimacy.characters.profiles import profile
from chainanimacy.characters.prominence import Part, find_part
from chainanimacy.document import Document
from chainanimacy.names.tales import tale_starts
from chainanimacy.syntax import Roles


def find_cast(
    document: Document,
    roles: Roles,
    chains: Sequence[Chain],
    everyone: bool = False,
    edits: CastEdits | None = None,
) -> list[Character]:
    """The characters, most prominent first. A score of one half is the least that makes one.

    `everyone` keeps all the animate chains. `edits` may rename chains, and make them animate.
    """
    wanted = edits.overrule(document, chains) if edits else {}
    words = document.words
    speeches = Counter(quotation.speaker for quotation in document.quotations)
    starts = tale_starts(document, document.mentions())
    firsts = [bisect_left(words, start, key=lambda word: word.start) for start in starts]
    lengths = [max(stop - first, 1) for first, stop in pairwise([0, *firsts, len(words)])]
    candidates, leads = [], [Part(0.0)] * len(lengths)
    for chain, mentions in zip(chains, document.chains or (), strict=True):
        if chain.animate and wanted.get(chain.id, True):
            tale = bisect_right(starts, mentions[0].start)
            is_narrator = chain.name == NARRATOR
            own = find_part(
                document, mentions, roles, speeches[chain.id], is_narrator, lengths[tale]
            )
            candidates.append((chain, own, tale))
            leads[tale] = max(leads[tale], own)
    parts = ((own.beside(leads[tale]), chain) for chain, own, tale in candidates)
    cast = [(part, chain) for part, chain in parts if part >= 1 or everyone or chain.id in wanted]
    cast.sort(key=lambda entry: -entry[0])
    return [
        profile(document, chain, round(part / (1 + part), 4), roles, speeches[chain.id])
        for part, chain in cast
    ]
