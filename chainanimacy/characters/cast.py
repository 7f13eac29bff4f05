"""Selects and ranks the characters."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from chainanimacy.analysis import Chain, Character
from chainanimacy.characters.edits import CastEdits
from chainanimacy.characters.naming import NARRATOR
from chainanimacy.characters.profiles import profile
from chainanimacy.characters.prominence import bar, is_particular, name_count, weight
from chainanimacy.document import Document
from chainanimacy.names.tales import tale_starts
from chainanimacy.syntax import Roles

_NARRATOR_GAP = 1000  # words
_ENOUGH_NAMINGS = 2  # in a tale of any length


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
    cast = []
    for chain, mentions in zip(chains, document.chains or (), strict=True):
        if not (chain.animate and wanted.get(chain.id, True)):
            continue
        length, spoken = lengths[bisect_right(starts, mentions[0].start)], speeches[chain.id]
        names = name_count(words, mentions)
        # A few stray forms of "I" in a long tale make no narrator.
        is_named = names > 0 or (chain.name == NARRATOR and _NARRATOR_GAP * len(mentions) > length)
        part = weight(document, mentions, roles, spoken, is_named, length) / bar(length)
        if names >= _ENOUGH_NAMINGS:
            part = max(part, 1)
        if part >= 1 and not (is_named or is_particular(document, mentions, roles, spoken, length)):
            part = part / (1 + part)  # below every true character, however often it is mentioned
        if part >= 1 or everyone or chain.id in wanted:
            cast.append((part, chain))
    cast.sort(key=lambda entry: -entry[0])
    return [
        profile(document, chain, round(part / (1 + part), 4), roles, speeches[chain.id])
        for part, chain in cast
    ]
