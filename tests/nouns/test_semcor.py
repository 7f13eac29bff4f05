import numpy as np
import pytest

from chainanimacy.animacy.nouns.baselines import shipped_classifier
from chainanimacy.animacy.nouns.neighbours import NeighbourClassifier
from chainanimacy.animacy.nouns.uses import noun_uses
from chainanimacy.errors import CorpusError
from chainanimacy.lexicon.senses import NO_SENSE, hierarchy
from chainanimacy.readers.semcor import ARCHIVE, read_semcor
from chainanimacy.training.nouns import semcor_nouns


def test_labels_are_derived_from_the_senses_of_common_nouns(write_semcor):
    data = write_semcor(
        '<wf pos="NNP" lemma="person" wnsn="1" lexsn="1:03:00::" pn="person">Ada</wf><punc>,</punc>'
        '<wf pos="NN" lemma="person" wnsn="1" lexsn="1:03:00::">persons</wf>'
        '<wf pos="VB" lemma="see" wnsn="2" lexsn="2:31:00::">saw</wf>'
        '<wf pos="NN" lemma="mouse" wnsn="1" lexsn="1:05:00::">mice</wf>'
        '<wf pos="NN" lemma="mouse" wnsn="3;1" lexsn="1:18:00::;1:05:00::">mouse</wf>'
        '<wf pos="NN" lemma="mouse" wnsn="0" lexsn="1:18:09::">mouse</wf>'
    )
    nouns = semcor_nouns(read_semcor(data))
    assert [use.lemma for use in nouns.uses] == ["person", "mouse", "mouse"]
    assert nouns.animate.tolist() == [True, False, True]
    assert nouns.senses[:, 1].tolist() == [hierarchy("verb").senses("see")[1], NO_SENSE, NO_SENSE]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("the/DT ship/NN cook/NN has/VBZ never/RB sung/VB songs/NN", ["", "sing", ""]),
        ("a/DT cook/NN of/IN the/DT king/NN laughed/VB", ["laugh", ""]),
        ("the/DT cook/NN was/VBD blamed/VB", ["be"]),
        ("the/DT cook/NN was/VBD singing/VB", ["sing"]),
        ("he/PRP saw/VB the/DT cook/NN leave/VB", [""]),
        ("he/PRP said/VB that/IN the/DT cook/NN left/VB", ["leave"]),
        ("the/DT cook/NN ,/, who/WP sang/VB", ["+"]),
        ("the/DT cook/NN hurt/VB herself/PRP", ["hurt+"]),
    ],
)
def test_verbs_and_cues_are_found_from_tags(write_semcor, sentence, expected):
    tokens = (token.split("/") for token in sentence.split())
    (text,) = read_semcor(write_semcor("".join(f'<wf pos="{t}">{w}</wf>' for w, t in tokens)))
    for word in text.words:
        word.fine_tag = ""  # SemCor's own lemmas would stand in for the inflected forms
    uses = noun_uses(text.words).values()
    assert [use.verb + "+" * (use.who or use.reflexive) for use in uses] == expected


def test_a_damaged_archive_names_the_download_command(write_semcor):
    data = write_semcor()
    (data / ARCHIVE).write_bytes(b"not an archive")
    with pytest.raises(CorpusError, match="corpora download semcor"):
        list(read_semcor(data))


def test_the_shipped_classifier_is_the_one_that_semcor_gives(shared_data):
    uses, animate, senses, _ = semcor_nouns(read_semcor(shared_data))
    fitted, shipped = NeighbourClassifier().fit(uses, animate, senses), shipped_classifier("knn")
    assert np.array_equal(fitted.sense_classes_.noun, shipped.sense_classes_.noun)
    assert np.array_equal(fitted.memory_.rows, shipped.memory_.rows)
    assert np.array_equal(fitted.predict(uses[::10]), shipped.predict(uses[::10]))
