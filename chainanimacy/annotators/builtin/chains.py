"""Builds chains from the linker's chances, weighing each mention against whole chains."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from chainanimacy.annotators.builtin.links import Links
from chainanimacy.document import Mention, Word
from chainanimacy.lexicon.pronouns import THIRD_PERSON_CLASS

_NEW_CHAIN_WEIGHT = 1.0
_CLASH_WEIGHT = 0.1
_APPOSITION_CHANCE = 0.3
_CLASHES = {"he": ("she", "they"), "she": ("he", "they"), "it": ("they",), "they": ("he", "she")}


@dataclass(slots=True, eq=False)
class _Growing:
    mentions: list[Mention] = field(default_factory=list)
    identity: int | None = None
    pronouns: dict[str, int] = field(default_factory=lambda: dict.fromkeys(_CLASHES, 0))

    def clashes_with(self, pronoun: str) -> bool:
        return max(self.pronouns[other] for other in _CLASHES[pronoun]) > self.pronouns[pronoun]


def link_anchors(
    words: Sequence[Word],
    anchors: Iterable[tuple[int, Mention]],
    links: Links,
    identities: Sequence[int | None],
) -> list[list[Mention]]:
    """Chain the anchors, given with their nodes. Two identities never share a chain."""
    chains: list[_Growing] = []
    chain_of: dict[int, _Growing] = {}
    by_head: dict[int, _Growing] = {}
    named: dict[int | None, _Growing] = {}
    subjects = _copular_subjects(words)
    for node, mention in anchors:
        identity, head = identities[mention.row], words[mention.head]
        pronoun = THIRD_PERSON_CLASS.get(head.lower) if mention.stop - mention.first == 1 else None
        chain = named.get(identity)
        if chain is None:
            votes: dict[_Growing, float] = defaultdict(float)
            for other, chance in links.of(node):
                votes[chain_of[other]] += chance
            best = _NEW_CHAIN_WEIGHT * (1 - sum(votes.values()))
            described = head.head if head.relation == "appos" else subjects.get(mention.head, -1)
            if described in by_head:
                votes[by_head[described]] += _APPOSITION_CHANCE
            for candidate, vote in votes.items():
                if identity is not None and candidate.identity is not None:
                    continue
                if pronoun and candidate.clashes_with(pronoun):
                    vote *= _CLASH_WEIGHT
                if vote > best:
                    chain, best = candidate, vote
        if chain is None:
            chains.append(chain := _Growing())
        chain.mentions.append(mention)
        if identity is not None:
            chain.identity, named[identity] = identity, chain
        if pronoun:
            chain.pronouns[pronoun] += 1
        chain_of[node] = chain
        by_head.setdefault(mention.head, chain)
    return [chain.mentions for chain in chains]


def _copular_subjects(words: Sequence[Word]) -> dict[int, int]:
    """The subject of each predicate noun: "he" for "king" in "he was a king"."""
    predicates = {word.head for word in words if word.relation == "cop"}
    # "He was in a boat" and "he was not a king" equate nothing.
    predicates -= {
        word.head
        for word in words
        if word.relation == "case" or word.lower in ("not", "n't", "no", "never")
    }
    return {
        word.head: index
        for index, word in enumerate(words)
        if word.relation == "nsubj" and word.head in predicates
    }
