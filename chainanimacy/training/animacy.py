"""Fits an animacy model: the SVM, and the chain scores from cross-validated margins."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold

from chainanimacy.animacy.estimators import MentionClassifier
from chainanimacy.animacy.features import Matrix
from chainanimacy.animacy.model import AnimacyModel
from chainanimacy.animacy.recipes import Recipe
from chainanimacy.animacy.vote import score_features
from chainanimacy.document import LabelledDocument


class Table(NamedTuple):
    """Labelled mentions, chain by chain."""

    rows: Matrix  # from Recipe.tabulate
    sizes: NDArray[np.int64]  # of each chain
    animate: NDArray[np.bool_]  # of each chain


def tabulate(recipe: Recipe, annotated: LabelledDocument) -> Table:
    """The table of an annotated document that has mentions."""
    sizes = np.array([len(chain) for chain in annotated.document.chains or ()])
    return Table(recipe.tabulate(annotated.document), sizes, np.array(annotated.animate))


def stack(tables: Sequence[Table]) -> Table:
    """Many documents as one table."""
    return Table(*map(np.concatenate, zip(*tables, strict=True)))


def fit_classifier(recipe: Recipe, table: Table) -> MentionClassifier:
    """A mention's label is its chain's. Only `paper` lets a long chain count for all its length."""
    weights = None if recipe.name == "paper" else np.repeat(table.sizes**-0.75, table.sizes)
    classifier = MentionClassifier(gamma=recipe.gamma, C=recipe.cost)
    return classifier.fit(table.rows, np.repeat(table.animate, table.sizes), weights)


def held_out_margins(
    recipe: Recipe, tables: Sequence[Table], folds: int, seed: int
) -> list[np.ndarray]:
    """Each document's margins, from a classifier that did not see it."""
    margins = [np.empty(0)] * len(tables)
    for train, test in KFold(folds, shuffle=True, random_state=seed).split(range(len(tables))):
        classifier = fit_classifier(recipe, stack([tables[index] for index in train]))
        for index in test:
            margins[index] = classifier.decision_function(tables[index].rows)
    return margins


def fit_model(
    recipe: Recipe, tables: Sequence[Table], margins: Sequence[np.ndarray]
) -> AnimacyModel:
    """Fit on all the tables. `margins` are their held-out margins, which calibrate the scores."""
    table = stack(tables)
    features = score_features(np.concatenate(margins), table.sizes)
    scorer = LogisticRegression(fit_intercept=False).fit(features, table.animate)
    return AnimacyModel(recipe, fit_classifier(recipe, table).svm_, scorer.coef_[0])
