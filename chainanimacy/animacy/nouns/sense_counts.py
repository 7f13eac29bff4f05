"""Which senses count as animate, and how many of them a noun and its verb have."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chainanimacy.animacy.nouns.propagation import ANIMATE, UNDECIDED, classify_senses
from chainanimacy.animacy.nouns.uses import NounUse
from chainanimacy.lexicon import senses as wordnet

_ANIMATE_BEGINNERS = {
    "noun": (wordnet.ANIMAL, wordnet.PERSON, wordnet.RELATION),
    "verb": (wordnet.COGNITION, wordnet.COMMUNICATION, wordnet.EMOTION, wordnet.SOCIAL),
}


class SenseClasses(NamedTuple):
    """ANIMATE, INANIMATE or UNDECIDED for each sense. A verb's class is that of its subjects."""

    noun: NDArray[np.int8]
    verb: NDArray[np.int8]


def learn_classes(senses: NDArray[np.integer], animate: NDArray[np.bool_]) -> SenseClasses:
    """`senses` is (uses, 2): the sense of each labelled noun and of its verb, or NO_SENSE."""
    parts = zip(SenseClasses._fields, senses.T, strict=True)
    return SenseClasses(*(classify_senses(wordnet.hierarchy(x), ids, animate) for x, ids in parts))


def count_senses(
    uses: Sequence[NounUse], classes: SenseClasses | None = None, weighted: bool = False
) -> NDArray[np.float64]:
    """(uses, 4): the noun's animate and inanimate senses, then those of its verb.

    The unique beginners decide whatever `classes` do not. `weighted` shares out a noun's number
    of senses by Resnik's weights.
    """
    is_animate = {}
    for part, beginners in _ANIMATE_BEGINNERS.items():
        learnt = getattr(classes, part, UNDECIDED)
        by_beginner = np.isin(wordnet.hierarchy(part).beginners, beginners)
        is_animate[part] = np.where(learnt == UNDECIDED, by_beginner, learnt == ANIMATE)

    @cache
    def plain(part: str, lemma: str) -> tuple[float, float]:
        flags = is_animate[part][wordnet.hierarchy(part).senses(lemma)].tolist()
        return sum(flags), len(flags) - sum(flags)

    def of_noun(use: NounUse) -> tuple[float, float]:
        counts = plain("noun", use.lemma)
        if not (weighted and all(counts)):
            return counts
        weights = use.profile.weights[use.lemma]
        flags = is_animate["noun"][wordnet.hierarchy("noun").senses(use.lemma)]
        scale = len(weights) / weights.sum()
        return scale * weights[flags].sum(), scale * weights[~flags].sum()

    rows = [(*of_noun(use), *plain("verb", use.verb)) for use in uses]
    return np.array(rows, float).reshape(-1, 4)
