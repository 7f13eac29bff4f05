import re

import pytest

from chainanimacy.document import ROOT
from chainanimacy.errors import InputError
from chainanimacy.readers.conllu import read_conllu


def treebank(short):
    """Rows of `ID FORM UPOS HEAD DEPREL MISC` as CoNLL-U."""
    lines = []
    for line in map(str.strip, short.strip().splitlines()):
        if line and line[0] != "#":
            number, form, tag, head, relation, misc = line.split()
            line = "\t".join([number, form, "_", tag, "_", "_", head, relation, "_", misc])
        lines.append(line)
    return "\n".join(lines) + "\n"


STORY = treebank("""
    # newdoc id = mill
    # global.Entity = eid-etype-head-other
    1-2 Anna's _ _ _ _
    1 Anna PROPN 3 nmod:poss Entity=(e2-animal-3(e1-person-1)
    2 's PART 1 case _
    3 goat NOUN 4 nsubj Entity=e2)
    4 ate VERB 0 root SpaceAfter=No
    5 . PUNCT 4 punct _

    # newpar
    1 A DET 2 det Entity=(e3[1/2]-person-2
    2 man NOUN 3 nsubj Entity=e3[1/2])
    3 came VERB 0 root _
    4 in ADP 5 case Entity=(e3[2/2]-person-2
    5 red NOUN 2 nmod Entity=e3[2/2])
    6 and CCONJ 7 cc _
    6.1 _ _ _ _ Entity=(e3-person-1)
    7 sang VERB 3 conj _

    # newdoc id = well
    1 It PRON 2 nsubj Entity=(e1-object-1)
    2 fell VERB 0 root _
""")


def texts(document):
    return [[document.text[m.start : m.end] for m in chain] for chain in document.chains]


def test_nested_and_discontinuous_mentions_empty_nodes_and_multi_word_tokens():
    mill, well = read_conllu(STORY, "two.conllu")
    text = mill.document.text
    assert text == "Anna's goat ate.\n\nA man came in red and sang"
    assert texts(mill.document) == [["Anna's goat"], ["Anna"], ["A man came in red", ""]]
    man, zero = mill.document.chains[2]
    assert [text[start:end] for start, end in man.pieces] == ["A man", "in red"]
    assert zero.start == text.index("sang")
    assert (mill.ids, mill.types) == (["e2", "e1", "e3"], ["animal", "person", "person"])
    assert (well.document.source, texts(well.document)) == ("well", [["It"]])


def test_the_files_parse_is_used_and_its_types_are_not(detector):
    document = next(read_conllu(STORY, "two.conllu")).document
    assert [word.head for word in document.words[:7]] == [2, 0, 3, ROOT, 3, 6, 7]
    assert not document.named_entities
    assert not any(mention.entity_type for mention in document.mentions())
    analysis = detector.analyze(document)
    assert analysis.words == document.words
    assert [len(chain.mentions) for chain in analysis.chains] == [1, 1, 2]
    assert analysis.chains[1].animate


def test_chains_are_found_where_a_file_marks_none(detector):
    bare = treebank("1 She PRON 2 nsubj _\n2 laughed VERB 0 root _")
    (read,) = read_conllu(bare, "bare.conllu")
    assert read.document.chains is None
    assert detector.analyze(read.document).chains[0].mentions[0].text == "She"


def test_a_file_with_no_parse_leaves_it_to_the_annotator():
    (read,) = read_conllu(treebank("1 She _ _ _ Entity=(e1)\n2 ran _ _ _ _"), "flat.conllu")
    assert (read.document.words, texts(read.document)) == ([], [["She"]])


def test_the_header_gives_the_order_of_a_brackets_fields():
    rows = "# global.Entity = entity-GRP\n1 A _ _ _ Entity=(animal-7\n2 hen _ _ _ Entity=7)"
    (read,) = read_conllu(treebank(rows), "old.conllu")
    assert (read.ids, read.types, texts(read.document)) == (["7"], ["animal"], [["A hen"]])


def test_an_empty_file_is_one_empty_document():
    assert [read.document.text for read in read_conllu("\n", "empty.conllu")] == [""]


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("goat\t_\t", "goat\t", 6, "10 columns"),
        ("3\tgoat", "4\tgoat", 6, "word number 3"),
        ("4\tnsubj", "x\tnsubj", 6, "HEAD should be"),
        ("4\tnsubj", "40\tnsubj", 6, "not a word of this sentence"),
        ("4\tnsubj", "1\tnsubj", 6, "cycle"),
        ("Entity=e2)", "Entity=e9)", 6, "never opened"),
        ("Entity=e2)", "_", 4, "never closed"),
        ("Entity=e2)", "Entity=e2", 6, "brackets"),
        ("e3[1/2]", "e4[1/2]", 14, "no part before it"),
        ("e3[2/2]", "e3", 11, "lacks its part 2"),
        ("1-2", "1-9", 9, "ends before word 9"),
        ("Entity=e2)", "Animacy=e2:yes|Entity=e2)", 6, "animate or inanimate"),
        ("# newpar", "# chainanimacy = 99", 10, "upgrade"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(right, wrong, line, cause):
    with pytest.raises(InputError, match=rf"^bad\.conllu: line {line}: .*{cause}"):
        list(read_conllu(STORY.replace(right, wrong), "bad.conllu"))


def test_every_mention_of_gum_keeps_its_first_and_last_word(shared_data):
    for path in sorted((shared_data / "gum" / "dep").glob("*.conllu")):
        content = path.read_text(encoding="utf-8")
        opened, closed = [], []
        for index, row in enumerate(re.findall(r"^\d+\t.*", content, re.MULTILINE)):
            marks = "".join(re.findall(r"[\t|]Entity=([^|]*)", row))
            opened += [(name, index) for name in re.findall(r"\((\d+)-", marks)]
            closed += [(name, index) for name in re.findall(r"(\d+)(?:-[^()]*)?\)", marks)]
        (read,) = read_conllu(content, path.name)
        text, words = read.document.text, read.document.words
        assert all(text[word.start : word.end] == word.form for word in words), path.name
        chains = zip(read.ids, read.document.chains, strict=True)
        mentions = [(name, mention) for name, chain in chains for mention in chain]
        starts, ends = [(n, m.start) for n, m in mentions], [(n, m.end) for n, m in mentions]
        assert sorted(starts) == sorted((name, words[i].start) for name, i in opened), path.name
        assert sorted(ends) == sorted((name, words[i].end) for name, i in closed), path.name
