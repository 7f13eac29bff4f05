"""Sets a corpus's tokens as ordinary prose, since users' text is not tokenised."""

import re
from collections.abc import Iterable, Sequence

from chainanimacy.document import Span

_TREEBANK = {"``": "“", "''": "”", "`": "‘", "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]"}
_JOINS_LEFT = re.compile(r"[,.;:!?)\]%”’…]+|\.\.\.|n['’]t|['’](?:s|ll|ve|re|d|m)|-+|—", re.I)
_JOINS_RIGHT = re.compile(r"[(\[$£“‘]|-+|—")
_TOGGLED = ('"', "'", "_")


def typeset(sentences: Iterable[Sequence[str]]) -> tuple[str, list[list[Span]]]:
    """The text, and the span of each token of each sentence."""
    parts: list[str] = []
    spans: list[list[Span]] = []
    length, joined = 0, True
    is_open = dict.fromkeys(_TOGGLED, False)
    for sentence in sentences:
        spans.append([])
        for position, written in enumerate(sentence):
            token = _TREEBANK.get(written, written)
            left, right = bool(_JOINS_LEFT.fullmatch(token)), bool(_JOINS_RIGHT.fullmatch(token))
            if token in _TOGGLED:
                right = is_open[token] = _opens(sentence, position, is_open[token])
                left = not right
            if not (left or joined):
                parts.append(" ")
                length += 1
            parts.append(token)
            spans[-1].append((length, length + len(token)))
            length += len(token)
            joined = right
    return "".join(parts), spans


def _opens(sentence: Sequence[str], position: int, is_open: bool) -> bool:
    if position == len(sentence) - 1:
        return False
    if position == 0:
        return True
    is_apostrophe = sentence[position] == "'" and sentence[position - 1].endswith(("s", "in"))
    return not (is_open or is_apostrophe)
