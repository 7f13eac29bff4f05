import io
import json
import random
import zipfile

import pytest

from chainanimacy.errors import InputError
from chainanimacy.prose.layout import find_layout
from chainanimacy.readers.files import read_bytes, read_documents
from chainanimacy.readers.text import from_text

GERMAN = "Es war einmal ein Fuchs, der hatte großen Hunger und ging in den Wald."


def with_mention(**mention):
    return json.dumps({"text": "Tom ran.", "chains": [{"mentions": [mention]}]}).encode()


def refusal(path, data=None, **options):
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(InputError) as caught:
        list(read_documents(path, **options))
    message = str(caught.value)
    assert message.startswith(str(path)) and "\n" not in message
    return message.removeprefix(str(path))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", None, "no such file"),
        ("a.pdf", b"%PDF-1.4\n1 0 obj\n", "PDF"),
        ("a.txt", b"\x89PNG\r\n\x1a\n", "image"),
        ("a.txt", bytes(range(256)) * 8, "binary"),
        ("a.txt", bytes(64), "binary"),
        ("a.docx", b"Tom ran.", "not the archive"),
        ("a.epub", b"PK\x03\x04 and no more", "damaged"),
        ("a.xml", b"<TEI><text>", "not well-formed"),
        ("a.xml", b"<rss/>", "not TEI"),
        ("a.html", b"<div>" * 3000 + b"Tom ran.", "nested too deeply"),
        ("a.json", b'{"text": "Tom",\n}', "line "),
        ("a.json", b"[" * 100_000, "not valid JSON"),
        ("a.json", b'{"chains": []}', 'no "text"'),
        ("a.json", b'{"text": "\\ud83d"}', "surrogate"),
        ("a.json", b'{"text": "Tom", "schema": 2}', "schema 2"),
        ("a.json", b'{"text": "Tom", "chains": [{"mentions": []}]}', "chain 0 has no mentions"),
        ("a.json", with_mention(start=0, end=9), "outside the text"),
        ("a.json", with_mention(start=-1, end=3), "outside the text"),
        ("a.json", with_mention(start=3, end=3), "after its start"),
        ("a.json", with_mention(start=0.5, end=3), "whole numbers"),
        ("a.json", with_mention(start=0, end=3, pieces=[[0, 1], [4, 7]]), "pieces"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, name, data, cause):
    assert cause in refusal(tmp_path / name, data)


@pytest.mark.parametrize("encoding", ["ascii", "klingon", "hex"])
def test_a_wrong_encoding(tmp_path, encoding):
    assert "--encoding" in refusal(tmp_path / "a.txt", "Zoë".encode(), encoding=encoding)


@pytest.mark.parametrize("name", ["a.txt", "a.html", "a.json", "a.xml", "a.md"])
@pytest.mark.parametrize("data", [b"", b" \r\n\t\n", b"\xef\xbb\xbf"])
def test_an_empty_file_gives_an_empty_result(detector, read, name, data):
    story = detector.analyze(read(data, name))
    assert story.chains == story.characters == []


@pytest.mark.parametrize(
    "text",
    [
        GERMAN,
        "Il était une fois un renard qui avait faim. Il alla dans la forêt.",
        "Жила-была лиса, и пошла она в лес.",
        "Había una vez un zorro que tenía mucha hambre y se fue al bosque.",
        "从前有一只狐狸，它很饿，就走进了森林。",
        "The Project Gutenberg eBook is for the use of all, and it is free to you. " * 9
        + f"\n*** START OF THE PROJECT GUTENBERG EBOOK FUCHS ***\n{GERMAN}",
    ],
    ids=range(6),
)
def test_other_languages_are_refused(tmp_path, text):
    assert "only English" in refusal(tmp_path / "a.txt", text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "Run!",
        "fox crow cheese " * 50,
        "La la la la, sang Eva de la Mer.",
        '"Je ne sais pas ce que vous dites," said the count, and he bowed to her.',
        "Иван Петрович smiled at the girl.",
        "Th' owd mon wur a-sittin' i' th' sun, an' nowt 'ud shift 'im.",
        "🦊 🧀 🐦 1234 ?!",
        f"{GERMAN}\n\n" + "The fox was hungry, and he went to the wood. " * 3,
    ],
    ids=range(8),
)
def test_odd_english_is_accepted(read, text):
    assert read(text).text == text


def test_the_size_limit(tmp_path):
    path = tmp_path / "a.txt"
    with path.open("wb") as file:
        file.truncate(51_000_000)
    message = refusal(path)
    assert "50 MB" in message and "--max-megabytes" in message
    with pytest.raises(InputError, match="limit"):
        from_text("é" * 600, max_megabytes=0.001)
    assert from_text("é" * 600, max_megabytes=0.002).text


@pytest.mark.parametrize("suffix", ["epub", "docx"])
def test_the_limit_applies_before_unpacking(tmp_path, files, suffix):
    data = bytearray(getattr(files, suffix)({"Tale": ["Tom ran. " * 20_000]}))
    largest = max(zipfile.ZipFile(io.BytesIO(data)).infolist(), key=lambda m: m.file_size)
    data[largest.header_offset + 200] ^= 0xFF  # Unpacking would find this damage.
    assert "0.1 MB" in refusal(tmp_path / f"a.{suffix}", data, max_megabytes=0.1)
    assert "damaged" in refusal(tmp_path / f"a.{suffix}", data)


def test_pictures_do_not_count_towards_the_limit(tmp_path, files):
    path = tmp_path / "a.epub"
    path.write_bytes(files.book(["<p>Tom ran.</p>"], picture=random.Random(0).randbytes(200_000)))
    assert [d.text for d in read_documents(path, max_megabytes=0.1)] == ["Tom ran."]


def test_an_epub_with_drm(tmp_path, files):
    lock = '<encryption><CipherReference URI="OPS/text/page%201.xhtml"/></encryption>'
    assert "DRM" in refusal(
        tmp_path / "a.epub", files.book(["?"], **{"META-INF/encryption.xml": lock})
    )


def test_external_entities_are_not_resolved(tmp_path, files, read):
    other = tmp_path / "other.txt"
    other.write_text("Rumpel")
    body = files.tei("<p>&name; ran.</p>")
    assert read(f'<!DOCTYPE TEI [<!ENTITY name "Tom">]>{body}', "a.xml").text == "Tom ran."
    external = f'<!DOCTYPE TEI [<!ENTITY name SYSTEM "{other.as_uri()}">]>{body}'
    assert "self-contained" in refusal(tmp_path / "a.xml", external.encode())


def damage(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        at, source = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        patch = chance.choice(
            [b"", chance.randbytes(1), data[source : source + 12], b"null", b"<p>"]
        )
        data[at : at + chance.choice([0, len(patch), 9])] = patch
    return bytes(data)


@pytest.mark.parametrize("suffix", ["txt", "md", "html", "xml", "epub", "docx", "json"])
def test_damage_gives_a_result_or_a_refusal(files, suffix):
    chance, chapters = random.Random(suffix), {"One": ["“Go,” said Zoë."], "Two": ["Tom went."]}
    if suffix == "json":
        whole = with_mention(start=0, end=7, pieces=[[0, 3], [4, 7]])
        whole = whole[:-1] + b', "chapters": [{"start": 0, "body": 0, "title": "One"}]}'
    else:
        whole = getattr(files, "md" if suffix == "txt" else suffix)(chapters)
    results = 0
    for _ in range(400):
        data = damage(whole, chance)
        if suffix in ("epub", "docx") and chance.random() < 0.5:
            archive = zipfile.ZipFile(io.BytesIO(whole))
            members = {name: archive.read(name) for name in archive.namelist()}
            name = chance.choice(list(members))
            data = files.archive(members | {name: damage(members[name], chance)})
        try:
            documents = list(read_bytes(data, f"a.{suffix}"))
        except InputError as error:
            assert str(error).startswith(f"a.{suffix}") and "\n" not in str(error)
            continue
        for document in documents:
            results += 1
            spans = find_layout(document.text, document.chapters).paragraphs
            spans += [(mention.start, mention.end) for mention in document.mentions()]
            assert all(0 <= start < end <= len(document.text) for start, end in spans)
    assert results
