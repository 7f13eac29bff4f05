import numpy as np
import pytest

from chainanimacy.animacy.nouns.propagation import (
    ANIMATE,
    INANIMATE,
    UNDECIDED,
    chi_square_class,
    classify_senses,
    merge_rare,
)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        # One degree of freedom: the critical value is 3.84.
        ([(20, 0), (4, 6)], ANIMATE),  # 6² / 10 = 3.6
        ([(20, 0), (3, 7)], UNDECIDED),  # 7² / 10 = 4.9
        ([(0, 20), (6, 4)], INANIMATE),
        # Two degrees: 5.99.
        ([(20, 0), (20, 0), (3, 7)], ANIMATE),
        ([(20, 0), (20, 0), (0, 6)], UNDECIDED),  # 6² / 6 = 6
        # Too rare to test, and with nothing to merge.
        ([(20, 0), (0, 1)], UNDECIDED),
    ],
)
def test_the_chi_square_decision(cells, expected):
    assert chi_square_class(cells) == expected


def test_the_rarest_similar_senses_merge_until_a_fifth_are_rare():
    common = [(9, 0), (8, 1), (7, 0)]
    merged = merge_rare([(2, 0), (0, 1), (3, 0), *common])
    assert sorted(merged) == sorted([(0, 1), (5, 0), *common])
    assert merge_rare([(1, 1), (2, 1), (9, 0)]) is None


def classes_of(hierarchy, uses):
    senses = np.repeat([sense for sense, _, _ in uses], [count for _, _, count in uses])
    labels = np.repeat([label for _, label, _ in uses], [count for _, _, count in uses])
    return classify_senses(hierarchy, senses, labels).tolist()


def test_labels_go_up_and_classes_come_down(taxonomy):
    # 0 entity: 1 person (3 cook, 4 star, 5 unseen), 2 object (6 pot, 7 unseen), 8 unseen
    hierarchy = taxonomy([[], [0], [0], [1], [1], [1], [2], [2], [0]])
    uses = [(3, True, 20), (4, True, 4), (4, False, 2), (6, False, 30), (-1, True, 9)]
    assert classes_of(hierarchy, uses) == [0, 1, -1, 1, 1, 1, -1, -1, 0]


def test_no_hypernym_of_a_sense_that_is_too_general_is_decided(taxonomy):
    # Alone, the root would pass as inanimate: 5² / 10 = 2.5.
    hierarchy = taxonomy([[], [0], [0], [1], [1]])
    uses = [(2, False, 50), (3, True, 5), (4, False, 5)]
    assert classes_of(hierarchy, uses) == [0, 0, -1, 1, -1]
