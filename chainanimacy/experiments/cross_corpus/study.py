"""The documents, folds and fitted classifiers that all the experiments share."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Self

from chainanimacy.animacy.estimators import MentionClassifier
from chainanimacy.animacy.recipes import RECIPES
from chainanimacy.document import LabelledDocument
from chainanimacy.training.animacy import Table, fit_folds, tabulate
from chainanimacy.training.cache import AnnotationCache
from chainanimacy.training.folds import Fold, document_folds
from chainanimacy.training.pool import ALL, Corpora, Stages, annotate_given, check_trainable
from chainanimacy.training.scores import Labelling, gold_labels, score_levels, voted

Row = dict[str, Any]


@dataclass(frozen=True)
class Study:
    """Each list has an item for each document, unless it holds folds or indices of documents."""

    documents: list[LabelledDocument]  # annotated
    corpus_of: list[str]
    sets: dict[str, list[int]]  # each corpus, and then all together
    tables: dict[str, list[Table]]  # by recipe
    gold: list[Labelling]
    folds: dict[str, list[Fold]]  # by training set
    classifiers: dict[tuple[str, str], list[MentionClassifier]]  # by recipe and training set
    seed: int

    @classmethod
    def fit(
        cls, corpora: Corpora, cache: AnnotationCache, folds: int, seed: int, stages: Stages
    ) -> Self:
        """Fit one SVM for each recipe, training set and fold."""
        for name, corpus in corpora.items():
            check_trainable(name, corpus, folds)
        documents = annotate_given(cache, [x for each in corpora.values() for x in each], stages)
        corpus_of = [name for name, corpus in corpora.items() for _ in corpus]
        sets = {name: [i for i, own in enumerate(corpus_of) if own == name] for name in corpora}
        if len(sets) > 1:
            sets[ALL] = list(range(len(documents)))
        tables = {name: [tabulate(r, x) for x in documents] for name, r in RECIPES.items()}
        plans = {
            name: document_folds(own, len(documents), folds, seed) for name, own in sets.items()
        }
        classifiers = {}
        for name, recipe in RECIPES.items():
            for train, plan in plans.items():
                with stages(f"Fitting {name} on {train}") as progress:
                    classifiers[name, train] = fit_folds(recipe, tables[name], plan, progress)
        gold = [gold_labels(table) for table in tables["default"]]
        return cls(documents, corpus_of, sets, tables, gold, plans, classifiers, seed)

    @property
    def widest(self) -> str:
        """The training set that holds every document."""
        return list(self.sets)[-1]

    def predict(
        self, recipe: str, train: str, tables: Sequence[Table] | None = None, **params: Any
    ) -> list[Labelling]:
        """Each document's labels, from the classifier that did not see it.

        `params` switch rules or the SVM off, with no refitting: `paper`'s hybrid keeps the SVM that
        was fitted on what all four rules leave. `tables` stand in for the documents' own.
        """
        fitted = zip(self.classifiers[recipe, train], tables or self.tables[recipe], strict=True)
        return [
            voted(copy(classifier).set_params(**params).predict(table.rows), table)
            for classifier, table in fitted
        ]

    def score(self, predicted: Sequence[Labelling]) -> Iterator[Row]:
        """A row for each test set and level."""
        for test, indices in self.sets.items():
            gold, said = [self.gold[i] for i in indices], [predicted[i] for i in indices]
            for row in score_levels(gold, said, self.seed):
                yield {"test": test, **row}
