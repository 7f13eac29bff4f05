"""However a tale is typed, wrapped or saved, the real model gives the same chains."""

import random
import re
import textwrap
import unicodedata

import pytest

HEADER = """The Project Gutenberg eBook of The Lantern

Title: The Lantern

*** START OF THE PROJECT GUTENBERG EBOOK THE
LANTERN ***

Produced by Ann Smith and the Online Distributed Proofreading Team.

THE LANTERN

By Ann Smith

CONTENTS

  I. The fog on the river
  II. The otter

[Illustration: Martha waits.

The Artist drew her [twice].]

CHAPTER IV

"""
LICENCE = """

THE END

*** END OF THE PROJECT GUTENBERG EBOOK THE LANTERN ***

The Project Gutenberg Literary Archive Foundation asks you to give. She thanks you.
"""


def wrapped(tale, width=70, between="\n\n", indent=""):
    paragraphs = tale.split("\n\n")
    return between.join(textwrap.fill(p, width, initial_indent=indent) for p in paragraphs)


def straight(tale):
    return tale.translate(str.maketrans("“”’", '""\''))


SAVED = {
    "bom": lambda tale: tale.encode("utf-8-sig"),
    "utf-16": lambda tale: tale.encode("utf-16"),
    "utf-16-be": lambda tale: ("\ufeff" + tale).encode("utf-16-be"),
    "windows-1252": lambda tale: tale.encode("cp1252"),
    "crlf": lambda tale: wrapped(tale).replace("\n", "\r\n"),
    "cr": lambda tale: wrapped(tale).replace("\n", "\r"),
    "wrapped": wrapped,
    "indented": lambda tale: wrapped(tale, between="\n", indent="    "),
    "double-spaced": lambda tale: wrapped(tale).replace("\n", "\n\n"),
    "paragraph-per-line": lambda tale: tale.replace("\n\n", "\n"),
    "straight": straight,
    "single": lambda tale: tale.translate(str.maketrans("“”", "‘’")),
    "straight-single": lambda tale: straight(tale).replace('"', "'"),
    "tex-quotes": lambda tale: tale.replace("“", "``").replace("”", "''"),
    "gutenberg": lambda tale: HEADER + wrapped(tale) + LICENCE,
    "italics": lambda tale: re.sub(r"\b(she|You|that)\b", r"_\1_", tale).replace("Ned", "*Ned*"),
    "invisible": lambda tale: tale.replace("tern", "\u00adtern").replace("e ", "e\u200b\u00a0"),
}


def outline(story):
    """The chains and speakers by word numbers, which no layout changes."""
    first = {word.start: index for index, word in enumerate(story.words)}
    last = {word.end: index for index, word in enumerate(story.words)}
    chains = [
        (chain.animate, [(first[m.start], last[m.end], m.reason) for m in chain.mentions])
        for chain in story.chains
    ]
    names = [character.name for character in story.characters]
    return chains, names, [quotation.speaker for quotation in story.quotations]


@pytest.mark.parametrize("way", SAVED)
def test_saved_another_way(detector, sample, tale, read, way):
    story = detector.analyze(read(SAVED[way](tale)))
    assert any(chain.animate for chain in sample.chains)
    assert outline(story) == outline(sample)
    assert all(story.text[m.start : m.end] == m.text for c in story.chains for m in c.mentions)


@pytest.mark.parametrize("suffix", ["html", "md", "xml", "epub", "docx"])
def test_saved_in_another_format(detector, sample, tale, files, tmp_path, suffix):
    path = tmp_path / f"tale.{suffix}"
    path.write_bytes(getattr(files, suffix)({"The Lantern": tale.split("\n\n")}))
    assert outline(detector.analyze(path)) == outline(sample)


def test_offsets_index_the_whole_gutenberg_file(detector, tale, read):
    text = HEADER + tale + LICENCE
    story = detector.analyze(read(text))
    starts = [mention.start for chain in story.chains for mention in chain.mentions]
    assert story.text == text
    assert min(starts) == len(HEADER) and max(starts) < len(HEADER + tale)


def test_a_name_split_over_two_lines(detector):
    story = detector.analyze("The cook shouted at Mary\nLennox, and she ran away and cried.")
    assert "Mary Lennox" in [character.name for character in story.characters]


def test_sentences_do_not_run_across_lines_that_are_paragraphs(detector):
    story = detector.analyze("The fox ran to the wood\nThe crow flew home\nIt was late")
    assert len({word.sentence for word in story.words}) == 3


def test_marks_stay_outside_mentions(detector):
    story = detector.analyze("Anna came in--_she_ was tired—*he* was not--Tom never was.")
    texts = {mention.text for chain in story.chains for mention in chain.mentions}
    assert {"she", "he", "Tom"} <= texts


@pytest.mark.parametrize("marks", ['""', "‘’", "''"])
def test_a_speech_over_two_paragraphs(detector, marks):
    text = "Anna stood up and said, “I have sold the mill.\n\n“I shall go to sea.”\n\nTom wept."
    story = detector.analyze(text.translate(str.maketrans("“”", marks)))
    assert len(story.quotations) == 2
    assert outline(story) == outline(detector.analyze(text))


def test_accents_and_emoji(detector, seen):
    text = "Zoë's cat 🐈 didn't like the café. René 👩‍🔧 fed it, and Zoë thanked him."
    decomposed = unicodedata.normalize("NFD", text).replace("didn", "did\u00adn")
    assert seen(decomposed) == seen(text)
    mentions = [m for chain in detector.analyze(decomposed).chains for m in chain.mentions]
    assert "Rene\u0301" in " ".join(mention.text for mention in mentions)
    assert all(decomposed[m.start : m.end] == m.text for m in mentions)


@pytest.mark.parametrize("seed", range(30))
def test_no_width_changes_what_the_annotator_sees(tale, seen, seed):
    chance = random.Random(seed)
    tale += (
        "\n\n“We re-enter to-morrow . . . or to-day--who knows?” said Mr. J. Hale. He co-owns it."
    )
    between, indent = chance.choice([("\n\n", ""), ("\n\n", "  "), ("\n", "\t"), ("\n\n\n", "")])
    text = wrapped(tale, chance.randint(30, 110), between, indent)
    assert seen(text.replace("\n", chance.choice(["\n", " \n", "\r\n"]))) == seen(tale)
