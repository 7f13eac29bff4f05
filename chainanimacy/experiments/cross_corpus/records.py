"""Every prediction and every fold, as tables."""

import numpy as np
import pandas as pd

from chainanimacy.document import Document
from chainanimacy.experiments.cross_corpus.grid import Predictions
from chainanimacy.experiments.cross_corpus.study import Study


def prediction_frame(study: Study, predictions: Predictions) -> pd.DataFrame:
    """A row for each training set and each mention or chain, with a column for each model."""
    items = pd.DataFrame(
        [
            (study.corpus_of[index], labelled.document.source, *item)
            for index, labelled in enumerate(study.documents)
            for item in _items(labelled.document)
        ],
        columns=["test", "document", "level", "chain", "start", "end", "text"],
    )
    frames = []
    for train in study.sets:
        columns = {"gold": study.gold} | {model: by[train] for model, by in predictions.items()}
        labels = {
            name: np.concatenate([level for each in labellings for level in each]).astype(int)
            for name, labellings in columns.items()
        }
        frames.append(items.assign(train=train, **labels)[["train", *items, *labels]])
    return pd.concat(frames, ignore_index=True)


def _items(document: Document) -> list[tuple[str, int, int, int, str]]:
    """In the order of a Labelling: the mentions, and then each chain by its earliest mention."""
    chains = list(enumerate(document.chains or ()))
    items = [("mention", index, mention) for index, chain in chains for mention in chain]
    items += [("chain", index, min(chain, key=lambda m: m.start)) for index, chain in chains]
    return [
        (level, index, m.start, m.end, " ".join(document.text[m.start : m.end].split()))
        for level, index, m in items
    ]


def fold_frame(study: Study) -> pd.DataFrame:
    """The side that each document takes in each fold of each training set."""
    return pd.DataFrame(
        [
            (train, number, side, study.corpus_of[index], study.documents[index].document.source)
            for train, folds in study.folds.items()
            for number, fold in enumerate(folds)
            for side, indices in fold._asdict().items()
            for index in indices
        ],
        columns=["train", "fold", "side", "corpus", "document"],
    )
