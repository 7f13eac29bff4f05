from itertools import permutations

import numpy as np
import pytest

from chainanimacy.animacy.nouns.resnik import sense_weights
from chainanimacy.lexicon.senses import hierarchy


def test_weights_worked_by_hand(taxonomy):
    # 0 entity: 1 person (2 medic (3 doctor, 4 nurse), 5 scholar, 6 actor), 7 shark
    nouns = taxonomy(
        [[], [0], [1], [2], [2], [1], [1], [0]],
        {"doctor": [3, 5], "nurse": [4, 7], "actor": [6]},
        [0, 2, 6, 8, 8, 7, 7, 9],
    )
    weights = sense_weights(nouns, ["doctor", "nurse", "actor", "unknown"])
    # Doctor and nurse meet at medic (6). Each meets actor at person (2).
    assert {lemma: own.tolist() for lemma, own in weights.items()} == {
        "doctor": [8 / 8, 2 / 8],
        "nurse": [8 / 8, 0],
        "actor": [4 / 4],
    }
    assert sense_weights(nouns, ["nurse"])["nurse"].tolist() == [0.5, 0.5]
    assert sense_weights(nouns, ["unknown"]) == {}


def test_weights_match_the_pairwise_algorithm_on_wordnet():
    nouns = hierarchy("noun")
    group = "bank river crane mouse printer judge hand spring key cook idea bass".split()
    above = {x: [set(nouns.subsumers[[s]].indices) for s in nouns.senses(x)] for x in group}
    support, total = {x: np.zeros(len(above[x])) for x in group}, dict.fromkeys(group, 0.0)
    for word, other in permutations(group, 2):
        shared = set().union(*above[word]) & set().union(*above[other])
        best = max(shared, key=lambda x: (nouns.information[x], nouns.depths[x], x))
        support[word] += [nouns.information[best] * (best in own) for own in above[word]]
        total[word] += nouns.information[best]
    weights = sense_weights(nouns, group)
    for word in group:
        assert weights[word] == pytest.approx(support[word] / total[word], abs=1e-5)
