"""Fits an animacy model: the SVM, and the chain scores from cross-validated margins."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from chainanimacy.animacy.estimators import MentionClassifier
from chainanimacy.animacy.features import Matrix
from chainanimacy.animacy.model import AnimacyModel
from chainanimacy.animacy.recipes import Recipe
from chainanimacy.animacy.vote import score_features
from chainanimacy.document import LabelledDocument, Progress
from chainanimacy.errors import CorpusError
from chainanimacy.resources import usable_cores
from chainanimacy.training.folds import Fold, document_folds

# A chain's mentions are much alike, and fitting takes time quadratic in the rows.
_MOST_ROWS_PER_CHAIN = 12
# A chain's rows together weigh its length to this power.
_CHAIN_WEIGHT_POWER = 0.25
# Things that act are few, and would otherwise be lost among the props.
_ANIMATE_WEIGHT = 1.5


class Table(NamedTuple):
    """Labelled mentions, chain by chain."""

    rows: Matrix  # from Recipe.tabulate
    sizes: NDArray[np.int64]  # of each chain
    animate: NDArray[np.bool_]  # of each chain

    def starts(self) -> NDArray[np.int64]:
        """Each chain's first row."""
        return self.sizes.cumsum() - self.sizes

    def mention_labels(self) -> NDArray[np.bool_]:
        """A mention's gold label is its chain's."""
        return np.repeat(self.animate, self.sizes)


def tabulate(recipe: Recipe, annotated: LabelledDocument) -> Table:
    """The table of an annotated document that has mentions."""
    sizes = np.array([len(chain) for chain in annotated.document.chains or ()])
    return Table(recipe.tabulate(annotated.document), sizes, np.array(annotated.animate))


def stack(tables: Sequence[Table]) -> Table:
    """Many documents as one table."""
    return Table(*map(np.concatenate, zip(*tables, strict=True)))


def fit_classifier(recipe: Recipe, table: Table) -> MentionClassifier:
    """Fit the SVM. Only `paper` lets a long chain count for all its length."""
    if table.animate.all() or not table.animate.any():
        raise CorpusError(
            f"the documents that train one fold have no {absent_class(table.animate)} chain; "
            "label such chains in more documents"
        )
    classifier = MentionClassifier(gamma=recipe.gamma, C=recipe.cost)
    if recipe.name == "paper":
        # Its features cannot tell "it" from "she", so the rules' mentions would mislead it.
        return classifier.set_params(residual=True).fit(table.rows, table.mention_labels())
    kept = table.sizes.clip(max=_MOST_ROWS_PER_CHAIN)
    spaced = [
        start + np.arange(count) * size // count
        for start, size, count in zip(table.starts(), table.sizes, kept, strict=True)
    ]
    weights = np.repeat(table.sizes**_CHAIN_WEIGHT_POWER / kept, kept)
    labels = np.repeat(table.animate, kept)
    weights[labels] *= _ANIMATE_WEIGHT
    rows = table.rows[np.concatenate(spaced)]
    return classifier.fit(rows, labels, weights)


def absent_class(labels: Sequence[bool] | NDArray[np.bool_]) -> str:
    """The name of the class that labels of one class lack."""
    return "inanimate" if any(labels) else "animate"


def fit_folds(
    recipe: Recipe, tables: Sequence[Table], plan: Sequence[Fold], progress: Progress | None = None
) -> list[MentionClassifier]:
    """For each document, the classifier of the fold that tests it."""

    def fit(fold: Fold) -> MentionClassifier:
        return fit_classifier(recipe, stack([tables[index] for index in fold.train]))

    # libsvm releases the interpreter's lock, so threads run in parallel and share the tables.
    workers = Parallel(usable_cores(), prefer="threads", return_as="generator")
    classifiers: dict[int, MentionClassifier] = {}
    for done, classifier in enumerate(workers(map(delayed(fit), plan))):
        classifiers |= dict.fromkeys(plan[done].test, classifier)
        if progress:
            progress(done + 1, len(plan))
    return [classifiers[index] for index in range(len(tables))]


def held_out_margins(
    recipe: Recipe, tables: Sequence[Table], folds: int, seed: int, progress: Progress | None = None
) -> list[np.ndarray]:
    """Each document's margins, from a classifier that did not see it."""
    plan = document_folds(range(len(tables)), len(tables), folds, seed)
    fitted = zip(fit_folds(recipe, tables, plan, progress), tables, strict=True)
    return [classifier.decision_function(table.rows) for classifier, table in fitted]


def fit_model(
    recipe: Recipe, tables: Sequence[Table], margins: Sequence[np.ndarray]
) -> AnimacyModel:
    """Fit on all the tables. `margins` are their held-out margins, which calibrate the scores."""
    table = stack(tables)
    features = score_features(np.concatenate(margins), table.sizes)
    scorer = LogisticRegression(fit_intercept=False).fit(features, table.animate)
    return AnimacyModel(recipe, fit_classifier(recipe, table).svm_, scorer.coef_[0])
