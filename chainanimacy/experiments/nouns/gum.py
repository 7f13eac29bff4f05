"""GUM as the two studies use it: its own parse and mentions, with `person` for animate."""

from typing import NamedTuple

from chainanimacy.animacy.nouns.uses import NounUse, noun_uses
from chainanimacy.annotators.alignment import attach_to_words
from chainanimacy.document import Document, LabelledDocument, Mention


class Phrase(NamedTuple):
    """A mention, with what the corpus says of it."""

    mention: Mention
    chain: int
    is_person: bool
    noun: NounUse | None  # its head, if that is a common noun


class PhrasedText(NamedTuple):
    """A document, and its phrases in the order of their heads."""

    document: Document
    phrases: list[Phrase]


def find_phrases(labelled: LabelledDocument) -> PhrasedText:
    """Of mentions with one head, as in "cats and dogs", the shortest is the head's own."""
    document = labelled.document
    attach_to_words(document, document.mentions())
    uses = noun_uses(document.words)
    phrases = [
        Phrase(mention, chain, labelled.types[chain] == "person", uses.get(mention.head))
        for chain, mentions in enumerate(document.chains or ())
        for mention in mentions
    ]
    phrases.sort(key=lambda phrase: phrase.mention.start - phrase.mention.end)
    by_head = {phrase.mention.head: phrase for phrase in phrases}
    return PhrasedText(document, [by_head[head] for head in sorted(by_head)])
