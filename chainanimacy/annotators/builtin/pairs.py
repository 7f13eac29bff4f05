"""Chooses which pairs of mentions and quotations the linker scores, and describes each pair.

A node is a mention or a quotation. An *anchor* is an ordinary mention, and looks back at anchors.
A quotation looks both ways for its speaker. A *deictic* (a quoted "I", "we" or "you") looks both
ways too, and at quotations. Nothing else depends on a deictic, so a wrong speaker does not spread.
"""

from collections.abc import Sequence

import numpy as np

from chainanimacy.annotators.builtin.windows import EncodedText, Integers
from chainanimacy.document import Span
from chainanimacy.lexicon.pronouns import DEICTIC, PERSONAL

ANCHOR, QUOTATION, DEICTIC_PRONOUN = range(3)
NODE = np.dtype(
    [
        *[(name, np.int32) for name in ("first", "stop", "role", "text", "head", "name")],
        *[(name, np.int32) for name in ("sentence", "paragraph", "quotation", "turn")],
        ("quoted", bool),
        ("pronoun", bool),
        ("animacy", np.float32),
    ]
)

_ENDS_HEAD = frozenset(
    ", ( — of in on at with from who whom whose which that to by for under near named".split()
)
_NOT_A_NAME = frozenset(
    "the a an mr. mrs. mr mrs miss ms. dr. sir lady lord old little young my his her".split()
)
_LONGEST_TAG = 15  # words between the two halves of a split speech
_MAYBE_ANIMATE, _SURELY_ANIMATE, _SURELY_INANIMATE = 0.25, 0.95, 0.02

_WORD_GAPS = np.array([0, 1, 2, 3, 4, 6, 9, 13, 19, 28, 42, 64, 100, 160, 260, 450, 900])
_RANK_GAPS = np.array([1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 32, 64])
# How many values each column of `describe` takes.
FEATURE_SIZES = (2 * len(_WORD_GAPS) + 3, 2 * len(_RANK_GAPS) + 2, 8, 8, 32, 32, 16, 9)


class NodeMaker:
    """Makes the nodes of one text."""

    def __init__(self, text: EncodedText, quotations: Sequence[Span]) -> None:
        self._forms = text.forms
        self._quoted = text.flags[:, 2]
        self._sentence = np.cumsum(np.roll(text.ends_sentence, 1) | text.flags[:, 3])
        self._paragraph = np.cumsum(text.flags[:, 3])
        self._opens, closes = np.array(quotations, int).reshape(-1, 2).T
        gap = self._opens - np.roll(closes, 1)
        same_paragraph = np.diff(self._paragraph[self._opens], prepend=-1) == 0
        resumes = same_paragraph & (gap > 0) & (gap <= _LONGEST_TAG)
        self._turn = np.concatenate([[0], np.cumsum(~resumes)])
        self._keys: dict[str, int] = {"": 0}

    def make(self, mentions: Sequence[Span], quotations: Sequence[Span]) -> np.ndarray:
        """The mentions' nodes, then the quotations'. The caller fills in `animacy`."""
        nodes = np.zeros(len(mentions) + len(quotations), NODE)
        nodes["first"], nodes["stop"] = np.array([*mentions, *quotations], int).reshape(-1, 2).T
        first = nodes["first"]
        nodes["sentence"], nodes["paragraph"] = self._sentence[first], self._paragraph[first]
        nodes["quoted"] = self._quoted[first]
        nodes["quotation"] = np.searchsorted(self._opens, first, "right")
        nodes["turn"] = self._turn[nodes["quotation"]]
        own = nodes[: len(mentions)]
        described = np.array([self._words(*span) for span in mentions], int).reshape(-1, 5)
        own["text"], own["head"], own["name"], own["pronoun"], deictic = described.T
        own["role"] = np.where(own["quoted"] & (deictic > 0), DEICTIC_PRONOUN, ANCHOR)
        nodes["role"][len(mentions) :] = QUOTATION
        return nodes

    def _words(self, first: int, stop: int) -> tuple[int, int, int, bool, bool]:
        """Keys for string matches. They need no parse, so training and use see the same."""
        forms = self._forms[first:stop]
        if len(forms) > 1 and forms[-1] in ("'s", "'"):
            forms.pop()
        words = [form.lower() for form in forms]
        head, name = words[0], ""
        for position, (form, word) in enumerate(zip(forms, words, strict=True)):
            if position and word in _ENDS_HEAD:
                break
            head = word
            if not name and form[0].isupper() and word not in _NOT_A_NAME and word not in PERSONAL:
                name = word
        text = " ".join(words[words[0] in ("the", "a", "an") :])
        keys = self._keys
        return (
            keys.setdefault(text, len(keys)),
            keys.setdefault(head, len(keys)),
            keys.setdefault(name, len(keys)),
            len(words) == 1 and text in PERSONAL,
            len(words) == 1 and text in DEICTIC,
        )


def reading_order(nodes: np.ndarray) -> Integers:
    """Indices that sort nodes by start, an outer one before those inside it."""
    return np.lexsort((-nodes["stop"], nodes["first"]))


def choose(nodes: np.ndarray, wanted: Integers) -> tuple[Integers, Integers]:
    """Pair each wanted node with its candidates. Returns two columns, sorted by the first."""
    role, animacy = nodes["role"], nodes["animacy"]
    anchor, quotation = role == ANCHOR, role == QUOTATION
    animate = anchor & (animacy > _MAYBE_ANIMATE)
    nominal = ~nodes["pronoun"]
    points = ~anchor[wanted]
    deictic = role[wanted] == DEICTIC_PRONOUN
    may_live = points | (animacy[wanted] > _SURELY_INANIMATE) | ~nominal[wanted]
    may_be_a_thing = ~points & ((animacy[wanted] < _SURELY_ANIMATE) | ~nominal[wanted])
    narrated = animate & ~nodes["quoted"]
    # A pool of candidates, how many to take before and after, and the nodes that take them.
    pools = [
        (animate, 22, 0, may_live),
        (animate & nominal, 16, 0, may_live),
        (anchor & ~animate, 12, 0, may_be_a_thing),
        (narrated, 10, 0, may_live),
        (narrated, 0, 5, points),
        (animate, 0, 4, points),
        (quotation, 6, 0, points),
        (quotation, 0, 2, deictic),
        (role == DEICTIC_PRONOUN, 6, 0, deictic),
    ]
    found = [_nearest(np.flatnonzero(pool), wanted[takers], back, ahead)
             for pool, back, ahead, takers in pools]  # fmt: skip
    for key, count in (("head", 4), ("text", 2), ("name", 2)):
        found.append(_same_key(np.where(anchor, nodes[key], 0), wanted[~points], count))
    codes = np.sort(np.concatenate([node * len(nodes) + other for node, other in found]))
    node, other = np.divmod(codes[np.diff(codes, prepend=-1) > 0], len(nodes))
    inside_own = quotation[node] & (other > node) & (nodes["first"][other] < nodes["stop"][node])
    return node[~inside_own], other[~inside_own]


def _nearest(pool: Integers, takers: Integers, back: int, ahead: int) -> tuple[Integers, Integers]:
    steps = np.arange(ahead) if ahead else -1 - np.arange(back)
    places = np.searchsorted(pool, takers, "right" if ahead else "left")[:, None] + steps
    rows, columns = np.nonzero((places >= 0) & (places < len(pool)))
    return takers[rows], pool[places[rows, columns]]


def _same_key(keys: Integers, takers: Integers, count: int) -> tuple[Integers, Integers]:
    order = np.argsort(keys, kind="stable")
    places = np.argsort(order)[takers, None] - 1 - np.arange(count)
    others = order[np.maximum(places, 0)]
    same = (places >= 0) & (keys[others] == keys[takers, None]) & (keys[others] > 0)
    return takers[np.nonzero(same)[0]], others[same]


def describe(nodes: np.ndarray, node: Integers, other: Integers) -> Integers:
    """(pairs, len(FEATURE_SIZES)) indices into one table of feature values."""

    def both(field: str) -> tuple[np.ndarray, np.ndarray]:
        column = np.ascontiguousarray(nodes[field])
        return column[node], column[other]

    def gap(field: str) -> Integers:
        return np.clip(np.subtract(*both(field)), -2, 5) + 2

    (first, other_first), (stop, other_stop) = both("first"), both("stop")
    ahead = other > node
    words = np.searchsorted(
        _WORD_GAPS, np.where(ahead, other_first - stop, first - other_stop), "right"
    )
    rank = np.cumsum((nodes["role"] == ANCHOR) & (nodes["animacy"] > _MAYBE_ANIMATE))
    ranks = np.searchsorted(_RANK_GAPS, np.abs(rank[node] - rank[other]), "right")
    (quoted, other_quoted), (role, other_role) = both("quoted"), both("role")
    (head, other_head), (name, other_name) = both("head"), both("name")
    speech = 8 * quoted + 16 * other_quoted
    named = (name > 0) & (other_name > 0)
    shares_name = named & ((name == other_name) | (name == other_head) | (head == other_name))
    same_head = (head == other_head) & (head > 0)
    same_text = np.equal(*both("text")) & same_head
    columns = [
        words + ahead * (len(_WORD_GAPS) + 1),
        ranks + ahead * (len(_RANK_GAPS) + 1),
        gap("sentence"),
        gap("paragraph"),
        gap("quotation") + speech,
        gap("turn") + speech,
        same_text + 2 * same_head + 4 * shares_name + 8 * named,
        3 * role + other_role,
    ]
    return np.stack(columns, axis=1) + np.cumsum([0, *FEATURE_SIZES[:-1]])
