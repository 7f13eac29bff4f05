"""The built-in engine: completes a document, whatever part of it was given."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from chainanimacy.annotators.alignment import attach_to_words, covering
from chainanimacy.annotators.builtin.chains import AnchorLinker
from chainanimacy.annotators.builtin.choice import Chooser
from chainanimacy.annotators.builtin.dialogue import Dialogue
from chainanimacy.annotators.builtin.graphs import Graphs
from chainanimacy.annotators.builtin.labels import ENTITY_TYPES, KINDS, PRONOUNS
from chainanimacy.annotators.builtin.pairs import ANCHOR, QUOTATION
from chainanimacy.annotators.builtin.scan import Scan, scan
from chainanimacy.annotators.joining import identify, join_chains
from chainanimacy.document import Document, Mention, Progress, Quotation, Span
from chainanimacy.errors import InputError
from chainanimacy.prose.layout import find_layout
from chainanimacy.prose.tokens import Tokens, tokenise
from chainanimacy.resources import ANNOTATOR, collector_paused, usable_cores


class BuiltinAnnotator:
    """Annotates documents. Its results are the same for any number of threads."""

    def __init__(self, folder: Path = ANNOTATOR, threads: int | None = None) -> None:
        if threads is not None and threads < 1:
            raise InputError(f"threads must be 1 or more, not {threads}")
        self.graphs = Graphs(folder)
        self.chooser = Chooser(self.graphs.choices)
        self.threads = threads or usable_cores()

    @collector_paused()
    def annotate(
        self, document: Document, progress: Progress | None = None, join: bool = False
    ) -> Document:
        """A complete copy of the document.

        Given words, names and chains are kept as they are. `join` instead takes the given chains
        for drafts from separate stretches of the text, and joins them.
        """
        layout = find_layout(document.text, document.chapters)
        paragraphs = layout.paragraphs
        if document.chains is not None:
            paragraphs = _with_gaps(paragraphs, len(document.text))
        tokens = tokenise(document.text, paragraphs)
        document = replace(document, chapters=layout.chapters, quotations=[])
        if not tokens:
            if document.chains:
                raise InputError("the chains have mentions, but the text has no words")
            return replace(document, chains=[])
        if document.chains is None:
            return self.decode(document, scan(self.graphs, tokens, None, self.threads, progress))
        return self._describe_given(document, tokens, progress, join)

    def decode(self, document: Document, found: Scan) -> Document:
        """Turn the network's scores into chains and speakers."""
        mentions = _mentions(found)
        draft = _draft(document, found)
        attach_to_words(draft, mentions.values())
        identities = identify(draft, list(mentions.values()))
        is_anchor = (found.nodes["role"] == ANCHOR).tolist()
        anchors = [(node, mention) for node, mention in mentions.items() if is_anchor[node]]
        beliefs = found.nodes["animacy"][list(mentions)].tolist()
        chains = AnchorLinker(draft, beliefs, self.chooser).link(anchors, found.links, identities)
        chains = join_chains(draft, chains, identities)
        if document.words:
            # Dialogue reads the network's own words, which given ones need not match.
            attach_to_words(replace(draft, words=found.words), mentions.values())
        dialogue = Dialogue(found, mentions, chains, self.chooser)
        dialogue.find_speakers()
        dialogue.link_pronouns()
        if document.words:
            attach_to_words(draft, mentions.values())
        return _in_reading_order(replace(draft, chains=chains, quotations=dialogue.quotations()))

    def _describe_given(
        self, document: Document, tokens: Tokens, progress: Progress | None, join: bool
    ) -> Document:
        spans = {_token_span(tokens, mention) for mention in document.mentions()}
        ordered = sorted(spans, key=lambda span: (span[0], -span[1]))
        found = scan(self.graphs, tokens, ordered, self.threads, progress)
        mentions = _mentions(found)
        described = dict(zip(ordered, mentions.values(), strict=True))
        chains = [
            [
                replace(
                    described[_token_span(tokens, m)], start=m.start, end=m.end, pieces=m.pieces
                )
                for m in chain
            ]
            for chain in document.chains or ()
        ]
        draft = _draft(document, found)
        attach_to_words(draft, (mention for chain in chains for mention in chain))
        if join:
            by_row = {mention.row: mention for chain in chains for mention in chain}
            identities = identify(draft, [by_row[row] for row in range(len(by_row))])
            chains = join_chains(draft, chains, identities)
        attach_to_words(replace(draft, words=found.words), mentions.values())
        dialogue = Dialogue(found, mentions, chains, self.chooser)
        dialogue.find_speakers()
        complete = replace(draft, chains=chains, quotations=dialogue.quotations())
        return _in_reading_order(complete) if join else complete


def _with_gaps(paragraphs: Sequence[Span], length: int) -> list[Span]:
    """Given mentions may lie anywhere, even in a heading."""
    bounds = [0, *(bound for paragraph in paragraphs for bound in paragraph), length]
    return list(pairwise(bounds))


def _token_span(tokens: Tokens, mention: Mention) -> Span:
    return tokens.without_possessive(*covering(tokens.starts, tokens.ends, mention))


def _mentions(found: Scan) -> dict[int, Mention]:
    """The mention of each node that is one."""
    nodes = np.flatnonzero(found.nodes["role"] != QUOTATION)
    columns = (nodes, found.nodes["first"][nodes], found.nodes["stop"][nodes], *found.classes.T)
    rows = enumerate(zip(*(column.tolist() for column in columns), strict=True))
    return {
        node: Mention(
            found.words[first].start,
            found.words[stop - 1].end,
            entity_type=ENTITY_TYPES[entity_type],
            kind=KINDS[kind],
            pronoun=PRONOUNS[pronoun],
            row=row,
        )
        for row, (node, first, stop, entity_type, kind, pronoun) in rows
    }


def _draft(document: Document, found: Scan) -> Document:
    """The document with its words and context, and its quotations as yet without speakers."""
    quoted = found.nodes[found.nodes["role"] == QUOTATION][["first", "stop"]].tolist()
    marks = [
        Quotation(found.words[first].start, found.words[stop - 1].end) for first, stop in quoted
    ]
    words = document.words or found.words
    return replace(document, words=words, context=found.context, quotations=marks)


def _in_reading_order(document: Document) -> Document:
    chains = [sorted(chain, key=lambda mention: mention.row) for chain in document.chains or ()]
    order = sorted(range(len(chains)), key=lambda index: chains[index][0].row)
    place: dict[int | None, int] = {old: new for new, old in enumerate(order)}
    quotations = [
        Quotation(said.start, said.end, place.get(said.speaker), place.get(said.addressee))
        for said in document.quotations
    ]
    return replace(document, chains=[chains[index] for index in order], quotations=quotations)
