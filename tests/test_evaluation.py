import pytest

from chainanimacy.document import Mention
from chainanimacy.experiments.coreference import comparable, conll_scores
from chainanimacy.experiments.evaluation import evaluate
from chainanimacy.readers.corpora.written import parse_marked_story


def test_conll_scores_on_a_case_worked_by_hand():
    key = [set("abc"), set("defg")]
    response = [set("ab"), set("cd"), set("fghi")]
    scores = conll_scores([key], [response])
    assert scores["muc"] == pytest.approx(0.4)
    assert scores["b_cubed"] == pytest.approx(2 * (35 / 84) * 0.5 / (35 / 84 + 0.5))
    assert scores["ceaf_e"] == pytest.approx(0.52)


def test_documents_are_pooled_and_not_averaged():
    scores = conll_scores([[set("abcd")], [set("ef")]], [[set("abcd")], []])
    assert scores["muc"] == pytest.approx(2 * 0.75 / 1.75)


@pytest.mark.parametrize(
    ("text", "kept"), [("Tom's", 3), ("the boys’", 8), ("Ann,", 3), ("his", 3)]
)
def test_a_trailing_possessive_or_comma_is_ignored(text, kept):
    assert comparable(text, Mention(0, len(text))) == (0, kept)


def test_wrong_labels_lower_the_figures(detector):
    story = parse_marked_story(
        '[The baker|b:person] lit [the oven|o:prop]. {b}"[I|b] am late," [he|b] said.', "baker"
    )

    def figures():
        found = evaluate(detector, [story], lambda done, total: None)
        return {(figure.setting, figure.measure): figure.value for figure in found}

    right = figures()
    assert right["given chains", "chain F1"] == right["raw text", "speaker accuracy"] == 1
    assert right["raw text", "CoNLL F1"] == pytest.approx(1)
    story.animate.reverse()
    wrong = figures()
    assert wrong["given chains", "chain F1"] == wrong["raw text", "CoNLL F1"] == 0
