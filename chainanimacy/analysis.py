"""The result of an analysis. Offsets count code points in `text` and are half open."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from chainanimacy.document import Chapter, Quotation, Span, Word

if TYPE_CHECKING:
    import networkx as nx
    import pandas as pd

SCHEMA = 1


@dataclass(slots=True)
class LabelledMention:
    """A mention, its label, and the rule or classifier that gave the label."""

    start: int
    end: int
    text: str
    animate: bool
    reason: str
    pieces: tuple[Span, ...] = ()  # only where the mention is discontinuous


@dataclass(slots=True)
class Chain:
    """The mentions of one referent. `score` is the probability that it is animate."""

    id: int
    name: str
    animate: bool
    score: float
    mentions: list[LabelledMention]


@dataclass(slots=True)
class Character:
    """An animate chain that takes part in the story."""

    chain: int
    name: str
    aliases: list[str]
    score: float
    kind: str = "person"  # person, animal, thing, other being or group
    pronouns: dict[str, int] = field(default_factory=dict)  # he, she, it, they, I, we and you
    mentions: int = 0
    quotations: int = 0
    first_appearance: int = 0  # an offset
    does: list[str] = field(default_factory=list)  # verbs, commonest first
    undergoes: list[str] = field(default_factory=list)
    evidence: str = ""  # the sentence that best shows it is animate


@dataclass(slots=True)
class Link:
    """What passes between two characters, given by their chains."""

    source: int
    target: int
    together: int  # passages in which both appear
    source_speaks: int  # quotations from the source to the target
    target_speaks: int


@dataclass(slots=True, repr=False)
class Analysis:
    """Every chain of a story with its label, and the story's cast."""

    source: str
    text: str
    chains: list[Chain]
    characters: list[Character]
    quotations: list[Quotation] = field(default_factory=list)
    chapters: list[Chapter] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    # The parse. It is not saved in JSON, and takes no part in comparisons.
    words: list[Word] = field(default_factory=list, compare=False)

    def __repr__(self) -> str:
        cast = [character.name for character in self.characters[:5]]
        return f"<Analysis of {len(self.chains)} chains, {len(self.characters)} characters: {cast}>"

    def to_frame(self) -> pd.DataFrame:
        """A pandas table with one row per mention."""
        from chainanimacy.writers.frames import mention_frame

        return mention_frame(self)

    def to_json(self) -> str:
        """The line that `--format jsonl` prints."""
        from chainanimacy.writers.jsonl import to_json

        return to_json(self)

    def to_html(self) -> str:
        """The report that `--format html` writes."""
        from chainanimacy.writers.html import to_html

        return to_html([self])

    def network(self) -> nx.DiGraph:
        """Who appears with whom, and who speaks to whom."""
        from chainanimacy.writers.gexf import to_graph

        return to_graph(self)

    def _repr_html_(self) -> str:
        from chainanimacy.writers.html import to_notebook_html

        return to_notebook_html(self)
