"""CorefUD's brackets, and the animacy labels beside them, for each row of CoNLL-U."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from chainanimacy.analysis import Chain, LabelledMention
from chainanimacy.document import Span, Word
from chainanimacy.readers.corefud import LABELS, exact_mark
from chainanimacy.syntax import phrase_head

_NAMES = {animate: name for name, animate in LABELS.items()}
_RESERVED = re.compile(r"[\s|,=]")


@dataclass
class Marks:
    """The brackets of one row. An opening has the row that it runs to, and its two labels."""

    openings: list[tuple[int, str, str, str]] = field(default_factory=list)
    closings: list[tuple[int, str]] = field(default_factory=list)

    def misc(self) -> list[str]:
        """The row's attributes. Brackets nest: the longest opens first, and closes last."""
        openings = sorted(self.openings, key=lambda opening: -opening[0])
        closed = "".join(bracket for _, bracket in sorted(self.closings, key=lambda c: c[0])[::-1])
        opened = "".join(opening[1] for opening in openings)
        values = {
            "Animacy": ",".join(dict.fromkeys(o[2] for o in openings if o[2])),
            "Entity": closed + opened if opened.count("(") > opened.count(")") else opened + closed,
            "MentionAnimacy": ",".join(o[3] for o in openings if o[3]),
        }
        return [f"{key}={value}" for key, value in values.items() if value]


class Marking:
    """The marks of every row, and of the empty nodes that stand before a row."""

    def __init__(self, rows: Sequence[Word], chains: Sequence[Chain], prefix: str) -> None:
        self.words: dict[int, Marks] = defaultdict(Marks)
        self.empty_nodes: dict[int, list[Marks]] = defaultdict(list)
        self._starts, self._ends = [row.start for row in rows], [row.end for row in rows]
        self._heads, self._tags = [row.head for row in rows], [row.tag for row in rows]
        for number, chain in enumerate(chains):
            ranges = [self._ranges(mention) for mention in chain.mentions]
            tangled = set(_tangled(ranges))
            for index, mention in enumerate(chain.mentions):
                self._add(f"{prefix}{number}", chain, mention, ranges[index], index in tangled)

    def _ranges(self, mention: LabelledMention) -> list[Span]:
        """The rows that each piece touches."""
        ranges: list[Span] = []
        for start, end in mention.pieces or [(mention.start, mention.end)]:
            first = min(bisect_right(self._ends, start), len(self._ends) - 1)
            stop = max(bisect_left(self._starts, end), first + 1)
            if ranges and first < ranges[-1][1]:
                first = ranges.pop()[0]
            ranges.append((first, stop))
        return ranges

    def _add(
        self, name: str, chain: Chain, mention: LabelledMention, ranges: list[Span], tangled: bool
    ) -> None:
        origin, is_empty = self._starts[ranges[0][0]], mention.start == mention.end
        pieces = list(mention.pieces or [(mention.start, mention.end)])
        shown = [(self._starts[first], self._ends[stop - 1]) for first, stop in ranges]
        fields = f"--{phrase_head(self._heads, self._tags, *ranges[0]) - ranges[0][0] + 1}"
        exact = ""
        if tangled or pieces != ([(origin, origin)] if is_empty else shown):
            exact = "-" + exact_mark([edge - origin for piece in pieces for edge in piece])
        labels = (
            f"{name}:{_NAMES[chain.animate]}:{chain.score:.3f}",
            f"{name}:{_NAMES[mention.animate]}:{_RESERVED.sub('_', mention.reason)}",
        )
        if is_empty:
            bracket = f"({name}{fields}{exact})"
            self.empty_nodes[ranges[0][0]].append(Marks([(0, bracket, *labels)]))
            return
        for part, (first, stop) in enumerate(ranges, 1):
            own = f"{name}[{part}/{len(ranges)}]" if len(ranges) > 1 else name
            bracket = f"({own}{fields}{exact}" + ")" * (stop - first == 1)
            self.words[first].openings.append((stop, bracket, *labels))
            if stop - first > 1:
                self.words[stop - 1].closings.append((first, f"{own})"))
            labels, exact = ("", ""), ""


def _tangled(mentions: Sequence[Sequence[Span]]) -> Iterator[int]:
    """The mentions of a chain that overlap in a way that brackets cannot tell from nesting."""
    extents = sorted((ranges[0][0], -ranges[-1][1], i) for i, ranges in enumerate(mentions))
    unclosed: list[tuple[int, int]] = []
    for first, negated_stop, index in extents:
        unclosed = [(stop, other) for stop, other in unclosed if stop > first]
        for stop, other in unclosed:
            if stop < -negated_stop or len(mentions[index]) + len(mentions[other]) > 2:
                yield from (index, other)
        unclosed.append((-negated_stop, index))
