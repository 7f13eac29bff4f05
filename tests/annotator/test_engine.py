import random

import pytest

from chainanimacy.annotators.builtin.engine import BuiltinAnnotator
from chainanimacy.document import ROOT, Document, Mention

PIECES = [
    *"the old king she said I you a fox ran Mary Lane and his it don't".split(),
    *", . ! ? \" ' “ ” _ * --".split(),
    *["\n", "\n\n", "\u00a0", "\u200b", "soft\u00adly", "Zoe\u0308", "🦊", "[SEP]", "x" * 90],
]


def jumble(seed):
    generator = random.Random(seed)
    count = generator.choice([1, 3, 40, 400])
    return "".join(
        generator.choice(PIECES) + generator.choice(["", " ", " "]) for _ in range(count)
    )


@pytest.mark.parametrize("seed", range(25))
def test_any_text_gives_sound_words_chains_and_quotations(detector, seed):
    document = detector.annotate(Document(jumble(seed)))
    words, mentions = document.words, list(document.mentions())
    assert all(document.chains)
    assert len({(mention.start, mention.end) for mention in mentions}) == len(mentions)
    for mention in mentions:
        assert mention.first <= mention.head < mention.stop
        assert (mention.start, mention.end) == (
            words[mention.first].start,
            words[mention.stop - 1].end,
        )
    roots = [word.sentence for word in words if word.head == ROOT]
    assert roots == sorted({word.sentence for word in words})
    for quotation in document.quotations:
        assert quotation.speaker is None or quotation.speaker < len(document.chains)


@pytest.mark.parametrize("seed", range(25))
def test_given_chains_come_back_unchanged(detector, seed):
    generator, text = random.Random(seed), "The " + jumble(seed)
    spans = [tuple(sorted(generator.sample(range(len(text) + 1), 2))) for _ in range(6)]
    chains = [generator.choices(spans, k=generator.randint(1, 4)) for _ in range(5)]
    given = Document(text, chains=[[Mention(*span) for span in chain] for chain in chains])
    story = detector.analyze(given)
    assert [[(m.start, m.end) for m in chain.mentions] for chain in story.chains] == chains
    assert all(m.text == text[m.start : m.end] for chain in story.chains for m in chain.mentions)


def test_threads_do_not_change_a_long_result(sample_path):
    text = sample_path.read_text(encoding="utf-8") * 12
    one, three = (BuiltinAnnotator(threads=count).annotate(Document(text)) for count in (1, 3))
    assert len(list(one.mentions())) > 700  # more than one block of links
    assert (one.chains, one.words, one.quotations) == (three.chains, three.words, three.quotations)


def test_sentences_tags_and_parse(detector):
    words = detector.annotate(Document("The miller sold his horse. It was old.")).words
    assert [word.sentence for word in words] == [0] * 6 + [1] * 4
    assert [word.tag for word in words[:5]] == ["DET", "NOUN", "VERB", "PRON", "NOUN"]
    assert [(word.head, word.relation) for word in words[:5]] == [
        *[(1, "det"), (2, "nsubj"), (ROOT, "root"), (4, "nmod:poss"), (2, "obj")]
    ]


def test_progress_runs_to_the_end(detector, sample_path):
    calls = []
    detector.analyze(sample_path, progress=lambda done, total: calls.append((done, total)))
    assert len(calls) > 1 and calls == sorted(calls) and calls[-1][0] == calls[-1][1]


def test_a_given_parse_need_not_have_our_tokens(detector):
    text = 'CHAPTER I\n\nThe cook came in. "I have burnt the bread for you," she said to the maid.'
    words = detector.annotate(Document(text, chains=[])).words  # these include the heading
    story = detector.analyze(Document(text, words=words))
    assert story.words == words
    assert [story.chains[quotation.speaker].name for quotation in story.quotations] == ["cook"]


def test_a_mine_is_no_narrator(detector):
    story = detector.analyze("The mine was dark. The mine had been closed for years.")
    assert story.chains[0].name == "mine" and story.characters == []
