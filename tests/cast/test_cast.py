import io
from dataclasses import replace

import networkx as nx
import pytest

from chainanimacy.writers.gexf import to_gexf


@pytest.fixture(scope="module")
def story(detector, household):
    return detector.analyze(household)


def named(story, name):
    return next(character for character in story.characters if character.name == name)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The old woman laughed.", "old woman"),
        ("The miller's\nwife laughed.", "miller's wife"),
        ("A hungry fox saw a hen, and he licked his lips.", "fox"),
        ("I opened my door.", "narrator"),
        ("The Frogs croaked, and the Frogs asked for rain.", "Frogs"),
    ],
)
def test_the_first_character_has_a_plain_name(detector, text, name):
    assert detector.analyze(text).characters[0].name == name


def test_generic_references_are_left_out_unless_asked_for(detector):
    text = "The baker opened his shop. Somebody shouted. A crowd gathered. The baker frowned."
    assert [one.name for one in detector.analyze(text).characters] == ["baker"]
    story = detector.analyze(text, everyone=True)
    assert {one.chain for one in story.characters} == {c.id for c in story.chains if c.animate}
    assert [one.score >= 0.5 for one in story.characters][:2] == [True, False]


def test_a_passer_by_counts_in_a_fable_but_not_in_a_long_story(detector):
    scene = "Anna Reed walked to the market. A porter whistled.\n\n"
    more = "Anna looked at the long grey road and the wet fields on either side of it.\n\n" * 80
    assert "porter" in [one.name for one in detector.analyze(scene).characters]
    assert [one.name for one in detector.analyze(scene + more).characters] == ["Anna Reed"]


def test_the_cast_is_ranked(story):
    scores = [character.score for character in story.characters]
    assert scores == sorted(scores, reverse=True)
    assert {one.name for one in story.characters[:2]} == {"Anna Reed", "Tom Reed"}


def test_a_profile(story):
    anna, hale = named(story, "Anna Reed"), named(story, "Mrs. Hale")
    assert (anna.kind, anna.quotations, anna.first_appearance) == ("person", 1, 0)
    assert anna.mentions == len(story.chains[anna.chain].mentions)
    assert anna.evidence.endswith("asked Anna.")
    assert hale.pronouns == {"she": 1}
    assert set(hale.does) == {"knock", "smile", "give"}
    assert "give" in named(story, "Tom Reed").undergoes


def test_the_network_says_who_meets_and_who_speaks(story):
    graph = story.network()
    anna, tom, flint = (named(story, x).chain for x in ("Anna Reed", "Tom Reed", "Captain Flint"))
    assert graph.nodes[anna]["label"] == "Anna Reed"
    assert graph[anna][tom]["speaks"] == graph[tom][anna]["speaks"] == 1
    assert graph[anna][tom]["together"] == graph[tom][anna]["together"] > 0
    assert graph[tom][flint]["speaks"] == 0


def test_gexf_keeps_stories_apart_and_names_as_text(story):
    odd = replace(story.characters[0], name='<script>"&\x07')
    other = replace(story, characters=[odd, *story.characters[1:]])
    graph = nx.read_gexf(io.BytesIO(to_gexf([story, other]).encode()))
    assert len(graph) == 2 * len(story.characters)
    assert graph.number_of_edges() == 2 * story.network().number_of_edges()
    assert graph.nodes[f"1-{odd.chain}"]["label"] == '<script>"&\ufffd'


def test_a_fable_leaves_out_bystanders_and_those_only_spoken_of(detector):
    fable = (
        'A Heron stood in a ditch, and a Toad watched him. "King Pike will catch you," said the '
        'Toad. "I do not fear King Pike," said the Heron, and he laughed. Some labourers passed '
        'with their spades. "You will see," said the Toad, and she hid. The Heron stayed where he '
        "was, and he lost a toe."
    )
    assert {one.name for one in detector.analyze(fable).characters} == {"Heron", "Toad"}


def test_one_who_enters_and_acts_is_no_bystander(detector):
    story = detector.analyze(
        "A shepherd had a dog. The dog guarded the sheep. Then a wolf came and stole a "
        "lamb. The shepherd beat the dog, and he sold it to a tinker."
    )
    assert {one.name for one in story.characters} == {"shepherd", "dog", "wolf"}
