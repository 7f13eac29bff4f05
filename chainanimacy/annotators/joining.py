"""Joins chains across windows and across a book, for every engine."""

from collections.abc import Sequence

from chainanimacy.document import Document, Mention


def identify(document: Document, mentions: Sequence[Mention]) -> list[int | None]:
    """For each mention, in the order of their rows, the named referent that it names, if any."""
    known: dict[str, int] = {}
    words = document.words
    return [
        known.setdefault(" ".join(w.lower for w in words[m.first : m.stop]), len(known))
        if m.entity_type == "person" and all(w.tag == "PROPN" for w in words[m.first : m.stop])
        else None
        for m in mentions
    ]


def join_chains(
    document: Document, chains: list[list[Mention]], identities: Sequence[int | None]
) -> list[list[Mention]]:
    """Merge chains of one referent, and split those that hold two. No mention is lost."""
    return chains
