"""Finds subjects and their verbs from tags alone, for a corpus that has no parse."""

import re
from collections.abc import Sequence

from chainanimacy.document import Word

# Each word becomes one letter, so that the grammar is a regular expression.
_BY_FORM = {
    **dict.fromkeys(["be", "am", "is", "are", "was", "were", "been", "being"], "b"),
    **dict.fromkeys(["have", "has", "had", "do", "does", "did"], "h"),
    **dict.fromkeys(["who", "whom"], "w"),
    **dict.fromkeys(["himself", "herself"], "x"),
    **dict.fromkeys(["that", "if", "because", "while", "although", "though", "whether"], "c"),
    ",": ",",
}
_BY_TAG = {"MD": "h", "RB": "r", "IN": "p", "TO": "p", "POS": "d", "PRP$": "d", "DT": "d"}
_BY_TAG |= {"JJ": "j", "JJR": "j", "JJS": "j", "CD": "j"}

_PHRASE = r"[djn]*n"
# A phrase that no preposition or verb governs, any prepositional phrases, and a verb group.
_CLAUSE = re.compile(
    rf"(?<![pdjnvgb])[djn]*(?P<subject>n)x?(?:p{_PHRASE})*r*"
    r"(?P<verbs>[hbv](?:(?<=[hb])r*[hb])*(?:(?<=[hb])r*[vg])?)(?P<reflexive>x)?"
)
_CUE = re.compile(r"n(?:,?w|x)")


def _letter(word: Word) -> str:
    if word.tag in ("NOUN", "PROPN"):
        return "n"
    if word.tag == "VERB" and word.lower not in _BY_FORM:
        return "g" if word.lower.partition("_")[0].endswith("ing") else "v"
    return _BY_FORM.get(word.lower) or _BY_TAG.get(word.fine_tag, ".")


def link_sentence(words: Sequence[Word], first: int, stop: int) -> None:
    """In words[first:stop], attach subjects to verbs, and "who" and reflexives to their heads."""

    def attach(dependent: int, head: int, relation: str) -> None:
        words[first + dependent].head, words[first + dependent].relation = first + head, relation

    letters = "".join(map(_letter, words[first:stop]))
    for clause in _CLAUSE.finditer(letters):
        verb = clause.end("verbs") - 1
        passive = "b" in clause["verbs"] and letters[verb] == "v"
        attach(clause.start("subject"), verb, "nsubj:pass" if passive else "nsubj")
        if clause["reflexive"]:
            attach(verb + 1, verb, "obj")
    for cue in _CUE.finditer(letters):
        attach(cue.end() - 1, cue.start(), "ref" if cue[0].endswith("w") else "nmod")
