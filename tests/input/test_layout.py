import random
import textwrap
from itertools import pairwise

import pytest

from chainanimacy.prose.layout import find_layout
from chainanimacy.prose.tokens import tokenise

FOX, CROW, OWL = "A fox lived in a wood.", "A crow sat on a gate.", "An owl slept all day."


def paragraphs(text):
    return [" ".join(text[start:end].split()) for start, end in find_layout(text).paragraphs]


def titles(text):
    return [chapter.title for chapter in find_layout(text).chapters]


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n\n\n\n"])
@pytest.mark.parametrize(
    "headings",
    [
        ("CHAPTER I", "CHAPTER II"),
        ("Chapter 1: The fox at home", "Chapter 2: The crow"),
        ("Chapter Twenty-One", "CHAPTER THE LAST"),
        ("I.", "II."),
        ("1. The Wood", "2. The Gate"),
        ("THE FOX", "THE CROW"),
        ("The Fox in the Wood", "The Crow on the Gate"),
        ("Prologue", "Part Two"),
    ],
)
def test_headings_begin_chapters(headings, gap):
    text = gap.join([headings[0], FOX, headings[1], CROW])
    assert paragraphs(text) == [FOX, CROW]
    assert [text[c.start : c.body] for c in find_layout(text).chapters] == list(headings)


def test_a_title_under_a_number():
    text = f'I\n\nTHE WOOD\n\n{FOX}\n\nII\nTHE GATE\n\n{CROW}\n\nIII\n\n"WHO IS THERE?"\n\n{OWL}'
    assert paragraphs(text) == [FOX, CROW, OWL]
    assert titles(text) == ["I: THE WOOD", "II: THE GATE", 'III: "WHO IS THERE?"']


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_front_matter_rules_and_pictures_are_not_story(gap):
    contents = gap.join(["CONTENTS", "THE FOX", "THE CROW"])
    parts = ["TWO TALES", "by", "Ann Smith", contents, "THE FOX", FOX, "* * *", OWL]
    text = "\n\n".join([*parts, "[Illustration: A gate.]", "THE CROW", CROW, "THE END"])
    assert paragraphs(text) == [FOX, OWL, CROW]
    assert titles(text) == ["THE FOX", "THE CROW"]


@pytest.mark.parametrize(
    "text",
    [
        "Mary Lennox",
        "CHAPTER IV",
        "The kettle sighed",
        "Mary\nLennox was cross.",
        f"The fox ran to the wood\n\n{CROW}",
        f'"TOM!"\n\n{FOX}',
        f'CHAPTER I\n\n"TOM!"\n\n{FOX}',
        f"By Monday the fox was gone.\n\n{CROW}",
        f"Produced by Zeus, the storm raged on.\n\n{CROW}",
        f"Part one of the plan was easy.\n\n{CROW}",
        f"{FOX}\n\nThe sign read:\n\nKEEP OUT\n\n{CROW}",
        f"{FOX}\n\nCome home at once.\n\nAunt Polly\n\n{CROW}",
        f"{FOX}\n\nYours ever,\n\nC. Lamb\n\n{CROW}",
        f"Who had done it?\n\nI.\n\n{CROW}",
        f"The Wood\n\n{FOX}\n\nOld Tom Tod\nWas a merry old fox.\n\n{CROW}",
        "THE FOX RAN.\n\nTHE CROW FLEW.\n\nTHE OWL SLEPT.",
        f"{FOX}\n\nTom\n\nGo away.\n\nAnn\n\nNo.\n\nTom\n\nPlease.\n\nAnn\n\nNever.",
    ],
)
def test_story_is_never_taken_for_a_heading(text):
    story = text.removeprefix("CHAPTER I\n").removeprefix("The Wood\n")
    assert " ".join(paragraphs(text)) == " ".join(story.split())


def test_a_line_that_leads_into_a_speech_is_a_paragraph():
    lines = ["She said,", '"Go."', 'He wrote "Never"', "Tom left."]
    assert paragraphs("\n".join(lines)) == lines


def test_wrapped_text_with_no_blank_lines(tale):
    expected = tale.split("\n\n")
    found = paragraphs("\n".join(textwrap.fill(paragraph, 70) for paragraph in expected))
    assert " ".join(found) == " ".join(expected)
    # A paragraph that happens to fill its last line leaves no trace of its end.
    assert len(set(found) & set(expected)) >= len(expected) - 2


@pytest.mark.parametrize("seed", range(20))
def test_any_text_gives_ordered_spans_that_keep_its_sentences(seed):
    chance = random.Random(seed)
    odd = ["CHAPTER I", "II", "Contents", "THE FOX", "by", "* * *", "[Illustration]", '"', "_", "#"]
    gaps = [" ", "\n", "\n\n", "\n\n\n", "\n\t", "\r\n", "\u00a0", "\f", "\n\u200b\n"]
    for _ in range(30):
        text = "".join(chance.choice(odd) + chance.choice(gaps) for _ in range(chance.randrange(9)))
        text = f"{text}\n\n{FOX}\n\n{text}"
        layout = find_layout(text)
        assert FOX in paragraphs(text)
        headings = [(chapter.start, chapter.body) for chapter in layout.chapters]
        tokens = tokenise(text, layout.paragraphs)
        for spans in (
            sorted(layout.paragraphs + headings),
            zip(tokens.starts, tokens.ends, strict=True),
        ):
            bounds = [0, *(bound for span in spans for bound in span), len(text)]
            assert all(before <= after for before, after in pairwise(bounds))


@pytest.mark.parametrize(
    ("unit", "count", "tokens"),
    [
        ("the fox ran on ", 25_000, 100_000),
        ("a", 10**6, 1),
        ("7", 10**6, 1),
        ("[Picture ", 10**5, 2 * 10**5),
    ],
)
def test_huge_lines_and_words_finish(read, seen, unit, count, tokens):
    assert len(seen(read(unit * count).text)[0]) == tokens


def test_the_model_reads_a_word_of_a_megabyte(detector):
    assert [word.end for word in detector.analyze("a" * 10**6).words] == [10**6]


@pytest.mark.parametrize(
    ("book", "count"), [("113_the_secret_garden.txt", 27), ("andersen-1597-utf8.txt", 28)]
)
def test_chapters_of_real_books(shared_data, read, book, count):
    assert len(titles(read((shared_data / "books" / book).read_bytes()).text)) == count
