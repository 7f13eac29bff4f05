import random
from dataclasses import replace

import conllu
import pytest

from chainanimacy.analysis import Analysis, Chain, LabelledMention
from chainanimacy.readers.conllu import read_conllu
from chainanimacy.writers.conllu import to_conllu

AWKWARD = (
    '\n  CHAPTER I\n\n_She_ didn\'t wait . .\n. and "Mary\nLennox" ran|hid.\u00a0# No.\t'
    "The ket\u00adtle \u200b sang.\n\n* * *\n\nIt's *over*.\u2028 "
)


def held(analysis):
    return [
        (chain.animate, sorted((m.start, m.end, m.pieces, m.animate) for m in chain.mentions))
        for chain in analysis.chains
    ]


def assert_reads_back(analysis):
    written = to_conllu(analysis)
    (read,) = read_conllu(written, "out.conllu")
    assert read.document.text == analysis.text
    chains = zip(read.animate, read.document.chains or (), read.mention_animate, strict=True)
    assert held(analysis) == [
        (animate, sorted((m.start, m.end, m.pieces, a) for m, a in zip(chain, own, strict=True)))
        for animate, chain, own in chains
    ]
    for sentence in conllu.parse(written):
        words = sentence.filter(id=lambda number: isinstance(number, int))
        spelt = "".join(word["form"] for word in words)
        assert spelt == "".join(sentence.metadata["text"].split())
        if analysis.words:
            assert [word["head"] for word in words].count(0) == 1
    return read


def test_a_story_reads_back_with_its_chains_labels_and_parse(sample):
    read = assert_reads_back(sample)
    assert read.document.source == sample.source
    parse = {(word.start, word.end, word.tag, word.relation) for word in read.document.words}
    assert {(word.start, word.end, word.tag, word.relation) for word in sample.words} <= parse
    assert "chars:" not in to_conllu(sample)


def test_a_result_without_its_parse_is_still_cut_into_sentences(sample):
    bare = replace(sample, words=[])
    assert assert_reads_back(bare).document.words == []
    assert to_conllu(bare).count("# sent_id") > to_conllu(bare).count("# newpar") > 1


def test_the_marks_are_corefuds(detector):
    analysis = detector.analyze("Her son wept.", [[(0, 7)], [(0, 3)]])
    her, son, *_ = conllu.parse(to_conllu(analysis))[0]
    assert (her["misc"]["Entity"], son["misc"]["Entity"]) == ("(e0--2(e1--1)", "e0)")
    assert her["misc"]["MentionAnimacy"].endswith(",e1:animate:gendered-pronoun")
    assert her["misc"]["Animacy"].startswith("e0:animate:")


def test_documents_in_one_file_share_no_ids(sample):
    first, second = read_conllu(to_conllu(sample) + to_conllu(sample, 2), "both.conllu")
    assert first.document == second.document
    assert not set(first.ids) & set(second.ids)


def test_words_that_share_a_token_share_a_row(detector):
    analysis = detector.analyze("She can't sing.")
    she, can, negation, *rest = analysis.words
    shared = [replace(can, end=negation.end), replace(negation, start=can.start)]
    read = assert_reads_back(replace(analysis, words=[she, *shared, *rest]))
    assert [word.form for word in read.document.words] == ["She", "can't", "sing", "."]


def test_a_text_with_no_words_gives_nothing(detector):
    assert to_conllu(detector.analyze(" \n")) == ""


def random_mention(generator, edges):
    count = generator.choice([1, 2, 2, 2, 2, 4, 6])
    first = generator.randrange(len(edges) - count)
    bounds = sorted(generator.sample(edges[first : first + 12], count))
    pieces = tuple(zip(bounds[::2], bounds[1::2], strict=True)) if count > 2 else ()
    return LabelledMention(bounds[0], bounds[-1], "", generator.random() < 0.5, "svm", pieces)


@pytest.mark.parametrize("parsed", [True, False])
def test_any_spans_read_back_even_crossing_empty_or_inside_words(detector, parsed):
    words = detector.analyze(AWKWARD).words
    on_words = sorted({edge for word in words for edge in (word.start, word.end)})
    for seed in range(300):
        generator = random.Random(seed)
        edges = on_words if seed % 2 else range(len(AWKWARD) + 1)
        sizes = [generator.randint(1, 5) for _ in range(generator.randint(1, 12))]
        chains = [
            Chain(n, "", n % 3 == 0, 0.5, [random_mention(generator, edges) for _ in range(size)])
            for n, size in enumerate(sizes)
        ]
        assert_reads_back(Analysis("a", AWKWARD, chains, [], words=words if parsed else []))
