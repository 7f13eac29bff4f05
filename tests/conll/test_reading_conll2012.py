import re

import pytest

from chainanimacy.errors import InputError
from chainanimacy.readers.conll2012 import read_conll2012
from chainanimacy.syntax import semantic_roles

STORY = """#begin document (tales/mill); part 000
tales/mill 0 0 Anna NNP (TOP(S(NP(NP* - - - - (PERSON) (1|(0
tales/mill 0 1 's   POS *)            - - - - *        0)
tales/mill 0 2 goat NN  *)            - - - - *        1)
tales/mill 0 3 bit  VBD (VP*          - - - - *        -
tales/mill 0 4 her  PRP (NP*))        - - - - *        (0)
tales/mill 0 5 .    .   *))           - - - - *        -

#end document
#begin document (tales/mill); part 001
tales/mill 1 0 It   PRP (TOP(S(NP*)   - - - - *        (0)
tales/mill 1 1 fled VBD (VP*)))       - - - - *        -
#end document
"""


def test_each_part_is_a_document_with_its_chains_names_and_parse(detector):
    first, second = read_conll2012(STORY, "mill.conll")
    document = first.document
    assert (document.source, second.document.source) == ("tales/mill", "tales/mill#1")
    assert (document.text, first.ids) == ("Anna's goat bit her.", ["1", "0"])
    assert document.named_entities == [(0, 4, "PERSON")]
    analysis = detector.analyze(document)
    chains = [[mention.text for mention in chain.mentions] for chain in analysis.chains]
    assert chains == [["Anna's goat"], ["Anna's", "her"]]
    assert analysis.chains[1].animate
    relations = ["nmod:poss", "case", "nsubj", "root", "obj", "punct"]
    assert [word.relation for word in analysis.words] == relations


@pytest.mark.parametrize(
    ("tree", "agents"),
    [
        (
            "(S (NP hen/NN) (VP was/VBD (VP seen/VBN (PP by/IN (NP a/DT fox/NN)))))",
            {"fox": ["seen"]},
        ),
        (
            "(S (NP (NP Tom/NNP) and/CC (NP Ann/NNP)) (VP (VP sat/VBD) and/CC (VP ate/VBD)))",
            {"Tom": ["sat", "ate"], "Ann": ["sat", "ate"]},
        ),
        (
            "(S (NP she/PRP) (VP has/VBZ (VP tried/VBN (S (VP to/TO (VP sing/VB))))))",
            {"she": ["tried", "sing"]},
        ),
        (
            "(S (NP (NP man/NN) (SBAR (WHNP who/WP) (S (VP sang/VBD)))) (VP is/VBZ (ADJP old/JJ)))",
            {"man": ["sang"]},
        ),
        (
            "(S (NP (NP son/NN) (PP of/IN (NP Bo/NNP))) (VP said/VBD (SBAR (S (NP I/PRP) "
            "(VP lied/VBD)))))",
            {"son": ["said"], "I": ["lied"]},
        ),
    ],
)
def test_a_constituency_parse_shows_who_acts(tree, agents):
    leaves = re.findall(r"((?:\(\w+ )*)(\w+)/(\w+)(\)*)", tree)
    rows = [
        f"d 0 {number} {form} {tag} {opened.replace(' ', '')}*{closed} -"
        for number, (opened, form, tag, closed) in enumerate(leaves)
    ]
    (read,) = read_conll2012("\n".join(rows), "tree.conll")
    words, found = read.document.words, semantic_roles(read.document.words).agent_of
    assert {words[i].form: [words[v].form for v in verbs] for i, verbs in found.items()} == agents
    assert read.document.chains is None


def test_tabs_with_an_empty_last_column_and_no_parse():
    (read,) = read_conll2012("d\t0\t0\tShe\t_\t_\t(3)\nd\t0\t1\tran\t_\t_\t\n", "flat.conll")
    assert (read.document.text, read.document.words, read.ids) == ("She ran", [], ["3"])


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("VBD (VP*          - - - - *        -", "", 5, "at least 5 columns"),
        ("0 3 bit", "0 x bit", 5, "word number"),
        (" 1)", " 2)", 4, "never opened"),
        (" 1)", " -", 2, "never closed"),
        (" 1)", " one", 4, "brackets"),
        ("(VP*  ", "VP    ", 5, "piece of a parse"),
        (".   *))", ".   *)", 7, "leaves a phrase open"),
        (".   *))", ".   *)))", 7, "never opened"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(right, wrong, line, cause):
    with pytest.raises(InputError, match=rf"^bad\.conll: line {line}: .*{cause}"):
        list(read_conll2012(STORY.replace(right, wrong), "bad.conll"))


def letters(text):
    return re.sub(r"-[LR][RS]B-|\W", "", text)


@pytest.mark.parametrize("pattern", ["litbank/coref/conll/*", "fantasycoref/*conll"])
def test_no_mention_of_a_corpus_is_lost_or_moved(shared_data, pattern):
    paths = sorted(shared_data.glob(pattern))
    assert paths
    for path in paths:
        content = path.read_text(encoding="utf-8")
        blocks = content.split("#begin document")[1:]
        for block, read in zip(blocks, read_conll2012(content, path.name), strict=True):
            expected, opened, seen = [], {}, ""
            for row in re.findall(r".*\t.*", block):
                columns = row.split("\t")
                start, seen = len(seen), seen + letters(columns[3])
                for opens, name, closes in re.findall(r"(\(?)(\d+)(\)?)", columns[-1]):
                    opened.setdefault(name, []).extend([start] * len(opens))
                    expected += [(name, seen[opened[name].pop() :]) for _ in closes]
            chains, text = zip(read.ids, read.document.chains, strict=True), read.document.text
            found = [(n, letters(text[m.start : m.end])) for n, chain in chains for m in chain]
            assert sorted(found) == sorted(expected), path.name
