"""The animacy of common nouns after Orăsan and Evans (2007), with no need of chains.

"Animate" here means normally called "he" or "she". For the package's wider sense, which takes in
animals and things that speak, use `chainanimacy.analyze`.
"""

from typing import Any, NamedTuple

from chainanimacy.analysis import Analysis
from chainanimacy.animacy.nouns.agreement import animacy_filter
from chainanimacy.animacy.nouns.baselines import shipped_classifier
from chainanimacy.animacy.nouns.neighbours import NeighbourClassifier
from chainanimacy.animacy.nouns.rules import RuleClassifier
from chainanimacy.animacy.nouns.uses import NounUse, noun_uses
from chainanimacy.errors import InputError
from chainanimacy.pipeline import analyze

__all__ = [
    "LabelledNoun",
    "NeighbourClassifier",
    "NounUse",
    "RuleClassifier",
    "animacy_filter",
    "classify_nouns",
    "find_nouns",
]


class LabelledNoun(NamedTuple):
    """A common noun, and whether its referent would be called "he" or "she"."""

    start: int
    end: int
    text: str
    lemma: str
    animate: bool


def find_nouns(story: Any) -> list[NounUse]:
    """The estimators' input: the common nouns of an `Analysis`, or of whatever `analyze` takes."""
    return list(noun_uses(_parsed(story).words).values())


def classify_nouns(story: Any, method: str = "knn") -> list[LabelledNoun]:
    """Label each common noun, by "rules", "rules-wsd", "knn" or "knn-wsd"."""
    classifier, analysis = shipped_classifier(method), _parsed(story)
    uses = find_nouns(analysis)
    return [
        LabelledNoun(use.start, use.end, analysis.text[use.start : use.end], use.lemma, animate)
        for use, animate in zip(uses, classifier.predict(uses).tolist(), strict=True)
    ]


def _parsed(story: Any) -> Analysis:
    if not isinstance(story, Analysis):
        return analyze(story)
    if story.chains and not story.words:
        raise InputError("a saved analysis has no parse; give its text instead")
    return story
