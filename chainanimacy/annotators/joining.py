"""Joins chains across windows and across a book, for every engine."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter

from chainanimacy.annotators.answering import join_answering, speech_turns
from chainanimacy.annotators.identities import identify
from chainanimacy.annotators.narrator import join_narrator
from chainanimacy.annotators.stock_names import join_stock_names
from chainanimacy.annotators.unnamed import join_unnamed
from chainanimacy.document import Document, Mention, Word
from chainanimacy.names.parsing import is_coordination
from chainanimacy.names.splitting import split_chain
from chainanimacy.names.tales import tale_starts

__all__ = ["identify", "join_chains"]

_ROW = attrgetter("row")


def join_chains(
    document: Document, chains: list[list[Mention]], identities: Sequence[int | None]
) -> list[list[Mention]]:
    """Merge chains of one referent, and split those that hold two. No mention is lost."""
    assert document.context is not None
    animate, joined = (document.context[:, 0] > 0).tolist(), []
    turns = speech_turns(document)
    for tale in _by_tale(document, _by_head(document.words, chains)):
        tale = _by_identity(document.words, tale, identities)
        tale = join_narrator(document, tale, identities)
        tale = join_unnamed(document.words, _in_order(tale), identities, animate)
        joined += join_answering(document, turns, join_stock_names(document.words, _in_order(tale)))
    return _in_order(joined)


def _in_order(chains: list[list[Mention]]) -> list[list[Mention]]:
    return [sorted(chain, key=_ROW) if len(chain) > 1 else chain for chain in chains]


def _by_head(words: Sequence[Word], chains: list[list[Mention]]) -> list[list[Mention]]:
    """One noun has one referent, in "the man" as in "the man who came"."""
    roots = list(range(len(chains)))

    def root(index: int) -> int:
        while roots[index] != index:
            roots[index] = index = roots[roots[index]]
        return index

    seen: dict[int, tuple[int, Mention]] = {}
    for index, chain in enumerate(chains):
        for mention in chain:
            other, twin = seen.setdefault(mention.head, (index, mention))
            if other != index and words[mention.head].tag in ("NOUN", "PROPN"):
                if is_coordination(words, twin):
                    seen[mention.head] = index, mention
                elif not is_coordination(words, mention):
                    roots[root(index)] = root(other)
    merged: dict[int, list[Mention]] = defaultdict(list)
    for index, chain in enumerate(chains):
        merged[root(index)] += chain
    return list(merged.values())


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
