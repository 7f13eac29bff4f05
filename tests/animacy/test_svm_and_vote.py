import shutil

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVC

import chainanimacy
from chainanimacy.animacy.estimators import MentionClassifier
from chainanimacy.animacy.recipes import RULE_COUNT
from chainanimacy.animacy.vote import majority_vote
from chainanimacy.resources import MODELS


@pytest.fixture
def rows_and_labels():
    generator = np.random.default_rng(0)
    features = generator.integers(0, 3, (300, 3)).astype(np.float32)  # many equal rows
    labels = features.sum(1) + generator.normal(size=300) > 3
    return np.hstack([np.zeros((300, RULE_COUNT), np.float32), features]), labels


def test_the_stored_arrays_give_scikit_learns_margins(rows_and_labels):
    rows, labels = rows_and_labels
    expected = SVC(gamma=1, C=0.5).fit(rows, labels).decision_function(rows)
    margins = MentionClassifier().fit(rows, labels).decision_function(rows)
    assert margins == pytest.approx(expected, abs=0.01)


def test_the_first_rule_overrides_the_rest_and_the_svm(rows_and_labels):
    rows, labels = rows_and_labels
    classifier = MentionClassifier().fit(rows, labels)
    rows[:, 1], rows[:, 3] = 1, -1
    assert classifier.predict(rows).all()
    assert not classifier.set_params(rules=("wordnet",)).predict(rows).any()


def test_the_classifier_can_be_cloned_and_searched(rows_and_labels):
    search = GridSearchCV(clone(MentionClassifier()), {"svm": [False, True]}, cv=3)
    assert search.fit(*rows_and_labels).best_params_ == {"svm": True}


def test_a_tie_is_inanimate():
    votes = np.array([1, 0, 1, 1, 0, 1, 0], bool)
    assert majority_vote(votes, [2, 3, 1, 1]).tolist() == [False, True, True, False]


def test_labels_and_scores_follow_the_vote(sample):
    for chain in sample.chains:
        assert chain.animate == (np.mean([mention.animate for mention in chain.mentions]) > 0.5)
        assert chain.animate == (chain.score > 0.5) and 0 <= chain.score <= 1


def test_a_pickle_in_a_model_is_refused(tmp_path):
    folder = shutil.copytree(MODELS / "paper", tmp_path / "model")
    np.savez(folder / "svm.npz", vectors=np.array([{}], object), weights=np.zeros(1))
    with pytest.raises(chainanimacy.ChainAnimacyError, match="not a model"):
        chainanimacy.Detector(model=folder)
