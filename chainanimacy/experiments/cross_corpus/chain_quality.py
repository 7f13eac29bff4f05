"""The paper's main claim: the same classifiers on given, spoilt and automatic chains.

Every condition is scored on the corpus's own mentions and chains, so that the figures compare. A
mention takes its counterpart's label, and a chain that of the chain which holds its first mention
that was found. What was not found counts as called inanimate.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from chainanimacy.animacy.recipes import RECIPES
from chainanimacy.document import Document, LabelledDocument
from chainanimacy.experiments.coreference import comparable
from chainanimacy.experiments.cross_corpus.study import Row, Study
from chainanimacy.experiments.cross_corpus.wrong_links import with_wrong_links
from chainanimacy.training.animacy import Table, tabulate
from chainanimacy.training.cache import AnnotationCache
from chainanimacy.training.pool import Stages
from chainanimacy.training.scores import Labelling

SHARES = (0.1, 0.2, 0.35, 0.5)
NOT_FOUND = -1


def vary_chains(study: Study, cache: AnnotationCache, stages: Stages) -> Iterator[Row]:
    """A row for each condition, hybrid, test set and level, with training on all the corpora."""
    given = [labelled.document for labelled in study.documents]
    same = [list(range(len(gold.mention))) for gold in study.gold]
    for row in _score(study, given, same):
        yield {"chains": "given", "wrong_links": 0.0, **row}

    for share in SHARES:
        spoilt = [with_wrong_links(d, share, [study.seed, i]) for i, d in enumerate(given)]
        # Annotating again keeps speakers that were found through the true chains from helping.
        with stages(f"Annotating with {share:.0%} wrong links") as progress:
            documents = cache.annotate([each.document for each in spoilt], progress)
        for row in _score(study, documents, [each.places for each in spoilt]):
            indices = study.sets[row["test"]]
            links = sum(len(study.gold[i].mention) - len(study.gold[i].chain) for i in indices)
            wrong = sum(spoilt[i].wrong for i in indices)
            yield {"chains": f"{share:.0%} wrong", "wrong_links": wrong / (links or 1), **row}

    with stages("Annotating raw text") as progress:
        own = cache.annotate([Document(d.text, d.source) for d in given], progress)
    for row in _score(study, own, [*map(counterparts, given, own)]):
        yield {"chains": "own", **row}


def counterparts(given: Document, found: Document) -> list[int]:
    """For each given mention, the found one with its span or, failing that, with its head word."""
    by_span, by_head = {}, {}
    for place, mention in enumerate(found.mentions()):
        by_span[comparable(found.text, mention)] = place
        by_head[found.words[mention.head].start] = place
    return [
        by_span.get(comparable(given.text, m), by_head.get(given.words[m.head].start, NOT_FOUND))
        for m in given.mentions()
    ]


def carried_back(
    given: Document, found: Document, places: Sequence[int], labels: Labelling
) -> Labelling:
    """The labels of the found mentions and chains, as labels of the given ones."""
    sizes = [len(chain) for chain in found.chains or ()]
    # NOT_FOUND indexes the added last item.
    own_label = np.append(labels.mention, False)
    chain_label = np.append(np.repeat(labels.chain, sizes), False)
    firsts, remaining = [], iter(places)
    for chain in given.chains or ():
        placed = [(m.start, place) for m, place in zip(chain, remaining, strict=False)]
        matched = (each for each in placed if each[1] != NOT_FOUND)
        firsts.append(min(matched, default=(0, NOT_FOUND))[1])
    return Labelling(own_label[list(places)], chain_label[firsts])


def _score(study: Study, found: Sequence[Document], places: Sequence[list[int]]) -> Iterator[Row]:
    given = [labelled.document for labelled in study.documents]
    for name, recipe in RECIPES.items():
        tables = [
            tabulate(recipe, LabelledDocument(document, []))
            if document.chains
            else Table._make(column[:0] for column in table)
            for document, table in zip(found, study.tables[name], strict=True)
        ]
        labels = study.predict(name, study.widest, tables)
        for row in study.score([*map(carried_back, given, found, places, labels)]):
            matched = np.concatenate([places[i] for i in study.sets[row["test"]]]) != NOT_FOUND
            yield {"model": f"{name}-hybrid", **row, "mentions_found": matched.mean()}
