"""Builds chains from the linker's chances, weighing each mention against whole chains."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from chainanimacy.annotators.builtin.choice import NEW, Chooser, Decision
from chainanimacy.annotators.builtin.links import Links
from chainanimacy.document import Document, Mention, Word
from chainanimacy.lexicon.pronouns import DEICTIC, GENDERED, PERSONAL, THIRD_PERSON_CLASS

_SURE = 0.97  # a chance that needs no second look
_PLAUSIBLE = 0.2
_CLASHES = {"he": ("she", "they"), "she": ("he", "they"), "it": ("they",), "they": ("he", "she")}
_INDEFINITE = frozenset({"a", "an", "another", "some", "any", "no", "every"})
_CHAIN_FEATURES, _NEW_FEATURES = 16, 5


@dataclass(slots=True)
class _Growing:
    mentions: list[Mention] = field(default_factory=list)
    identity: int | None = None
    belief: float = 0.0  # summed over the mentions
    # Its head words, and its mentions' guessed pronouns and kinds.
    counts: dict[str, int] = field(default_factory=lambda: defaultdict(int))


class AnchorLinker:
    """Chains a document's anchors from left to right. Two identities never share a chain."""

    def __init__(self, document: Document, beliefs: Sequence[float], chooser: Chooser) -> None:
        self._words, self._beliefs, self._chooser = document.words, beliefs, chooser
        self._subjects = _copular_subjects(document.words)
        self._chains: list[_Growing] = []
        self._by_head: dict[int, int] = {}

    def link(
        self,
        anchors: Iterable[tuple[int, Mention]],
        links: Links,
        identities: Sequence[int | None],
    ) -> list[list[Mention]]:
        """`anchors` come with their nodes."""
        chain_of: dict[int, int] = {}
        named: dict[int | None, int] = {}
        for node, mention in anchors:
            identity = identities[mention.row]
            index = named.get(identity)
            if index is None:
                chances = links.by_chain(node, chain_of)
                if identity is not None:
                    chances = {x: chance for x, chance in chances.items() if self._is_nameless(x)}
                index = self._choose(mention, chances, identity is not None)
            if index == NEW:
                index = len(self._chains)
                self._chains.append(_Growing())
            if identity is not None:
                self._chains[index].identity, named[identity] = identity, index
            chain_of[node] = index
            self._add(mention, index)
        return [chain.mentions for chain in self._chains]

    def _is_nameless(self, option: int) -> bool:
        return option == NEW or self._chains[option].identity is None

    def _add(self, mention: Mention, index: int) -> None:
        chain, word = self._chains[index], self._words[mention.head].lower
        chain.mentions.append(mention)
        chain.belief += self._beliefs[mention.row]
        self._by_head.setdefault(mention.head, index)
        if word in THIRD_PERSON_CLASS:
            role = f"called {THIRD_PERSON_CLASS[word]}"
        else:
            role = "has deictic" if self._words[mention.head].as_pronoun in DEICTIC else "has noun"
        for key in (word, role, f"like {mention.pronoun}", f"is {mention.kind}"):
            chain.counts[key] += 1

    def _choose(self, mention: Mention, chances: dict[int, float], is_name: bool) -> int:
        head = self._words[mention.head]
        described = head.head if head.relation == "appos" else self._subjects.get(mention.head, -1)
        equated = self._by_head.get(described)
        if equated is not None and (not is_name or self._is_nameless(equated)):
            chances.setdefault(equated, 0.0)
        elif chances[best := max(chances, key=chances.__getitem__)] > _SURE:
            return best
        if head.as_pronoun in PERSONAL:
            kind = THIRD_PERSON_CLASS.get(head.lower, "deictic")
            if head.lower in GENDERED:
                kind = "gendered"
                if any(x != NEW and chance > _PLAUSIBLE for x, chance in chances.items()):
                    del chances[NEW]  # "he" and "she" seldom bring in someone new
        else:
            kind = "name" if is_name else "noun"
        features = partial(self._features, mention, equated)
        return self._chooser.choose(
            Decision(kind, mention.start, mention.end, chances, features, self._members)
        )

    def _members(self, index: int) -> list[Mention]:
        return self._chains[index].mentions

    def _features(self, mention: Mention, equated: int | None, option: int) -> list[float]:
        words, belief = self._words, self._beliefs[mention.row]
        head, opening = words[mention.head], words[mention.first].lower
        if option == NEW:
            own = [1, opening in _INDEFINITE, opening == "the", head.fine_tag == "NNS", belief]
            return [0.0] * _CHAIN_FEATURES + own
        chain = self._chains[option]
        count, size, last = chain.counts.get, len(chain.mentions), chain.mentions[-1]
        last_head, pronoun = words[last.head], THIRD_PERSON_CLASS.get(head.lower, mention.pronoun)
        clashing = max(count(f"called {other}", 0) for other in _CLASHES[pronoun])
        is_free = head.relation == "nmod:poss" or head.lower.endswith(("self", "selves"))
        return [
            1 / size,
            math.log(size) / 3,
            math.log(1 + mention.first - last.first) / 3,
            count(f"like {pronoun}", 0) / size,
            clashing > count(f"called {pronoun}", 0),
            count(f"is {mention.kind}", 0) / size,
            abs(belief - chain.belief / size),
            count(head.lower, 0) > 0,
            count(head.lower, 0) / (1 + count("has noun", 0)) if head.tag != "PRON" else 0,
            not count("has noun"),
            count("has deictic", 0) / size,
            chain.identity is not None,
            option == equated,
            last_head.head == head.head and not is_free,  # "he hit him"
            last.stop >= mention.stop,
            last_head.relation == "nsubj",
        ] + [0.0] * _NEW_FEATURES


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
