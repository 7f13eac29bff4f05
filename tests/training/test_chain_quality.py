import numpy as np
import pytest

from chainanimacy.document import Document, Mention
from chainanimacy.experiments.cross_corpus.ablation import rule_figures
from chainanimacy.experiments.cross_corpus.chain_quality import (
    NOT_FOUND,
    carried_back,
    counterparts,
)
from chainanimacy.experiments.cross_corpus.wrong_links import with_wrong_links
from chainanimacy.readers.text import from_text
from chainanimacy.training.scores import Labelling


@pytest.mark.parametrize("seed", range(10))
def test_wrong_links_move_the_stated_share_and_lose_nothing(seed):
    owners = np.random.default_rng(seed).integers(30, size=600)
    chains = [[Mention(i, i + 1) for i in np.flatnonzero(owners == c).tolist()] for c in range(30)]
    document, earlier = Document("x" * 600, "", chains), set()
    for share in (0, 0.2, 0.5):
        spoilt, places, wrong = with_wrong_links(document, share, seed)
        mentions = list(spoilt.mentions())
        assert [mentions[place] for place in places] == list(document.mentions())
        assert [chain[0] for chain in spoilt.chains] == [chain[0] for chain in chains]
        moved = {
            m.start for c, chain in enumerate(spoilt.chains) for m in chain if owners[m.start] != c
        }
        assert len(moved) == wrong == pytest.approx(share * 570, rel=0.3)
        assert moved >= earlier
        earlier = moved


def test_a_mention_is_matched_by_its_span_and_then_by_its_head(detector):
    text = "The old miller sold his horse."
    given = detector.annotate(from_text(text, [[(0, 14), (20, 23)], [(20, 29)]]))
    found = detector.annotate(from_text(text, [[(20, 29)], [(8, 14)]]))
    assert counterparts(given, found) == [1, NOT_FOUND, 0]


def test_a_chain_takes_the_label_of_the_chain_that_holds_its_first_found_mention():
    a, b, c, d = (Mention(start, start + 1) for start in range(4))
    given, found = Document("abcd", "", [[a, b, c], [d]]), Document("abcd", "", [[c], [b]])
    labels = Labelling(np.array([True, False]), np.array([False, True]))
    carried = carried_back(given, found, [NOT_FOUND, 1, 0, NOT_FOUND], labels)
    assert carried.mention.tolist() == [False, False, True, False]
    assert carried.chain.tolist() == [True, False]


def test_a_rule_covers_more_than_it_decides():
    verdicts = np.array([[1, 1], [0, -1], [0, 1], [0, 0]])
    gold, svm = np.array([True, False, False, True]), np.array([True, True, True, True])
    expected = {"mentions": 3, "coverage": 0.75, "decides": 0.5, "precision": 2 / 3}
    assert rule_figures(verdicts, 1, gold, svm) == expected | {"svm_precision": 1 / 3}
