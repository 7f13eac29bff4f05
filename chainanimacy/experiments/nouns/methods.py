"""The methods that the two studies compare."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from chainanimacy.animacy.nouns.neighbours import NeighbourClassifier
from chainanimacy.animacy.nouns.rules import RuleClassifier
from chainanimacy.animacy.nouns.uses import NounUse
from chainanimacy.training.nouns import LabelledNouns

PAPER_METHODS = ("rules", "rules-wsd", "knn", "knn-wsd", "random", "weighted", "dummy")
METHODS = (*PAPER_METHODS, "lemma")


class Guess:
    """Animate by chance. With no `chance` given, as often as the text's pronouns are."""

    def __init__(self, generator: np.random.Generator, chance: float | None = None) -> None:
        self.generator, self.chance = generator, chance

    def predict(self, uses: Sequence[NounUse]) -> NDArray[np.bool_]:
        """A new draw for each noun."""
        shares = np.array([use.profile.gendered_share for use in uses])
        return self.generator.random(len(uses)) < (shares if self.chance is None else self.chance)


class LemmaLookup:
    """Each lemma's commonest label. A tie, or a new lemma, is inanimate."""

    def fit(self, uses: Sequence[NounUse], animate: NDArray[np.bool_]) -> Self:
        """Count the labels."""
        self.counts = Counter(zip((use.lemma for use in uses), animate.tolist(), strict=True))
        return self

    def predict(self, uses: Sequence[NounUse]) -> NDArray[np.bool_]:
        """Look each noun up."""
        return np.array([self.counts[x.lemma, True] > self.counts[x.lemma, False] for x in uses])


def fit_method(method: str, training: LabelledNouns, generator: np.random.Generator) -> Any:
    """One of `METHODS`, ready to predict. Senses are classified from `training` alone."""
    wsd = method.endswith("-wsd")
    if method.startswith("rules"):
        return RuleClassifier(wsd=wsd)
    if method.startswith("knn"):
        return NeighbourClassifier(wsd=wsd).fit(training.uses, training.animate, training.senses)
    if method == "lemma":
        return LemmaLookup().fit(training.uses, training.animate)
    return Guess(generator, {"random": 0.5, "weighted": None, "dummy": 0.0}[method])
