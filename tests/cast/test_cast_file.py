import pytest

from chainanimacy.characters.cast_file import read_cast_file, to_cast_file
from chainanimacy.errors import ChainAnimacyWarning, InputError

pytestmark = pytest.mark.filterwarnings("error::chainanimacy.errors.ChainAnimacyWarning")


@pytest.fixture
def rerun(detector, household, tmp_path):
    """Analyses a text under some entries. Returns the analysis, and its characters by name."""

    def run(*entries, text=household):
        path = tmp_path / "cast.toml"
        path.write_text("\n[[character]]\n".join(["version = 1", *entries]), encoding="utf-8")
        story = detector.analyze(text, cast=path)
        return story, {character.name: character for character in story.characters}

    return run


def test_the_written_file_changes_nothing(detector, household, tmp_path):
    text = household + " An old woman sold eggs. Another old woman sold milk."
    story, path = detector.analyze(text), tmp_path / "cast.toml"
    path.write_text(to_cast_file(story), encoding="utf-8")
    assert len(read_cast_file(path).entries) == len(story.characters)
    assert detector.analyze(text, cast=path) == story


def test_rename_and_remove(rerun):
    story, cast = rerun('name = "miss reed"\nrename = "Nan"', 'name = "Mrs Hale"\nremove = true')
    assert set(cast) == {"Nan", "Tom Reed", "Captain Flint"}
    assert story.chains[cast["Nan"].chain].name == "Nan"
    assert "Anna Reed" in cast["Nan"].aliases


def test_merge_joins_chains_and_speeches(rerun):
    before, old = rerun()
    after, new = rerun('name = "Captain Flint"\nmerge = ["Tom"]\nrename = "Flint"')
    assert len(after.chains) == len(before.chains) - 1
    assert new["Flint"].mentions == old["Tom Reed"].mentions + old["Captain Flint"].mentions
    assert after.quotations[1].speaker == new["Flint"].chain


def test_split_makes_a_character_apart(rerun):
    _, cast = rerun('name = "Anna Reed"\nsplit = ["Miss Reed"]')
    assert cast["Anna Reed"].aliases == ["Anna"]
    assert (cast["Miss Reed"].quotations, cast["Anna Reed"].quotations) == (0, 1)


def test_what_is_split_off_can_be_merged(rerun):
    _, cast = rerun(
        'name = "Mrs. Hale"\nmerge = ["Miss Reed"]', 'name = "Anna"\nsplit = ["Miss Reed"]'
    )
    assert cast["Mrs. Hale"].aliases == ["Miss Reed"]


def test_an_entry_adds_even_a_thing(rerun):
    story, cast = rerun('name = "the stove"')
    chain = story.chains[cast["stove"].chain]
    assert chain.animate
    assert chain.mentions[0].reason == "cast-file"


def test_an_offset_tells_namesakes_apart(rerun):
    text = "An old woman sold eggs. Another old woman sold milk."
    _, cast = rerun('name = "old woman"\nat = 24\nrename = "milkwoman"', text=text)
    assert (cast["old woman"].first_appearance, cast["milkwoman"].first_appearance) == (0, 24)


@pytest.mark.parametrize(
    "entry", ['name = "Zed"', 'name = "Tom"\nmerge = ["Zed"]', 'name = "Tom"\nsplit = ["Zed"]']
)
def test_a_name_that_matches_nothing_is_reported(rerun, entry):
    with pytest.warns(ChainAnimacyWarning, match=r"cast\.toml: 'Zed' matches nothing") as caught:
        _, cast = rerun(entry)
    assert len(caught) == 1
    assert "Tom Reed" in cast


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        ("name = ", "TOML"),
        ("version = 2", "version = 1"),
        ('version = 1\nname = "Tom"', "outside an entry"),
        ("version = 1\n[[character]]\nremove = true", "has no name"),
        ('version = 1\n[[character]]\nname = "Tom"\nmerge = "Ann"', "merge must be a list"),
        ('version = 1\n[[character]]\nname = "Tom"\nrename = " "', "rename must be a name"),
        ('version = 1\n[[character]]\nname = "Tom"\ndelete = true', "'delete' is unknown"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, content, cause):
    path = tmp_path / "cast.toml"
    if content:
        path.write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=rf"cast\.toml: .*{cause}"):
        read_cast_file(path)
