"""Short stories with a known right reading. None of them is in the training data."""

import pytest


def animate(story):
    return [[mention.text for mention in chain.mentions] for chain in story.chains if chain.animate]


def inanimate(story):
    return {m.text for chain in story.chains if not chain.animate for m in chain.mentions}


def cast(story):
    return sorted(character.name for character in story.characters)


def test_a_thing_that_speaks(detector):
    story = detector.analyze(
        'The kettle sighed. "I am tired of boiling," it said, and it hopped off the stove.'
    )
    assert animate(story) == [["The kettle", "I", "it", "it"]]
    assert cast(story) == ["kettle"]
    assert "the stove" in inanimate(story)


def test_a_thing_that_only_acts(detector):
    story = detector.analyze("The kettle sighed. It hopped off the stove.")
    assert cast(story) == ["kettle"]


@pytest.mark.parametrize(
    "text",
    [
        "The wind blew and the door opened. The letter said nothing about money.",
        "The *Mary Ellen* left Boston. She was a fast ship.",
        "It was raining, and it was late.",
    ],
)
def test_nothing_is_animate(detector, text):
    assert animate(detector.analyze(text)) == []


def test_plants_and_food(detector):
    story = detector.analyze("The old woman picked an apple from the tree and roasted a chicken.")
    assert animate(story) == [["The old woman"]]
    assert "a chicken" in inanimate(story)


def test_two_animals(detector):
    story = detector.analyze("A fox met a crow. She flattered him, and he dropped the cheese.")
    assert cast(story) == ["crow", "fox"]


def test_the_head_decides(detector):
    story = detector.analyze("The man with the wooden leg laughed. The house of the miller burned.")
    assert animate(story) == [["The man with the wooden leg"], ["the miller"]]
    assert {"the wooden leg", "The house of the miller"} <= inanimate(story)


def test_the_narrator_and_a_quoted_i(detector):
    story = detector.analyze('I opened my door. "I have come for you," said the stranger.')
    assert animate(story) == [["I", "my", "you"], ["I", "the stranger"]]
    assert cast(story) == ["narrator", "stranger"]


def test_one_speech_makes_the_whole_chain_animate(detector):
    story = detector.analyze(
        "A clock stood in the hall. The maid dusted the clock on Mondays, and the master wound the "
        "clock on Sundays. The clock had a brass face. The clock was older than the house. "
        'One night the clock said, "I will not strike again."'
    )
    (chain,) = (chain for chain in story.chains if chain.name == "clock")
    assert len(chain.mentions) >= 7
    assert all(mention.animate for mention in chain.mentions)
