import random

import pytest

from chainanimacy.document import Document, Mention

# Long enough to put what came before beyond the linker's reach.
INTERLUDE = (
    "The rain fell on the roofs, the walls, the roads and the fields of the valley.\n\n" * 40
)


def joined(detector, text, *drafts):
    """Join draft chains, given as words that are sought in order. Returns the chains' texts."""
    chains = []
    for draft in drafts:
        chains.append([])
        for words in draft:
            before, _, own = words.rpartition("|")
            start = text.index(before + own) + len(before)
            chains[-1].append(Mention(start, start + len(own)))
    document = detector.builtin.annotate(Document(text, chains=chains), join=True)
    return [[text[m.start : m.end] for m in chain] for chain in document.chains]


def test_a_wrong_pronoun_fuses_no_two_names(detector):
    text = "Anna Reed sang. She was glad. Tom Hale listened. He clapped. Anna bowed."
    chains = joined(detector, text, ["Anna Reed", "She", "Tom Hale", "He"], ["clapped. |Anna"])
    assert chains == [["Anna Reed", "She", "Anna"], ["Tom Hale", "He"]]


def test_a_description_carries_across_windows(detector):
    text = f"The miller's wife baked.\n\n{INTERLUDE}At night the miller's wife sang."
    chains = joined(detector, text, ["The miller's wife"], ["the miller's wife"])
    assert chains == [["The miller's wife", "the miller's wife"]]


def test_two_old_women_stay_two(detector):
    text = "An old woman sold eggs. She was deaf. Another old woman sold milk. She sang."
    chains = joined(detector, text, ["An old woman", "She", "Another old woman", "milk. |She"])
    assert chains == [["An old woman", "She"], ["Another old woman", "She"]]


def test_two_animals_of_a_fable_stay_two(detector):
    text = "A Wolf met a Fox. The Wolf said good morning, and the Fox ran away."
    chains = joined(detector, text, ["A Wolf", "a Fox"], ["The Wolf", "the Fox"])
    assert chains == [["A Wolf", "The Wolf"], ["a Fox", "the Fox"]]


def test_the_narrator_is_one(detector):
    text = f"I woke early.\n\n{INTERLUDE}At last I took my hat."
    assert joined(detector, text, ["I"], ["last |I"], ["my"]) == [["I", "I", "my"]]


def test_a_narrator_may_give_a_name(detector):
    text = "My name is Edith Crabb. I woke early."
    assert joined(detector, text, ["My"], ["Edith Crabb"], ["I"]) == [["My", "Edith Crabb", "I"]]


def test_speech_without_marks_is_not_the_narrators(detector):
    text = "I am cold, said the fox. I am warm, said the hen."
    chains = joined(detector, text, ["I", "the fox"], ["fox. |I", "the hen"])
    assert chains == [["I", "the fox"], ["I", "the hen"]]


@pytest.mark.parametrize(("first", "later"), [("a king", "The king"), ("a boy named Jack", "Jack")])
def test_one_tales_hero_is_not_the_next_ones(detector, chain_at, first, later):
    story = detector.analyze(
        f"THE GOLDEN COMB\n\nThere was once {first}. {later} loved his comb.\n\n\n"
        f"THE IRON BOAT\n\nOnce upon a time there lived {first}. {later} sailed away.\n"
    )
    assert chain_at(story, later) != chain_at(story, later, story.text.count(later) - 1)
    assert len(story.characters) == 2


def test_a_novels_chapters_share_their_characters(detector, chain_at):
    story = detector.analyze(
        "CHAPTER I\n\nThe miller's wife called Anna Reed to the gate, and Anna came.\n\n\n"
        "CHAPTER II\n\nNext day the miller's wife was ill, and Miss Reed nursed her.\n"
    )
    assert chain_at(story, "wife") == chain_at(story, "wife", 1)
    assert chain_at(story, "Anna Reed") == chain_at(story, "Miss Reed")


def test_given_chains_are_never_merged(detector):
    story = detector.analyze("Tom sang. Tom danced.", chains=[[(0, 3)], [(10, 13)]])
    assert [len(chain.mentions) for chain in story.chains] == [1, 1]


@pytest.mark.parametrize("seed", range(5))
def test_joining_keeps_every_mention_once(detector, seed):
    chance = random.Random(seed)
    subjects = ["Anna Reed", "Mr. Reed", "Tom", "The Fox", "A Crow", "I", "She", "Another man"]
    text, drafts = "", [[] for _ in range(4)]
    for subject in chance.choices(subjects, k=40):
        chance.choice(drafts).append(Mention(len(text), len(text) + len(subject)))
        text += f"{subject} laughed. "
    spans = sorted((m.start, m.end) for draft in drafts for m in draft)
    document = detector.builtin.annotate(Document(text, chains=drafts), join=True)
    assert sorted((m.start, m.end) for m in document.mentions()) == spans
    for chain in document.chains:
        assert not {"Anna Reed", "Tom"} <= {text[m.start : m.end] for m in chain}


def test_a_habitual_description_outlasts_a_passing_indefinite(detector):
    sings = "The thrush sang on the wall. " * 12
    story = detector.analyze(f"{sings}\n\n{INTERLUDE}In May she heard a thrush again. {sings}")
    assert [one.name for one in story.characters].count("thrush") == 1


TALK = """"Is it far, Aunt Tilda?" asked Ben.

"Not very," said {0}.

"Shall we be late, Aunt Tilda?" asked Ben.

"I hope not," said {0}.

"May I drive, Aunt Tilda?" asked Ben.

"Certainly not," said {0}.

"""


def test_whoever_answers_to_a_name_bears_it(detector, chain_at):
    story = detector.analyze(TALK.format("Mrs. Orme"))
    assert chain_at(story, "Aunt Tilda") == chain_at(story, "Mrs. Orme") != chain_at(story, "Ben")


@pytest.mark.parametrize(
    "sign", ['"Let him try, Aunt Tilda," said Mrs. Orme.', "Aunt Tilda smiled at Mrs. Orme. " * 3]
)
def test_one_who_only_answers_for_another_stays_apart(detector, chain_at, sign):
    story = detector.analyze(TALK.format("Mrs. Orme") + f"{INTERLUDE}{sign}")
    assert chain_at(story, "Aunt Tilda") != chain_at(story, "Mrs. Orme")


def test_a_stock_name_is_its_animals(detector):
    text = "A Bear met a Hare. The Bear growled. Bruin was hungry, and Reynard was far away."
    chains = joined(detector, text, ["A Bear", "The Bear"], ["a Hare"], ["Bruin"], ["Reynard"])
    assert chains == [["A Bear", "The Bear", "Bruin"], ["a Hare"], ["Reynard"]]


def test_a_thing_that_spoke_is_the_same_where_it_only_stands(detector):
    text = f'"Go away," said the jug crossly.\n\n{INTERLUDE}Dust lay on the jug and the roofs.'
    chains = joined(detector, text, ["the jug"], ["the roofs"], ["on |the jug"], ["and |the roofs"])
    assert chains == [["the jug", "the jug"], ["the roofs"], ["the roofs"]]


def test_the_doctor_is_the_one_who_bears_that_title(detector, chain_at):
    story = detector.analyze(
        f"Dr. Orme drove up. Dr. Orme was tired.\n\n{INTERLUDE}At last the doctor slept."
    )
    assert chain_at(story, "Dr. Orme") == chain_at(story, "the doctor")


def test_a_captain_who_meets_the_captain_is_another(detector, chain_at):
    story = detector.analyze("Captain Orme rowed over. Captain Orme shouted to the captain.")
    assert chain_at(story, "Captain Orme") != chain_at(story, "the captain")
