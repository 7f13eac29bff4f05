"""A resolver of third-person singular pronouns, which ranks nearby candidates (section 5.2).

A filter removes candidates and never reorders them. So they are ranked once, and trying a filter
takes a few operations on arrays.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chainanimacy.animacy.nouns.agreement import agree, pronoun_class
from chainanimacy.document import Word
from chainanimacy.experiments.nouns.gum import PhrasedText
from chainanimacy.experiments.pronouns.indicators import DISTANCE_SCORES, Indicators
from chainanimacy.lexicon.pronouns import PERSONAL, THIRD_PERSON_CLASS
from chainanimacy.syntax import NOMINAL_TAGS, PLURAL_TAGS

_SINGULAR = {form: name for form, name in THIRD_PERSON_CLASS.items() if name != "they"}
_CORE_ARGUMENTS = frozenset({"nsubj", "nsubj:pass", "obj", "iobj"})
_NO_CANDIDATE = -1


class Outcome(NamedTuple):
    """What became of each pronoun."""

    correct: NDArray[np.bool_]
    candidates: NDArray[np.int64]
    no_antecedent: NDArray[np.bool_]


class Rankings(NamedTuple):
    """Each pronoun's candidates, best first. Phrases are numbered through all the texts."""

    pronouns: NDArray[np.int8]  # (pronouns,): the class that each asks for
    candidates: NDArray[np.int64]  # (pronouns, most candidates), padded
    valid: NDArray[np.bool_]  # the same shape: whether it is in the pronoun's chain

    def resolve(self, classes: NDArray[np.int8]) -> Outcome:
        """Choose each pronoun's best candidate that agrees with it, given each phrase's class."""
        kept = agree(self.pronouns[:, None], classes[self.candidates])
        kept &= self.candidates != _NO_CANDIDATE
        left = self.valid & kept
        correct = left[np.arange(len(left)), kept.argmax(1)]
        return Outcome(correct, kept.sum(1), left.sum(1) == 0)


def rank_candidates(texts: Sequence[PhrasedText]) -> Rankings:
    """Rank for every form of he, she and it that has an earlier mention in its chain."""
    pronouns, rows, first = [], [], 0
    for text in texts:
        for pronoun, ranked in _rank_text(text):
            phrase = text.phrases[pronoun]
            pronouns.append(pronoun_class(text.document.words[phrase.mention.head].lower))
            rows.append([(first + x, text.phrases[x].chain == phrase.chain) for x in ranked])
        first += len(text.phrases)
    table = np.full((len(rows), max(map(len, rows), default=0) + 1, 2), _NO_CANDIDATE)
    for padded, row in zip(table, rows, strict=True):
        padded[: len(row)] = np.reshape(row, (-1, 2))
    return Rankings(np.array(pronouns, np.int8), table[..., 0], table[..., 1] == 1)


def _rank_text(text: PhrasedText) -> Iterator[tuple[int, list[int]]]:
    words, mentions = text.document.words, [phrase.mention for phrase in text.phrases]
    heads, indicators = [words[x.head] for x in mentions], Indicators(words, mentions)
    mentioned = set()
    for index, (phrase, pronoun) in enumerate(zip(text.phrases, heads, strict=True)):
        if pronoun.tag == "PRON" and pronoun.lower in _SINGULAR and phrase.chain in mentioned:
            limit = pronoun.sentence - len(DISTANCE_SCORES)
            nearby = (x for x in reversed(range(index)) if heads[x].sentence > limit)
            scores = {
                x: sum(indicators.scores(pronoun, mentions[x]).values())
                for x in nearby
                if _may_corefer(pronoun, heads[x])
            }
            # The sort is stable, so a tie goes to the nearest.
            yield index, sorted(scores, key=scores.__getitem__, reverse=True)
        mentioned.add(phrase.chain)


def _may_corefer(pronoun: Word, head: Word) -> bool:
    """Number and the gender of pronouns agree, and only a reflexive refers to a co-argument."""
    if head.tag not in NOMINAL_TAGS or head.fine_tag in PLURAL_TAGS:
        return False
    is_personal = head.tag == "PRON" and head.lower in PERSONAL
    if is_personal and _SINGULAR.get(head.lower) != _SINGULAR[pronoun.lower]:
        return False
    if pronoun.lower.endswith("self"):
        return head.sentence == pronoun.sentence
    return head.head != pronoun.head or not {head.relation, pronoun.relation} <= _CORE_ARGUMENTS
