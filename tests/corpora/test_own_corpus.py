import json

import pytest

from chainanimacy.errors import ChainAnimacyError
from chainanimacy.readers.corpora.catalogue import load_corpus

CONLL = """#begin document (news/mill); part 001
news/mill 1 0 Ann (7)
news/mill 1 1 sold -
news/mill 1 2 her (3|(7)
news/mill 1 3 mill 3)
news/mill 1 4 . -

#end document
"""
CONLLU = """# global.Entity = eid-etype
1\tRex\t_\tPROPN\t_\t_\t2\tnsubj\t_\tEntity=(e1-animal)
2\tate\t_\tVERB\t_\t_\t0\troot\t_\t_
3\tfish\t_\tNOUN\t_\t_\t2\tobj\t_\tEntity=(e2-animal)|Animacy=e2:inanimate

"""
STORY = """<story>
<rep id="edu.mit.parsing.token"><desc id="1">Ivan</desc><desc id="2">ate</desc>
<desc id="3">the</desc><desc id="4">bun</desc></rep>
<rep id="edu.mit.discourse.rep.refexp"><desc id="5">1</desc><desc id="6">3~4</desc></rep>
<rep id="edu.mit.discourse.rep.coref"><desc id="7" ani="1">Ivan|5</desc>
<desc id="8" ani="0">bun|6</desc></rep></story>"""
LABELS = "document,chain,animate\nnews/mill#1,7,1\nnews/mill#1,3,0\n"


@pytest.fixture
def read(tmp_path):
    """Writes files, and gives each document's chains as (words of the first mention, label)."""

    def read(files, path=""):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(content, encoding="utf-8")
        return [
            [
                (x.document.text[chain[0].start : chain[0].end], animate)
                for chain, animate in zip(x.document.chains, x.animate, strict=True)
            ]
            for x in load_corpus(str(tmp_path / path), None, "test")
        ]

    return read


def test_a_corrected_result_gives_its_chains_and_the_corrected_labels(sample, read):
    record = json.loads(sample.to_json())
    record["chains"][0]["animate"] = not record["chains"][0]["animate"]
    expected = [(chain["mentions"][0]["text"], chain["animate"]) for chain in record["chains"]]
    assert read({"tale.json": json.dumps(record, indent=2)}) == [expected]


def test_formats_mix_in_one_folder_and_other_files_are_passed_over(read):
    files = {"a/ivan.sty": STORY, "b/mill.v4_gold_conll": CONLL, "rex.conllu": CONLLU}
    table = "\ufeffDocument,Chain,Animate,note\r\nnews/mill#1,3,no\r\nnews/mill#1,7,TRUE\r\n"
    others = {"labels.csv": table + "rex,e1,animate\r\n,,,\r\n", "notes.txt": "?", ".x.json": "?"}
    assert read(files | others) == [
        [("Ivan", True), ("the bun", False)],
        [("Ann", True), ("her mill", False)],
        [("Rex", True), ("fish", False)],
    ]


def test_one_conll_file_takes_the_table_beside_it(read):
    files = {"mill.conll": CONLL, "mill.csv": LABELS}
    assert read(files, "mill.conll") == [[("Ann", True), ("her mill", False)]]


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        (LABELS + "news/mill#1,9,1", "line 4: a label for an unknown chain, '9' of news/mill#1"),
        (LABELS + "mill,7,1", "unknown document, 'mill'; use names such as 'news/mill#1'"),
        (LABELS + "news/mill#1,7,0", "chain 7 of news/mill#1 has both labels"),
        (LABELS.replace(",3,0", ",3,perhaps"), "line 3: animate is 'perhaps'"),
        (LABELS.replace("news/mill#1,3,0\n", ""), r"chain 3 \('her mill'\) has no label"),
        ("id,label\n7,1\n", "not a table of labels"),
    ],
)
def test_a_fault_in_the_labels_is_named(read, labels, cause):
    with pytest.raises(ChainAnimacyError, match=cause):
        read({"mill.conll": CONLL, "labels.csv": labels})


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"story.txt": "Once."}, "holds no labelled documents"),
        ({"x.json": "{"}, r"x\.json"),
        ({"x.sty": STORY[:50]}, r"x\.sty: not well-formed XML"),
        ({"x.xml": "<TEI/>"}, r"x\.xml: has no token layer"),
        ({"x.sty": STORY.replace("bun|6", "bun|9")}, "unknown token or referring expression, '9'"),
        ({"x.sty": STORY.replace("ani=", "other=")}, "its chains have no labels"),
        ({"a.conll": CONLL, "b.conll": CONLL}, "a second document is named news/mill#1"),
    ],
)
def test_a_fault_in_the_documents_is_named(read, files, cause):
    with pytest.raises(ChainAnimacyError, match=cause):
        read(files)
