from collections.abc import Iterable

from chainanimacy.document import Document, Mention, Span

MAX_MEGABYTES = 50.0


def from_text(
    text: str, chains: Iterable[Iterable[Span]] | None = None, source: str = ""
) -> Document:
    given = None if chains is None else [[Mention(*span) for span in chain] for chain in chains]
    return Document(text, source, given)
