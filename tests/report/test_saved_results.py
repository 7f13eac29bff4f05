import json
import random

import pytest

from chainanimacy import ChainAnimacyError, load
from chainanimacy.writers.csv import TABLES, to_csv
from chainanimacy.writers.html import to_html


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saved.json"


def test_results_load_back_equal_and_in_order(path, sample, story, story_of):
    story.chains[1].mentions[0].pieces = ((24, 27), (28, 35))
    # JSON leaves these line separators unescaped, so they must not end a record.
    results = [sample, story, story_of("a\u2028b\x85c\r\n", "b"), story_of("")]
    path.write_text("".join(result.to_json() + "\n" for result in results), encoding="utf-8")
    assert load(path) == load(str(path)) == results


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ascii_only", [True, False])
@pytest.mark.parametrize("as_array", [True, False])
def test_a_result_saved_again_by_an_editor_is_the_same(path, story, encoding, ascii_only, as_array):
    record = json.loads(story.to_json()) | {"note": "added later"}
    values = [[record, record]] if as_array else [record, record]
    pretty = [json.dumps(v, indent=2, sort_keys=True, ensure_ascii=ascii_only) for v in values]
    path.write_text("\n\n".join(pretty), encoding=encoding, newline="\r\n")
    assert load(path) == [story, story]


def test_an_empty_file_holds_no_results(path):
    path.write_text("\n")
    assert load(path) == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"schema": 1', '"schema": 2', "schema 2.*upgrade"),
        ('"schema": 1,', "", "no schema"),
        ('"chains":', '"chains"', "line 1 column"),
        ('"animate": true', '"animate": "maybe"', r"chains\.0\.animate"),
        ("Zoë woke", "Zoë soon woke", "no longer matches"),
        ('"id": 1', '"id": 0', "listed twice"),
        ('"speaker": 0', '"speaker": 9', "chain 9"),
        ('"target": 1', '"target": 2', "not a character"),
        ('"score": 0.9', '"score": NaN', "score"),
        ('"body": 10', '"body": 999', "outside the text"),
        ('"name": "stove"', r'"name": "\ud83e"', "surrogate"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(path, story, old, new, cause):
    path.write_text(story.to_json().replace(old, new), encoding="utf-8")
    with pytest.raises(ChainAnimacyError, match=f"saved.json: .*{cause}"):
        load(path)


def test_a_missing_file_is_named(path):
    with pytest.raises(ChainAnimacyError, match=r"saved\.json: cannot be read"):
        load(path)


def damage_bytes(saved, rng):
    data = saved.encode()
    start = rng.randrange(len(data))
    filler = rng.choice([b"", b"7", b"-", b"[" * 2000, rng.randbytes(3)])
    return data[:start] + filler + data[start + rng.choice([0, 1, 30, len(data)]) :]


def damage_value(saved, rng):
    record = child = json.loads(saved)
    while child is record or (child and isinstance(child, dict | list) and rng.random() < 0.8):
        parent = child
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        child = parent[key]
    parent[key] = rng.choice([None, -1, 3, 10**30, 0.5, "", "a\nb", "\udc00", [], [[]], {}, True])
    if rng.random() < 0.2:
        del parent[key]
    return json.dumps(record).encode()


@pytest.mark.parametrize("damage", [damage_bytes, damage_value])
def test_damage_gives_a_usable_result_or_one_line(path, story, damage):
    rng, refused = random.Random(0), 0
    for _ in range(300):
        path.write_bytes(damage(story.to_json(), rng))
        try:
            results = load(path)
        except ChainAnimacyError as error:
            assert str(error).startswith(str(path)) and "\n" not in str(error)
            refused += 1
        else:
            outputs = [to_html(results), *(to_csv(results, table) for table in TABLES)]
            assert all(output.encode() for output in outputs)
    assert 0 < refused < 300
