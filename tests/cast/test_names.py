import pytest

from chainanimacy.names.given import may_be_one_given_name
from chainanimacy.names.parsing import Name, parse_name


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Mr. Hale", Name("mr", ("hale",))),
        ("MR HALE", Name("mr", ("hale",))),
        ("Doctor J.R. Hale", Name("dr", ("j", "r", "hale"))),
        ("Mme. Zoë de la Tour", Name("madame", ("zoe", "tour"))),
        ("Mrs. Colonel Hale", Name("mrs", ("hale",))),
        ("Tom Reed Jr.", Name("", ("tom", "reed"), "jr")),
        ("Mr. King", Name("mr", ("king",))),
        ("Mother", Name("mother", ())),
    ],
)
def test_a_name_is_taken_apart(written, name):
    assert parse_name(written) == name


def test_given_names_match_by_initial_and_familiar_form():
    assert may_be_one_given_name("peggy", "margaret")
    assert may_be_one_given_name("m", "margaret")
    assert not may_be_one_given_name("mary", "margaret")
    assert not may_be_one_given_name("ann", "anna")


# A text, and the names in it that belong to each character.
CASTS = [
    (
        "Mr. and Mrs. Hale arrived. Mrs. Hale sat down, and Mr. Hale stood.",
        [{"Mr. Hale"}, {"Mrs. Hale"}],
    ),
    (
        "Anna Reed and her brother Tom Reed came to town. Miss Reed bought a hat. Tom waited.",
        [{"Anna Reed", "Miss Reed"}, {"Tom Reed", "Tom"}],
    ),
    (
        "Margaret Dunn opened the shop. Peggy swept the floor. Later M. Dunn signed the bill.",
        [{"Margaret Dunn", "Peggy", "M. Dunn"}],
    ),
    (
        "Mr. Ashby came to dine. Mr. Ashby was older than Mr. John Ashby. Mr. John Ashby laughed, "
        "and Mrs. John Ashby poured the tea. John thanked her.",
        [{"Mr. Ashby"}, {"John Ashby", "Mr. John Ashby", "John"}, {"Mrs. John Ashby"}],
    ),
    (
        "Mrs. Dunn scolded Lucy Dunn. Lucy wept. Miss Dunn went to bed.",
        [{"Mrs. Dunn"}, {"Lucy Dunn", "Lucy", "Miss Dunn"}],
    ),
    (
        "Walter Crabb, alias Captain Moon, robbed the mail. Crabb hid. Captain Moon was hanged.",
        [{"Walter Crabb", "Crabb", "Captain Moon"}],
    ),
    (
        "Silas Crabb mended nets. Sil was a quiet man. In the evening Silas smoked. Sil slept.",
        [{"Silas Crabb", "Silas", "Sil"}],
    ),
    (
        "Mary\nLennox woke. _Mary_ rang the bell, and poor Mary waited.",
        [{"Mary Lennox", "Mary"}],
    ),
]


@pytest.mark.parametrize(("text", "expected"), CASTS)
def test_each_character_has_its_own_names(detector, text, expected):
    cast = [{one.name, *one.aliases} for one in detector.analyze(text).characters]
    assert sorted(map(sorted, cast)) == sorted(map(sorted, expected))


def test_the_fullest_name_heads_the_entry(detector, household):
    aliases = {one.name: one.aliases for one in detector.analyze(household).characters}
    assert sorted(aliases["Anna Reed"]) == ["Anna", "Miss Reed"]


def test_a_family_is_none_of_its_members(detector, chain_at):
    story = detector.analyze(
        "The Dunns lived on the hill. Mr. Dunn kept bees. Everyone liked the Dunns."
    )
    assert chain_at(story, "Dunns") == chain_at(story, "Dunns", 1) != chain_at(story, "Mr. Dunn")


def test_context_decides_a_shared_surname(detector, chain_at):
    weather = "The rain fell all day on the roofs of the town. " * 30
    story = detector.analyze(
        f"Anna Reed kept a school. Miss Reed was strict.\n\n{weather}\n\n"
        "Clara Reed sailed for India. Miss Reed was seasick."
    )
    assert chain_at(story, "Miss Reed") == chain_at(story, "Anna Reed")
    assert chain_at(story, "Miss Reed", 1) == chain_at(story, "Clara Reed")
    assert chain_at(story, "Anna Reed") != chain_at(story, "Clara Reed")


def test_a_brother_who_is_always_given_his_full_name_stays_apart(detector):
    elder = "Mr. Ashby rose. Mr. Ashby lit the fire. Mr. Ashby ate. Mr. Ashby slept.\n\n"
    younger = "In town, Mr. Paul Ashby read his letters.\n\n"
    story = detector.analyze((elder + younger) * 12)
    assert {character.name for character in story.characters} == {"Mr. Ashby", "Paul Ashby"}


def test_a_title_goes_to_the_full_name_that_bears_it(detector, chain_at):
    visits = "Dr. Thorne felt the pulse of the boy. Dr. Thorne wrote a note.\n\n" * 7
    travels = "Mr. Thorne was abroad. Mr. Thorne sent money.\n\n" * 6
    story = detector.analyze(f"Mr. Edwin Thorne owned the house.\n\n{travels}{visits}")
    owner, doctor = chain_at(story, "Mr. Edwin Thorne"), chain_at(story, "Dr. Thorne")
    assert chain_at(story, "Mr. Thorne") == owner != doctor


def test_someone_who_sails_is_no_ship(detector):
    assert detector.analyze("Clara Reed sailed for India.").characters[0].name == "Clara Reed"


def test_a_middle_name_is_not_its_bearers_surname(detector, chain_at):
    story = detector.analyze(
        "Paul Orme Ashby signed the deed. Mr. Orme read it. Paul left. Mr. Orme sighed."
    )
    assert chain_at(story, "Paul Orme Ashby") != chain_at(story, "Mr. Orme")


def test_a_habitual_surname_is_not_a_rare_given_name(detector, chain_at):
    story = detector.analyze("Orme Ashby was born. " + "Mr. Orme read the paper. " * 12)
    assert chain_at(story, "Orme Ashby") != chain_at(story, "Mr. Orme")


def test_a_house_with_a_name_is_no_character(detector):
    story = detector.analyze(
        "Anna dined at Tolliver. Tolliver had missed her. She slept at Tolliver, and in the "
        "morning she walked in Tolliver. Tolliver agreed with her."
    )
    assert [one.name for one in story.characters] == ["Anna"]


def test_someone_who_is_only_looked_at_is_no_place(detector):
    story = detector.analyze("Anna looked at Tom. She smiled at Tom. Then she shouted at Tom.")
    assert [one.name for one in story.characters] == ["Anna", "Tom"]
