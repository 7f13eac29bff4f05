"""Fits the noun classifiers that ship: `python -m chainanimacy.training.nouns DATA`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chainanimacy.animacy.nouns.neighbours import NeighbourClassifier, shipped_table
from chainanimacy.animacy.nouns.uses import NounUse, noun_uses
from chainanimacy.document import ROOT
from chainanimacy.lexicon.senses import NO_SENSE, PERSON, hierarchy
from chainanimacy.readers.semcor import SenseTaggedText, read_semcor


class LabelledNouns(NamedTuple):
    """Common nouns, and whether each is a person. Gold senses are kept apart from the nouns."""

    uses: list[NounUse]
    animate: NDArray[np.bool_]
    senses: NDArray[np.int64]  # (nouns, 2): of the noun and of its verb
    documents: NDArray[np.int64]

    def select(self, rows: NDArray[np.intp]) -> "LabelledNouns":
        """Some of the nouns."""
        uses = [self.uses[row] for row in rows.tolist()]
        return LabelledNouns(uses, self.animate[rows], self.senses[rows], self.documents[rows])


def semcor_nouns(texts: Iterable[SenseTaggedText]) -> LabelledNouns:
    """The nouns that have a sense. One is animate if that is `person.n.01` or in `noun.person`."""
    uses, rows = [], []
    for number, text in enumerate(texts):
        for index, use in noun_uses(text.words, text.lemmas).items():
            if index in text.senses:
                word = text.words[index]
                verb = word.head if word.relation == "nsubj" else ROOT
                uses.append(use)
                rows.append((text.senses[index], text.senses.get(verb, NO_SENSE), number))
    table = np.array(rows, np.int64).reshape(-1, 3)
    animate = hierarchy("noun").beginners[table[:, 0]] == PERSON
    return LabelledNouns(uses, animate, table[:, :2], table[:, 2])


def fit_shipped_classifiers(nouns: LabelledNouns) -> None:
    """Overwrite the package's two tables."""
    for wsd in (False, True):
        classifier = NeighbourClassifier(wsd=wsd).fit(nouns.uses, nouns.animate, nouns.senses)
        classifier.save(shipped_table(wsd))


if __name__ == "__main__":
    fit_shipped_classifiers(semcor_nouns(read_semcor(Path(sys.argv[1]))))
