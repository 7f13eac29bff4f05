"""Joins chains across windows and across a book, for every engine."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter

from chainanimacy.annotators.identities import identify
from chainanimacy.annotators.narrator import join_narrator
from chainanimacy.annotators.unnamed import join_unnamed
from chainanimacy.document import Document, Mention, Word
from chainanimacy.names.splitting import split_chain
from chainanimacy.names.tales import tale_starts

__all__ = ["identify", "join_chains"]

_ROW = attrgetter("row")


def join_chains(
    document: Document, chains: list[list[Mention]], identities: Sequence[int | None]
) -> list[list[Mention]]:
    """Merge chains of one referent, and split those that hold two. No mention is lost."""
    joined = []
    for tale in _by_tale(document, chains):
        tale = _by_identity(document.words, tale, identities)
        tale = join_narrator(document, tale, identities)
        joined += join_unnamed(document, [sorted(chain, key=_ROW) for chain in tale], identities)
    return [sorted(chain, key=_ROW) for chain in joined]


def _by_tale(document: Document, chains: list[list[Mention]]) -> list[list[list[Mention]]]:
    """Each tale's chains. One that runs into another tale is cut there."""
    starts = tale_starts(document, (mention for chain in chains for mention in chain))
    if not starts:
        return [chains]
    tales: dict[int, dict[int, list[Mention]]] = defaultdict(lambda: defaultdict(list))
    for index, chain in enumerate(chains):
        for mention in chain:
            tales[bisect_right(starts, mention.start)][index].append(mention)
    return [list(tale.values()) for tale in tales.values()]


def _by_identity(
    words: Sequence[Word], chains: list[list[Mention]], identities: Sequence[int | None]
) -> list[list[Mention]]:
    """One chain for each named referent, and the chains that name nobody."""
    unnamed = []
    named: dict[int | None, list[Mention]] = defaultdict(list)
    for chain in chains:
        own = {identities[mention.row] for mention in chain} - {None}
        if not own:
            unnamed.append(chain)
        elif len(own) == 1:
            named[own.pop()] += chain
        else:
            chain = sorted(chain, key=_ROW)
            labels = {p: i for p, m in enumerate(chain) if (i := identities[m.row]) is not None}
            for identity, part in split_chain(words, chain, labels).items():
                named[identity] += part
    return [*named.values(), *unnamed]
