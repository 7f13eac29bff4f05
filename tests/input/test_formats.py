import json

import pytest

from chainanimacy.errors import ChainAnimacyWarning
from chainanimacy.prose.layout import find_layout
from chainanimacy.readers.files import read_bytes

CHAPTERS = {"Down the lane": ["Zoë ran & hid.", "Tom <never> did."], "What then?": ["They slept."]}
TEXT = "The kettle sighed. It hopped off the stove."


@pytest.mark.parametrize("suffix", ["html", "xml", "epub", "docx"])
@pytest.mark.parametrize("named", [True, False])
def test_text_and_chapters_in_reading_order(files, read, suffix, named):
    document = read(getattr(files, suffix)(CHAPTERS), f"a.{suffix.upper()}" if named else "<stdin>")
    expected = [part for title, paragraphs in CHAPTERS.items() for part in (title, *paragraphs)]
    assert document.text == "\n\n".join(expected)
    layout = find_layout(document.text, document.chapters)
    assert [document.text[c.start : c.body] for c in layout.chapters] == list(CHAPTERS)
    assert len(layout.paragraphs) == 3


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<p>A <i>fox</i>\n  ran<!-- no -->.<P>He hid", "A fox ran.\n\nHe hid"),
        ("One,<br>\ntwo.<br><br>Three.", "One,\ntwo.\n\nThree."),
        ('<p>The fo<span class="pagenum">[12]</span>x&nbsp;&amp; I</p>', "The fox\u00a0& I"),
        ('<p><img alt="O">nce <q>no</q>, "<q>yes</q>"</p>', 'Once “no”, "yes"'),
        (
            '<p><a href="1">Back</a> | <a href="3">Next</a></p><p><a href="t">Tom</a> ran.',
            "Tom ran.",
        ),
        ("<header><p>My blog</p></header><p hidden>No.</p><p>Yes.</p><footer>©</footer>", "Yes."),
        (
            "<div>Log in</div><main><pre>A fox\nran.\n\nHe hid.</pre></main>",
            "A fox\nran.\n\nHe hid.",
        ),
        ("<html><body><p>One.</p></body></html><p>Two.</p>", "One.\n\nTwo."),
        ("<font>" * 400 + "Deep.", "Deep."),
        ("<!-- nothing -->", ""),
    ],
    ids=range(10),
)
def test_html(read, page, text):
    assert read(page, "a.html").text == text


def test_markdown(read):
    source = "Tale\n====\n\n    A **fox** met [a crow](c.md).![Crow](c.png)\n\n> _She_ flew."
    document = read(source, "a.md")
    assert document.text == "Tale\n\nA fox met a crow.\n\nShe flew."
    assert [chapter.title for chapter in document.chapters] == ["Tale"]


def test_tei_reads_as_the_editor_meant(files, read):
    body = (
        '<div type="chapter"><p><said>Go</said>, said the <choice><sic>kign</sic><corr>king</corr>'
        '</choice><note>A note.</note> to<lb/>his daugh-\n<lb break="no"/>ter.</p></div>'
        '<div type="chapter"><lg><l>She went,</l><l>and wept.</l></lg></div>'
    )
    document = read(files.tei(body), "a.xml")
    assert document.text == "“Go”, said the king to his daughter.\n\nShe went,\nand wept."
    assert [chapter.start for chapter in document.chapters] == [0, document.text.index("She")]


def test_a_tei_corpus_gives_each_text(files):
    corpus = f"<teiCorpus>{files.tei('<p>One.</p>')}{files.tei('<p>Two.</p>')}</teiCorpus>"
    found = [(d.source, d.text) for d in read_bytes(corpus.encode(), "a.xml")]
    assert found == [("a.xml:1", "One."), ("a.xml:2", "Two.")]


def test_epub_pages_are_chapters_where_there_are_no_headings(files, read):
    document = read(files.book(["<p>One.</p>", "<p>Two.</p>"]), "a.epub")
    assert [c.start for c in find_layout(document.text, document.chapters).chapters] == [0, 6]


def test_docx_with_tracked_changes_fields_and_contents(files, read):
    body = (
        '<w:p><w:pPr><w:pStyle w:val="TOC1"/></w:pPr><w:r><w:t>Tale 1</w:t></w:r></w:p>'
        "<w:p><w:r><w:t>The</w:t><w:tab/><w:instrText>PAGE</w:instrText></w:r>"
        "<w:del><w:r><w:delText>dog</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>fox</w:t></w:r></w:ins><w:r><w:br/><w:t>ran.</w:t></w:r></w:p>"
    )
    assert read(files.word(body), "a.docx").text == "The fox\nran."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "latin-1"])
@pytest.mark.parametrize("text", ["Zoë ran.\n", "The café owner, Señor Muñoz, paid £5 to Renée.\n"])
def test_encodings(read, encoding, text):
    assert read(text.replace("\n", "\r\n").encode(encoding)).text == text


def test_utf8_with_invisible_characters_is_not_taken_for_windows_1252(read):
    text = "Pride\u200b ofte\u0308n outwits itself."
    assert read(text).text == text


def test_a_named_encoding(read):
    assert read("Łucja ran.".encode("iso-8859-2"), encoding="iso-8859-2").text == "Łucja ran."


def test_json_chains_come_back_as_given(detector, read):
    chains = [[(33, 42)], [(19, 21), (0, 10)], [(0, 10)], [(1, 6), (1, 6)]]
    record = [{"mentions": [{"start": start, "end": end} for start, end in c]} for c in chains]
    story = detector.analyze(read(json.dumps({"text": TEXT, "chains": record}), "a.json"))
    assert [[(m.start, m.end) for m in chain.mentions] for chain in story.chains] == chains


def test_output_is_valid_input(detector, files, read):
    story = detector.analyze(read(files.html(CHAPTERS), "a.html"))
    again = detector.analyze(read(story.to_json(), "<stdin>"))
    assert again.chapters == story.chapters and len(story.chapters) == 2
    texts = [[[m.text for m in chain.mentions] for chain in s.chains] for s in (story, again)]
    assert texts[0] == texts[1] != []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "options", [{}, {"indent": "\t", "sort_keys": True, "ensure_ascii": False}]
)
def test_json_saved_again(read, encoding, options):
    mention = {"start": 2.0, "end": 13, "pieces": [[2, 5], [10, 13]]}
    record = {"text": "🐈 Zoë and Tom\r\n", "chains": [{"mentions": [mention]}], "other": None}
    document = read(json.dumps(record, **options).replace("\n", "\r\n").encode(encoding), "a.json")
    assert document.text == record["text"]
    assert [(m.start, m.end, m.pieces) for m in document.mentions()] == [
        (2, 13, ((2, 5), (10, 13)))
    ]


@pytest.mark.parametrize("frame", ["{}\n\n{}\n", "[{}, {}]"])
def test_several_json_records(frame):
    data = frame.format('{"text": "One.", "source": "one.txt"}', '{"text": "Two.", "chains": []}')
    found = [(d.source, d.text, d.chains) for d in read_bytes(data.encode(), "a.jsonl")]
    assert found == [("one.txt", "One.", None), ("a.jsonl:2", "Two.", [])]


def test_offsets_in_the_wrong_unit_are_reported(read):
    mention = {"start": 3, "end": 6, "text": "Tom"}
    with pytest.warns(ChainAnimacyWarning, match="holds 'om ', not 'Tom'"):
        read(json.dumps({"text": "🐈 Tom ran.", "chains": [{"mentions": [mention]}]}), "a.json")


@pytest.mark.parametrize("source", ["a.conllu", "<stdin>"])
def test_conllu_goes_to_its_reader(read, source):
    rows = ["1 Tom Tom PROPN NNP _ 2 nsubj _ _", "2 ran run VERB VBD _ 0 root _ _", "", ""]
    document = read("\n".join(rows).replace(" ", "\t"), source)
    assert [word.tag for word in document.words] == ["PROPN", "VERB"]
