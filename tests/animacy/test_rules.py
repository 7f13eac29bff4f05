import pytest

import chainanimacy
from chainanimacy.lexicon import wordnet


@pytest.fixture(scope="module")
def paper():
    return chainanimacy.Detector(model="paper")


def label(detector, marked):
    start, end = marked.index("["), marked.index("]") - 1
    text = marked.replace("[", "").replace("]", "")
    mention = detector.analyze(text, [[(start, end)]]).chains[0].mentions[0]
    return mention.animate, mention.reason


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("Nobody had seen [her] since May.", (True, "gendered-pronoun")),
        ("[The rain] soaked the hay.", (True, "semantic-subject")),
        ("They sent for [Edward Price].", (True, "proper-noun")),
        ("They travelled to [Paris].", (False, "wordnet")),
        ("They cut down [the tree].", (True, "wordnet")),
        ("They burned [the hut of the shepherd].", (True, "wordnet")),
        ("They sold [the chair].", (False, "wordnet")),
        ("They sold [it].", (False, "svm")),
    ],
)
def test_the_paper_reads_the_last_word_and_any_verb(paper, marked, expected):
    assert label(paper, marked) == expected


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("Nobody had seen [her] since May.", (True, "gendered-pronoun")),
        ("[The sailor] wondered where to go.", (True, "semantic-subject")),
        ("They sent for [Edward Price].", (True, "proper-noun")),
        ("They sent for [the shepherd].", (True, "wordnet")),
        ("They burned [the hut of the shepherd].", (False, "wordnet")),
        ("[The rain] soaked the hay.", (False, "wordnet")),
        ("They cut down [the tree].", (False, "svm")),
    ],
)
def test_the_default_reads_the_head_and_leaves_doubt_to_the_svm(detector, marked, expected):
    assert label(detector, marked) == expected


def test_the_table_knows_inflected_words():
    assert wordnet.noun("geese", plural=True).lemma == "goose"
    assert wordnet.noun("men", plural=True).first_class == "person"
    assert wordnet.noun("zzxq") is None
    assert wordnet.verb("thought").mind_or_voice > 0.9 > 0.1 > wordnet.verb("rolled").mind_or_voice


@pytest.mark.parametrize("phrase", ["A stuffed badger", "A bronze horse", "A roasted goose"])
def test_a_likeness_or_a_dish_is_no_animal(detector, phrase):
    story = detector.analyze(f"The vicar came in. {phrase} stood on the table.")
    assert [chain.name for chain in story.chains if chain.animate] == ["vicar"]
