import itertools

import numpy as np
import pytest

from chainanimacy.annotators.builtin.trees import best_tree, decode_trees


def is_tree(heads):
    def top(word):
        for _ in heads:
            word = heads[word]
        return word

    tops = {top(word) for word in range(len(heads))}
    return len(tops) == 1 and all(heads[word] == word for word in tops)


@pytest.mark.parametrize("seed", range(60))
def test_the_decoder_matches_brute_force(seed):
    generator = np.random.default_rng(seed)
    count = generator.integers(1, 6)
    arcs = generator.normal(size=(count, count))
    trees = filter(is_tree, itertools.product(range(count), repeat=count))
    assert tuple(best_tree(arcs)) == max(trees, key=lambda heads: arcs[range(count), heads].sum())


@pytest.mark.parametrize("seed", range(10))
def test_each_sentence_gets_its_own_best_tree(seed):
    generator = np.random.default_rng(seed)
    sentences = np.cumsum(generator.random(80) < 0.2)
    arcs = generator.normal(size=(80, 80)).astype(np.float32)
    heads = decode_trees(arcs, sentences)
    for sentence in set(sentences):
        own = np.flatnonzero(sentences == sentence)
        assert is_tree(heads[own] - own[0])
        assert list(heads[own] - own[0]) == list(best_tree(arcs[np.ix_(own, own)]))
