"""Resnik's (1995) weights for the senses of a group of nouns.

Each pair of nouns has a most informative common subsumer. Its information content goes as support
to every sense of either noun that lies below it.
"""

from collections.abc import Iterable
from itertools import chain

import numpy as np

from chainanimacy.lexicon.senses import Hierarchy


def sense_weights(nouns: Hierarchy, lemmas: Iterable[str]) -> dict[str, np.ndarray]:
    """For each lemma in WordNet, each sense's share of the support that it could have had."""
    group = sorted(lemma for lemma in set(lemmas) if nouns.senses(lemma))
    if not group:
        return {}
    sizes = [len(nouns.senses(lemma)) for lemma in group]
    below = nouns.subsumers[list(chain.from_iterable(map(nouns.senses, group)))]
    # Concepts are renumbered from the least informative up, so a pair's best is a maximum.
    concepts = np.unique(below.indices)
    concepts = concepts[np.lexsort((nouns.depths[concepts], nouns.information[concepts]))]
    below, information = below[:, concepts], nouns.information[concepts]
    sense_of = np.repeat(np.arange(sum(sizes)), np.diff(below.indptr))
    word_of = np.repeat(np.arange(len(group)), sizes)[sense_of]
    by_concept = np.argsort(below.indices, kind="stable")
    holders = np.split(word_of[by_concept], np.bincount(below.indices).cumsum()[:-1])

    weights, first = {}, 0
    for word, (lemma, size) in enumerate(zip(group, sizes, strict=True)):
        entries = slice(below.indptr[first], below.indptr[first + size])
        own, places = np.unique(below.indices[entries], return_inverse=True)
        best = np.zeros(len(group), np.intp)  # a place in `own`, counted from 1; 0 is none
        for place, concept in enumerate(own.tolist(), 1):
            best[holders[concept]] = place
        best[word] = 0
        votes = np.bincount(best, minlength=len(own) + 1)[1:] * information[own]
        support, total = np.bincount(sense_of[entries] - first, votes[places]), votes.sum()
        weights[lemma] = support / total if total else np.full(size, 1 / size)
        first += size
    return weights
