"""Ties mentions to a document's words and named entities, by their offsets."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

from chainanimacy.document import Document, Mention, Span
from chainanimacy.syntax import phrase_head

_ONTONOTES_TYPES = {
    "PERSON": "person",
    "GPE": "place",
    "LOC": "place",
    "FAC": "place",
    "ORG": "organization",
    "MONEY": "money",
}


def covering(starts: Sequence[int], ends: Sequence[int], mention: Mention) -> Span:
    """The range of words that a mention touches. One that touches none takes the next."""
    first = min(bisect_right(ends, mention.start), len(starts) - 1)
    return first, max(bisect_left(starts, mention.end), first + 1)


def attach_to_words(document: Document, mentions: Iterable[Mention]) -> None:
    """Set each mention's words and head. Another tool's named entity overrides its type."""
    words, names = document.words, sorted(document.named_entities)
    starts, ends = [word.start for word in words], [word.end for word in words]
    heads, tags = [word.head for word in words], [word.tag for word in words]
    for mention in mentions:
        mention.first, mention.stop = covering(starts, ends, mention)
        first = mention.first
        # The gap in a discontinuous mention may hold its governor.
        stop = bisect_left(starts, mention.pieces[0][1]) if mention.pieces else mention.stop
        mention.head = phrase_head(heads, tags, first, max(stop, first + 1))
        if names:
            head = starts[mention.head]
            name = names[bisect_right(names, head, key=lambda entity: entity.start) - 1]
            if name.start <= head < name.end:
                mention.entity_type = _ONTONOTES_TYPES.get(name.label, mention.entity_type)
