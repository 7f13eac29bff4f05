import numpy as np
import pytest
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV

from chainanimacy.animacy.nouns.baselines import METHODS, NOUN_BASELINES
from chainanimacy.document import Document
from chainanimacy.errors import ChainAnimacyError
from chainanimacy.nouns import (
    NeighbourClassifier,
    RuleClassifier,
    animacy_filter,
    classify_nouns,
    find_nouns,
)

STORY = "An old farmer sold a wagon to the widow. Her children fed the horse in the barn."


@pytest.mark.parametrize("method", METHODS)
def test_each_method_runs_on_raw_text(detector, method):
    nouns = classify_nouns(detector.analyze(STORY), method)
    assert all(STORY[noun.start : noun.end] == noun.text for noun in nouns)
    labels = {noun.lemma: noun.animate for noun in nouns}
    assert labels["farmer"] and labels["widow"] and labels["child"]
    assert not (labels["wagon"] or labels["barn"])
    assert classify_nouns("", method) == []


def test_an_animal_is_not_animate_in_the_narrow_sense():
    assert {noun.text: noun.animate for noun in classify_nouns(STORY)}["horse"] is False


def test_the_classifiers_are_estimators(small_semcor):
    uses, animate, senses, _ = small_semcor
    search = GridSearchCV(NeighbourClassifier(), {"k": [1, 2]}, cv=2, error_score="raise")
    assert search.fit(uses, animate, senses=senses).score(uses, animate) == 1
    strict = clone(RuleClassifier(t1=1.0))
    assert not strict.fit(uses, animate).predict(uses).any()
    assert RuleClassifier().score(uses, animate) > 0.8


def test_a_user_can_fit_labels_of_their_own_without_senses():
    nouns = find_nouns(STORY)
    labels = [noun.lemma == "horse" for noun in nouns]
    assert NeighbourClassifier(k=1).fit(nouns, labels).predict(nouns).tolist() == labels
    with pytest.raises(ChainAnimacyError, match="True or False"):
        NeighbourClassifier().fit(nouns, ["yes"] * len(nouns))


def test_the_filter_drops_only_what_disagrees():
    candidates, labels = ["widow", "wagon", "Ada"], [True, False, None]
    assert animacy_filter("She", candidates, labels) == ["widow", "Ada"]
    assert animacy_filter("its", candidates, labels) == ["wagon", "Ada"]
    assert animacy_filter("they", candidates, labels) == candidates
    with pytest.raises(ChainAnimacyError, match="3 candidates have 1 labels"):
        animacy_filter("he", candidates, [True])


def test_an_unknown_method_is_refused():
    with pytest.raises(ChainAnimacyError, match="choose rules, rules-wsd, knn, knn-wsd"):
        classify_nouns(STORY, "svm")


@pytest.mark.parametrize("name", NOUN_BASELINES)
def test_a_baseline_labels_every_mention(detector, name):
    document = detector.annotate(Document("The farmer sold a wagon. He had painted it."))
    labels = NOUN_BASELINES[name](document)
    texts = np.array([document.text[x.start : x.end] for x in document.mentions()])
    assert set(texts[labels]) == {"The farmer", "He"}
    assert "a wagon" in texts[~labels]
