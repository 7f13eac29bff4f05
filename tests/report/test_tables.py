import io

import pandas as pd
import pytest

from chainanimacy import ChainAnimacyError
from chainanimacy.writers.csv import TABLES, to_csv


def read(analyses, table):
    return pd.read_csv(io.BytesIO(to_csv(analyses, table).encode()), keep_default_na=False)


def test_characters_are_ranked_with_their_profiles(story):
    first, second = read([story], "characters").to_dict("records")
    assert first == {
        **{"source": "tales/café.txt", "rank": 1, "chain": 0, "name": "Zoë", "aliases": "Miss Z"},
        **{"kind": "person", "score": 0.9, "mentions": 4, "quotations": 1, "first_appearance": 15},
        **{"pronouns": "she: 2", "does": "wake; take", "undergoes": "", "evidence": ""},
    }
    assert (second["rank"], second["name"]) == (2, "brother")


def test_chains_include_the_inanimate(story):
    table = read([story], "chains").set_index("name")
    assert table.animate.tolist() == table.character.tolist() == [True, True, False, False]
    assert table.mentions.tolist() == [4, 2, 1, 3]
    assert table.animate_mentions.tolist() == [4, 2, 0, 0]
    assert table.first_appearance["stove"] == story.text.index("the stove")


def test_mentions_read_back_as_the_frame(story, sample):
    for analysis in (story, sample):
        table = read([analysis], "mentions")
        pd.testing.assert_frame_equal(table.drop(columns="source"), analysis.to_frame())
        assert all(analysis.text[row.start : row.end] == row.text for row in table.itertuples())


@pytest.mark.parametrize("table", TABLES)
def test_streamed_parts_make_the_whole_with_one_bom(story, story_of, table):
    analyses = [story, story_of(""), story_of("A fox ran.", "fox")]
    whole = to_csv(analyses, table)
    assert whole == to_csv([], table) + "".join(to_csv([a], table, header=False) for a in analyses)
    assert whole.startswith("\ufeffsource,") and whole.count("\ufeff") == 1
    assert read(analyses, table).source.unique().tolist() == ["tales/café.txt", "tale.txt"]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-1+2", "@Tom", "\t=1", '=1,"2"\r3'])
def test_a_formula_stays_text(story_of, table, name):
    (row,) = read([story_of(name, "(?s).+", source=name)], table).itertuples()
    assert row.source == row.name == "'" + name


def test_a_cell_fits_in_excel(story_of):
    (name,) = read([story_of("🦊" * 20_000, ".+")], "chains").name
    assert len(name.encode("utf-16-le")) // 2 <= 32_767 and name.endswith("🦊…")


def test_an_unknown_table_is_refused():
    with pytest.raises(ChainAnimacyError, match="characters, chains, mentions"):
        to_csv([], "cast")
