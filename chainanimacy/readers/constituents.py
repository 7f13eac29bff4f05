"""Turns a Penn Treebank tree into Universal Dependencies, as far as animacy needs them."""

from collections.abc import Sequence
from typing import NamedTuple

from chainanimacy.document import Word
from chainanimacy.syntax import NOMINAL_TAGS

_UNIVERSAL = {
    fine: universal
    for universal, fines in {
        "NOUN": "NN NNS",
        "PROPN": "NNP NNPS",
        "PRON": "PRP PRP$ WP WP$ WDT EX",
        "VERB": "VB VBD VBG VBN VBP VBZ",
        "AUX": "MD",
        "ADJ": "JJ JJR JJS",
        "ADV": "RB RBR RBS WRB",
        "ADP": "IN RP",
        "DET": "DT PDT",
        "NUM": "CD",
        "CCONJ": "CC",
        "PART": "TO POS",
        "INTJ": "UH",
        "SYM": "$ # SYM",
        "PUNCT": ", . : `` '' -LRB- -RRB- HYPH NFP",
    }.items()
    for fine in fines.split()
}
_BE = frozenset("be am is are was were been being 's 're 'm".split())
_PASSIVE = _BE | {"get", "gets", "got", "getting"}
_NOMINALS = ("NP", "NML", "NX", "WHNP")
_CLAUSES = ("S", "SQ", "SINV", "SBAR", "SBARQ")
_BY_TAG = {
    **{"PUNCT": "punct", "CCONJ": "cc", "DET": "det", "NUM": "nummod"},
    **{"ADJ": "amod", "ADV": "advmod", "AUX": "aux", "INTJ": "discourse"},
}


class Phrase(NamedTuple):
    """A constituent, or a word under its tag. `first` and `head` are indices of words."""

    label: str
    first: int
    head: int


def universal_tag(fine_tag: str) -> str:
    """The UPOS tag nearest to a Penn Treebank tag."""
    return _UNIVERSAL.get(fine_tag, "X")


def attach(words: Sequence[Word], label: str, children: Sequence[Phrase]) -> Phrase:
    """Make a phrase's children depend on its head. Their own children are attached already."""
    label = label.partition("-")[0] or "X"
    top = _head_child(words, label, children)
    conjunction = max((child.first for child in children if child.label == "CC"), default=-1)
    for child in children:
        if child is not top:
            word = words[child.head]
            conjoined = top.first < min(conjunction, child.first) and child.label[0] == top.label[0]
            word.head = top.head
            word.relation = "conj" if conjoined else _relation(words, label, child, top)
            if word.relation in ("aux", "aux:pass", "cop"):
                word.tag = "AUX"
    return Phrase(label, children[0].first, top.head)


def _head_child(words: Sequence[Word], label: str, children: Sequence[Phrase]) -> Phrase:
    """Content words head phrases: a verb and not its auxiliary, a noun and not its preposition."""
    if label in _NOMINALS:
        ends = (i for i, child in enumerate(children) if i and child.label == "CC")
        conjunct = children[: next(ends, None)]
        nouns = [child for child in conjunct if child.label.startswith(("NN", "PRP", "NX"))]
        if nouns:
            return nouns[-1]
    wanted: tuple[str, ...] = ("VP", "VB", "S", "ADJP", "NP")
    if label in _NOMINALS or label in ("PP", "WHPP"):
        wanted = (*_NOMINALS, "S", "PP", "CD", "JJ")
    elif label in ("ADJP", "ADVP"):
        wanted = ("JJ", "VB", "ADJP", "RB")
    elif label == "VP" and words[children[0].head].lower in _BE:
        wanted = ("VP", "ADJP", "NP", "VB")
    found = (child for prefix in wanted for child in children if child.label.startswith(prefix))
    content = (child for child in children if words[child.head].tag != "PUNCT")
    return next(found, None) or next(content, children[0])


def _relation(words: Sequence[Word], label: str, child: Phrase, top: Phrase) -> str:
    word, governor, before = words[child.head], words[top.head], child.first < top.first
    if child.label in ("IN", "TO", "POS"):
        return "mark" if label in ("SBAR", "VP") else "case"
    if label in _NOMINALS and (child.label == "PRP$" or (before and child.label == "NP")):
        return "nmod:poss"
    if child.label.startswith("VB") and label not in _NOMINALS:
        if governor.fine_tag == "VBN" and word.lower in _PASSIVE:
            return "aux:pass"
        return "aux" if top.label == "VP" else "cop"
    if child.label == "PP":
        by_agent = governor.fine_tag == "VBN" and words[child.first].lower == "by"
        return "nmod" if label in _NOMINALS else "obl:agent" if by_agent else "obl"
    if child.label in (*_CLAUSES, "VP"):
        if label in _NOMINALS:
            return "acl:relcl" if child.label == "SBAR" else "acl"
        has_subject = _has_subject(words, child)
        if child.label == "S" and label in ("VP", "ADJP") and not has_subject:
            return "xcomp"
        opener = words[child.first]
        is_adverbial = opener.fine_tag in ("IN", "WRB") and opener.lower != "that"
        return "ccomp" if has_subject and not is_adverbial else "advcl"
    if child.label in _NOMINALS or word.tag in NOMINAL_TAGS:
        if label in _NOMINALS:
            return "compound" if before else "appos"
        return "obj" if label == "VP" or _has_subject(words, top) else "nsubj"
    return _BY_TAG.get(word.tag, "dep")


def _has_subject(words: Sequence[Word], clause: Phrase) -> bool:
    before = words[clause.first : clause.head]
    return any(word.head == clause.head and word.relation == "nsubj" for word in before)
