"""What each rule covers, how often it is right, and what the hybrid scores without it."""

from collections.abc import Iterator

import numpy as np

from chainanimacy.animacy.recipes import RULE_COUNT, first_verdicts
from chainanimacy.animacy.rules import RULE_NAMES
from chainanimacy.experiments.cross_corpus.grid import Predictions
from chainanimacy.experiments.cross_corpus.study import Row, Study
from chainanimacy.training.scores import LEVELS, Labelling


def ablate(study: Study, predictions: Predictions) -> Iterator[Row]:
    """A row for each recipe, rule and test set, with training on all the corpora."""
    for recipe, tables in study.tables.items():
        svm = predictions[f"{recipe}-svm"][study.widest]
        whole = _f1(study, predictions[f"{recipe}-hybrid"][study.widest])
        for column, rule in enumerate(RULE_NAMES):
            others = tuple(name for name in RULE_NAMES if name != rule)
            without = _f1(study, study.predict(recipe, study.widest, rules=others))
            for test, indices in study.sets.items():
                verdicts = np.concatenate([tables[i].rows[:, :RULE_COUNT] for i in indices])
                gold = np.concatenate([study.gold[i].mention for i in indices])
                said = np.concatenate([svm[i].mention for i in indices])
                row: Row = {"model": f"{recipe}-hybrid", "rule": rule, "test": test}
                row |= rule_figures(verdicts, column, gold, said)
                for level in LEVELS:
                    row[f"{level}_f1"] = whole[test, level]
                    row[f"{level}_f1_without"] = without[test, level]
                yield row


def rule_figures(verdicts: np.ndarray, column: int, gold: np.ndarray, svm: np.ndarray) -> Row:
    """A rule covers the mentions that it speaks on, and decides those where it speaks first."""
    speaks = verdicts[:, column] != 0
    covered = int(speaks.sum())
    return {
        "mentions": covered,
        "coverage": speaks.mean(),
        "decides": (speaks & (first_verdicts(verdicts)[0] == column)).mean(),
        "precision": ((verdicts[:, column] > 0) == gold)[speaks].sum() / (covered or 1),
        "svm_precision": (svm == gold)[speaks].sum() / (covered or 1),
    }


def _f1(study: Study, predicted: list[Labelling]) -> dict[tuple[str, str], float]:
    return {(row["test"], row["level"]): row["f1"] for row in study.score(predicted)}
