"""The learned method (section 4.2.2)."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_consistent_length, check_is_fitted

from chainanimacy.animacy.nouns.memory import Codes, Memory
from chainanimacy.animacy.nouns.sense_counts import SenseClasses, count_senses, learn_classes
from chainanimacy.animacy.nouns.uses import NounUse
from chainanimacy.errors import InputError
from chainanimacy.lexicon.senses import TABLES, pack_words, read_arrays, unpack_words, write_arrays

# Overlap compares symbols, so the share of gendered pronouns is rounded to tenths.
_SHARE_STEPS = 10


def shipped_table(wsd: bool) -> Path:
    """Where the package keeps the classifier that was fitted on SemCor."""
    return TABLES / ("knn-wsd.npz" if wsd else "knn.npz")


class NeighbourClassifier(ClassifierMixin, BaseEstimator):
    """Nearest neighbours on the lemma, the noun's and its verb's senses, and the text's pronouns.

    As in TiMBL, `k` counts distances. `wsd` weights a noun's senses as Resnik does.
    `per_distance` gives each distance one vote, so that a crowd of other lemmas at the third cannot
    outvote the noun's own. Without it each instance has a vote, as in the paper.
    """

    def __init__(self, k: int = 3, wsd: bool = False, per_distance: bool = True) -> None:
        self.k = k
        self.wsd = wsd
        self.per_distance = per_distance

    @classmethod
    def pretrained(cls, wsd: bool = False) -> Self:
        """The classifier that was fitted on SemCor."""
        arrays, classifier = read_arrays(shipped_table(wsd)), cls(wsd=wsd)
        classifier._know(
            unpack_words(arrays["lemmas"]), SenseClasses(arrays["noun"], arrays["verb"])
        )
        classifier.memory_ = Memory(arrays["rows"].astype(np.int64), arrays["counts"])
        return classifier

    def fit(self, X: Sequence[NounUse], y: ArrayLike, senses: ArrayLike | None = None) -> Self:
        """Store the nouns, and classify WordNet's senses from their labels.

        `senses` is (nouns, 2): the sense of each noun and of its verb, as `read_semcor` numbers
        them. Without it, the senses keep the classes that SemCor gave them.
        """
        check_consistent_length(X, y, senses)
        animate = np.asarray(y)
        if not len(animate) or not np.isin(animate, (False, True)).all():
            raise InputError("fit needs at least one noun, and a label of True or False for each")
        animate = animate.astype(bool)
        if senses is None:
            arrays = read_arrays(shipped_table(self.wsd))
            classes = SenseClasses(arrays["noun"], arrays["verb"])
        else:
            classes = learn_classes(np.asarray(senses), animate)
        self._know(sorted({use.lemma for use in X}), classes)
        rows, copies = np.unique(self._encode(X), axis=0, return_inverse=True)
        counts = np.bincount(2 * copies.ravel() + animate, minlength=2 * len(rows))
        self.memory_ = Memory(rows, counts.reshape(-1, 2))
        return self

    def predict(self, X: Sequence[NounUse]) -> NDArray[np.bool_]:
        """Whether each noun would be called "he" or "she"."""
        check_is_fitted(self)
        return self.classes_[self.memory_.classify(self._encode(X), self.k, self.per_distance)]

    def save(self, path: Path) -> None:
        """Write the arrays that `pretrained` reads."""
        write_arrays(
            path,
            lemmas=pack_words(list(self.lemmas_)),
            rows=np.asfortranarray(self.memory_.rows, np.int32),
            counts=self.memory_.counts.astype(np.int32),
            **self.sense_classes_._asdict(),
        )

    def _know(self, lemmas: list[str], classes: SenseClasses) -> None:
        self.classes_ = np.array([False, True])
        self.lemmas_ = {lemma: code for code, lemma in enumerate(lemmas)}
        self.sense_classes_ = classes

    def _encode(self, uses: Sequence[NounUse]) -> Codes:
        lemmas = [self.lemmas_.get(use.lemma, -1) for use in uses]
        shares = [_SHARE_STEPS * use.profile.gendered_share for use in uses]
        counts = count_senses(uses, self.sense_classes_, self.wsd)
        return np.column_stack([lemmas, counts, shares]).round().astype(np.int64)
