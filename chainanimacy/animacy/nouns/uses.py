"""A common noun as the classifiers see it: its lemma, its verb, its cues and its text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from chainanimacy.animacy.nouns.resnik import sense_weights
from chainanimacy.document import ROOT, Word
from chainanimacy.lexicon import wordnet
from chainanimacy.lexicon.pronouns import GENDERED, NEUTER
from chainanimacy.lexicon.senses import hierarchy
from chainanimacy.syntax import is_grammatical_subject

_DEEPEST_RELATIVE = 4


@dataclass(frozen=True, eq=False)
class TextProfile:
    """What a whole text tells of each noun in it."""

    lemmas: frozenset[str]
    gendered_share: float  # of its forms of he, she and it. One half where it has none

    @cached_property
    def weights(self) -> dict[str, np.ndarray]:
        """How likely each sense of each noun is in this text."""
        return sense_weights(hierarchy("noun"), self.lemmas)


@dataclass(frozen=True, slots=True)
class NounUse:
    """One occurrence of a common noun. Its offsets are those of the noun alone."""

    start: int
    end: int
    lemma: str
    verb: str  # the lemma of the verb that it is the subject of, or ""
    who: bool  # "the cook, who"
    reflexive: bool  # "the cook herself", "the cook hurt herself"
    profile: TextProfile = field(repr=False)


def noun_uses(words: Sequence[Word], lemmas: Mapping[int, str] | None = None) -> dict[int, NounUse]:
    """The common nouns of a parsed text, by their words. `lemmas` are a corpus's own."""

    def lemma(index: int) -> str:
        return (lemmas or {}).get(index) or _lemma(words[index])

    nouns = {index: lemma(index) for index, word in enumerate(words) if word.tag == "NOUN"}
    gendered = sum(word.lower in GENDERED for word in words)
    singular = gendered + sum(word.lower in NEUTER for word in words)
    profile = TextProfile(frozenset(nouns.values()), gendered / singular if singular else 0.5)
    with_who = {_modified(words, word) for word in words if word.lower in ("who", "whom")}
    reflexives = {i: x.head for i, x in enumerate(words) if x.lower in ("himself", "herself")}
    reflexive_clauses = set(reflexives.values())
    uses = {}
    for index, noun in nouns.items():
        word, verb, reflexive = words[index], "", reflexives.get(index + 1) == index
        if is_grammatical_subject(word) and word.head != ROOT:
            # Being blamed, or being tall, does not take the mind that blaming does.
            active = word.relation == "nsubj" and words[word.head].tag == "VERB"
            verb = lemma(word.head) if active else "be"
            reflexive = reflexive or word.head in reflexive_clauses
        who = index in with_who
        uses[index] = NounUse(word.start, word.end, noun, verb, who, reflexive, profile)
    return uses


def _lemma(word: Word) -> str:
    entry = wordnet.verb_entry(word) if word.tag == "VERB" else wordnet.noun_entry(word)
    return entry.lemma if entry else word.lower


def _modified(words: Sequence[Word], who: Word) -> int:
    """The word that "who" stands for, if it opens a relative clause, or else ROOT."""
    word = who
    for _ in range(_DEEPEST_RELATIVE):
        if word.relation in ("acl:relcl", "ref") or word.head == ROOT:
            return word.head if who.start <= word.start else ROOT
        word = words[word.head]
    return ROOT
