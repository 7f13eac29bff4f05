"""The two configurations of the one method, and the table of mentions that each makes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from chainanimacy.animacy.evidence import MentionEvidence, gather
from chainanimacy.animacy.features import Matrix, default_features, paper_features
from chainanimacy.animacy.rules import DEFAULT_RULES, PAPER_RULES, RULE_NAMES, Rule
from chainanimacy.document import Document
from chainanimacy.syntax import semantic_roles

RULE_COUNT = len(RULE_NAMES)
_VERDICTS = {True: 1, False: -1, None: 0}


@dataclass(frozen=True)
class Recipe:
    """Rules, features, and the SVM's settings."""

    name: str
    rules: tuple[Rule, ...]
    features: Callable[[Sequence[MentionEvidence], Matrix], Matrix]
    gamma: float
    cost: float  # the SVM's C

    def verdicts(self, mentions: Sequence[MentionEvidence]) -> NDArray[np.int8]:
        """(mentions, rules): 1 for animate, -1 for inanimate, 0 where a rule abstains."""
        columns = [[_VERDICTS[rule(mention)] for mention in mentions] for rule in self.rules]
        return np.array(columns, np.int8).T

    def tabulate(self, document: Document) -> Matrix:
        """The estimators' input for a document with mentions: verdicts, then features."""
        mentions = gather(document, semantic_roles(document.words))
        assert document.context is not None
        return np.hstack([self.verdicts(mentions), self.features(mentions, document.context)])


RECIPES = {
    "paper": Recipe("paper", PAPER_RULES, paper_features, gamma=1.0, cost=0.5),
    "default": Recipe("default", DEFAULT_RULES, default_features, gamma=0.1, cost=2.0),
}


def first_verdicts(verdicts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each mention's deciding rule and its verdict, which is 0 where all abstain."""
    deciders = (verdicts != 0).argmax(1)
    return deciders, verdicts[np.arange(len(verdicts)), deciders]
