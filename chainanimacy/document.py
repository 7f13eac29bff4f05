"""The annotated text that every stage shares. Offsets count code points and are half open."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Span = tuple[int, int]

ROOT = -1

# Told the amount done and the total.
Progress = Callable[[int, int], None]


@dataclass(slots=True)
class Word:
    """A syntactic word, annotated as in Universal Dependencies."""

    start: int
    end: int
    form: str
    lower: str
    tag: str  # UPOS
    fine_tag: str  # Penn Treebank, or "" where unknown
    head: int  # an index into the document's words, or ROOT
    relation: str
    sentence: int

    @property
    def as_pronoun(self) -> str:
        """The word to look for among pronouns: nothing for "the mine" and "the US"."""
        return "" if self.lower in ("mine", "us") and self.tag != "PRON" else self.lower


@dataclass(slots=True)
class Mention:
    """A referring expression. A reader gives its extent, and an annotator fills in the rest."""

    start: int
    end: int
    pieces: tuple[Span, ...] = ()  # only where the mention is discontinuous
    first: int = 0  # its words are document.words[first:stop]
    stop: int = 0
    head: int = 0  # an index into the document's words
    entity_type: str = ""  # predicted, never a corpus's label
    kind: str = ""  # what it is if animate: person, animal, thing, being or group
    pronoun: str = ""  # what it would be called: he, she, it or they
    row: int = 0  # its row of the document's context vectors


@dataclass(slots=True)
class Quotation:
    """Quoted speech, with its marks. The speaker and the addressee are indices of chains."""

    start: int
    end: int
    speaker: int | None = None
    addressee: int | None = None


class Chapter(NamedTuple):
    """A division of a book, which runs to the next one. Its heading is text[start:body]."""

    start: int
    body: int
    title: str


class NamedEntity(NamedTuple):
    """A name found by another tool, with its OntoNotes type."""

    start: int
    end: int
    label: str


@dataclass(slots=True)
class Document:
    """A text and what is known of it. An annotator supplies whatever is left empty."""

    text: str
    source: str = ""
    chains: list[list[Mention]] | None = None
    words: list[Word] = field(default_factory=list)
    named_entities: list[NamedEntity] = field(default_factory=list)
    quotations: list[Quotation] = field(default_factory=list)
    chapters: list[Chapter] = field(default_factory=list)
    # (mentions, size). Column 0 is the encoder's log-odds that the referent is animate.
    context: NDArray[np.float32] | None = None

    def mentions(self) -> Iterator[Mention]:
        """Every mention, chain by chain."""
        for chain in self.chains or ():
            yield from chain


@dataclass(slots=True)
class LabelledDocument:
    """A corpus's document, with a label for each of its chains."""

    document: Document
    animate: list[bool]
    types: list[str] = field(default_factory=list)  # the corpus's own type for each chain

    def given_chains(self) -> Document:
        """The text and the chains alone, as a model under test may see them."""
        chains = [
            [Mention(mention.start, mention.end, mention.pieces) for mention in chain]
            for chain in self.document.chains or ()
        ]
        return Document(self.document.text, self.document.source, chains)
