"""Chains from the brackets that both CoNLL formats put round mentions."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from chainanimacy.document import Document, Mention, Span
from chainanimacy.errors import InputError


@dataclass
class ConlluDocument:
    """A document of either CoNLL format. Each list has an item for each of its chains."""

    document: Document
    types: list[str]  # the file's entity type, or ""
    ids: list[str]  # the file's own name for the chain
    animate: list[bool | None]  # the label in MISC, where there is one
    mention_animate: list[list[bool | None]]


class MalformedLine(Exception):
    """What is wrong in a file. `line` is given where it is not the line being read."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line

    def located(self, source: str, line: int) -> InputError:
        """The error that the user sees."""
        return InputError(f"{source}: line {self.line or line}: {self}")


@dataclass(slots=True)
class MarkedMention:
    """A mention as ranges of words. A range is empty where it holds only empty nodes."""

    line: int
    parts: int
    ranges: list[list[int]] = field(default_factory=list)
    animate: bool | None = None
    exact: Sequence[int] = ()  # its pieces' edges, in characters from its first word

    def place(self, words: Sequence[Span]) -> Mention:
        """The mention, given each word's offsets."""
        full = [(words[a][0], words[b - 1][1]) for a, b in self.ranges if a < b]
        first = self.ranges[0][0]
        origin = words[first][0] if first < len(words) else words[-1][1]
        if self.exact:
            edges = [origin + edge for edge in self.exact]
            full = list(zip(edges[::2], edges[1::2], strict=True))
        pieces = full or [(origin, origin)]
        return Mention(pieces[0][0], pieces[-1][1], tuple(pieces) if len(pieces) > 1 else ())


@dataclass
class Brackets:
    """Pairs one document's brackets. Chains keep the order in which they first appear."""

    chains: dict[str, list[MarkedMention]] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)
    animate: dict[str, bool] = field(default_factory=dict)
    _open: dict[tuple[str, int], list[tuple[list[int], int]]] = field(default_factory=dict)
    _awaited: dict[tuple[str, int, int], list[MarkedMention]] = field(default_factory=dict)

    def open(
        self, chain: str, first: int, line: int, part: int = 1, parts: int = 1
    ) -> MarkedMention:
        """Begin a mention at a word, or one part of a discontinuous mention."""
        if part == 1:
            mention = MarkedMention(line, parts)
            self.chains.setdefault(chain, []).append(mention)
        elif waiting := self._awaited.get((chain, part, parts)):
            mention = waiting.pop()
        else:
            raise MalformedLine(f"part {part} of a mention of {chain} has no part before it")
        if part < parts:
            self._awaited.setdefault((chain, part + 1, parts), []).append(mention)
        mention.ranges.append([first, first])
        self._open.setdefault((chain, part), []).append((mention.ranges[-1], line))
        return mention

    def close(self, chain: str, stop: int, part: int = 1) -> None:
        """End the chain's innermost open mention before word `stop`."""
        if not (opened := self._open.get((chain, part))):
            raise MalformedLine(f"a mention of {chain} is closed, but was never opened")
        opened.pop()[0][1] = stop

    def finish(self, document: Document, words: Sequence[Span], marked: bool) -> ConlluDocument:
        """Give the document its chains, unless the file marks none."""
        for (chain, _), opened in self._open.items():
            for _, line in opened:
                raise MalformedLine(f"a mention of {chain} is opened, but never closed", line)
        for (chain, part, _), waiting in self._awaited.items():
            for mention in waiting:
                raise MalformedLine(f"a mention of {chain} lacks its part {part}", mention.line)
        chains = self.chains.values()
        if marked:
            document.chains = [[mention.place(words) for mention in chain] for chain in chains]
        return ConlluDocument(
            document,
            [self.types.get(chain, "") for chain in self.chains],
            list(self.chains),
            [self.animate.get(chain) for chain in self.chains],
            [[mention.animate for mention in chain] for chain in chains],
        )
