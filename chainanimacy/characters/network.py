"""Who appears with whom, and who speaks to whom."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from chainanimacy.analysis import Character, Link
from chainanimacy.document import Document

_PASSAGE = 5  # sentences
_MOST_TOGETHER = 20  # a roll of names would otherwise link everyone to everyone


def find_links(document: Document, characters: Sequence[Character]) -> list[Link]:
    """A link for each pair that shares a passage or a speech. Its source ranks the higher."""
    rank = {character.chain: place for place, character in enumerate(characters)}
    chains, words = document.chains or [], document.words
    chapters = [chapter.start for chapter in document.chapters]
    present: dict[tuple[int, int], set[int]] = defaultdict(set)
    for chain, place in rank.items():
        for mention in chains[chain]:
            passage = words[mention.head].sentence // _PASSAGE
            present[bisect_right(chapters, mention.start), passage].add(place)
    together = Counter(
        pair for own in present.values() for pair in combinations(sorted(own)[:_MOST_TOGETHER], 2)
    )
    speaks = Counter(
        (rank[said.speaker], rank[said.addressee])
        for said in document.quotations
        if said.speaker in rank and said.addressee in rank and said.speaker != said.addressee
    )
    pairs = together.keys() | {(min(pair), max(pair)) for pair in speaks}
    return [
        Link(characters[a].chain, characters[b].chain, together[a, b], speaks[a, b], speaks[b, a])
        for a, b in sorted(pairs)
    ]
