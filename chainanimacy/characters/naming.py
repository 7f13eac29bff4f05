"""The best name for a chain."""

from collections.abc import Sequence

from chainanimacy.document import Document, Mention


def chain_name(document: Document, mentions: Sequence[Mention]) -> str:
    """Its first noun, or else its first word."""
    heads = [document.words[mention.head] for mention in mentions]
    return next((head.form for head in heads if head.tag != "PRON"), heads[0].form)
