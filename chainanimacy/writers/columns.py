"""The columns and rows of each table, for CSV and for pandas."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from chainanimacy.analysis import Analysis

Cell = str | int | float | bool | None
Rows = Iterator[tuple[Cell, ...]]


class Table(NamedTuple):
    """Column names, and what makes a result's rows in that order."""

    columns: list[str]
    rows: Callable[[Analysis], Rows]


def _character_rows(analysis: Analysis) -> Rows:
    for rank, c in enumerate(analysis.characters, 1):
        pronouns = "; ".join(f"{pronoun}: {count}" for pronoun, count in c.pronouns.items())
        yield (
            *(rank, c.chain, c.name, "; ".join(c.aliases), c.kind, c.score),
            *(c.mentions, c.quotations, c.first_appearance, pronouns),
            *("; ".join(c.does), "; ".join(c.undergoes), c.evidence),
        )


def _chain_rows(analysis: Analysis) -> Rows:
    cast = {character.chain for character in analysis.characters}
    for chain in analysis.chains:
        yield (
            *(chain.id, chain.name, chain.animate, chain.score, chain.id in cast),
            len(chain.mentions),
            sum(mention.animate for mention in chain.mentions),
            min((mention.start for mention in chain.mentions), default=None),
        )


def _mention_rows(analysis: Analysis) -> Rows:
    for chain in analysis.chains:
        shared = (chain.id, chain.name, chain.animate, chain.score)
        for m in chain.mentions:
            yield (*shared, m.start, m.end, m.text, m.animate, m.reason)


CHARACTERS = Table(
    "rank chain name aliases kind score mentions quotations first_appearance pronouns "
    "does undergoes evidence".split(),
    _character_rows,
)
CHAINS = Table(
    "chain name animate score character mentions animate_mentions first_appearance".split(),
    _chain_rows,
)
MENTIONS = Table(
    "chain name chain_animate score start end text animate reason".split(), _mention_rows
)
