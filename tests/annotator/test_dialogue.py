import pytest


def speakers(story):
    return [story.chains[quotation.speaker].name for quotation in story.quotations]


@pytest.mark.parametrize("marks", ['""', "“”", "''", "‘’"])
def test_speakers_do_not_depend_on_the_marks(detector, marks):
    text = (
        "A widow met a pedlar on the bridge.\n\n<What do you sell?> asked the widow.\n\n"
        "<I sell ribbons,> said the pedlar, <and I don't give credit.>"
    )
    story = detector.analyze(text.replace("<", marks[0]).replace(">", marks[1]))
    assert speakers(story) == ["widow", "pedlar", "pedlar"]
    first = story.quotations[0]
    assert story.chains[first.addressee].name == "pedlar"
    assert {"you", "I"} <= {mention.text for mention in story.chains[first.addressee].mentions}


def test_a_speech_runs_over_paragraphs(detector):
    story = detector.analyze(
        'The captain turned to the boy and said, "I was born at sea.\n\n'
        '"My father was a sailor before me."'
    )
    assert speakers(story) == ["captain", "captain"]


def test_a_quoted_word_is_no_speech(detector):
    assert detector.analyze('The farmer called the field his "garden" and smiled.').quotations == []
