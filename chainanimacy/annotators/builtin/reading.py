"""Reads one window: its sentences, parse and mentions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from chainanimacy.annotators.builtin.graphs import Graphs
from chainanimacy.annotators.builtin.spans import choose_mentions
from chainanimacy.annotators.builtin.trees import decode_trees
from chainanimacy.annotators.builtin.windows import EncodedText, Integers
from chainanimacy.document import Span


@dataclass(slots=True)
class WindowReading:
    """What one window holds. `states` has the mentions' rows, then the quotations'."""

    first: int
    tags: Integers
    heads: Integers  # within the window; a root heads itself
    relations: Integers
    sentences: Integers  # numbered from 0 within the window
    mentions: Sequence[Span]
    quotations: Sequence[Span]
    states: NDArray[np.float32]
    context: NDArray[np.float32]
    classes: Integers  # (mentions, 3) entity type, kind and pronoun


def read_window(
    graphs: Graphs,
    text: EncodedText,
    extent: Span,
    quotations: Sequence[Span],
    mentions: Sequence[Span] | None = None,
) -> WindowReading:
    """Parse a window, and find its mentions unless given. Spans count the text's tokens."""
    first, stop = extent
    window = text.window(first, stop)
    words, tags, starts, arcs, spans = graphs.words(window.pieces, window.flags, window.word_pieces)
    capitals = text.flags[first:stop, 0]
    if capitals.any():
        # The uncased encoder knows "miller" best as a surname.
        tags = np.where(capitals, tags, graphs.common_tags[tags])
    sentences: Integers = np.cumsum((starts > 0) | text.flags[first:stop, 3], dtype=np.int64)
    sentences -= sentences[0]
    heads = decode_trees(arcs, sentences)
    if mentions is None:
        universal = [graphs.tags[tag][0] for tag in tags.tolist()]
        found = choose_mentions(spans, heads.tolist(), universal, sentences)
        mentions = [(first + start, first + end) for start, end in found]
    # The graph takes no empty input, so one spare span is always added.
    edges = np.array([*mentions, *quotations, extent]) - first
    lasts = np.minimum(edges[:, 1], stop - first) - 1
    relations, states, context, *classes = graphs.mentions(words, heads, edges[:, 0].copy(), lasts)
    is_root, root = heads == np.arange(len(heads)), graphs.relations.index("root")
    relations[:, root] = np.where(is_root, np.inf, -np.inf)
    count = len(mentions)
    return WindowReading(
        *(first, tags, heads, relations.argmax(1), sentences, mentions, quotations),
        *(states[:-1], context[:count], np.stack(classes, 1)[:count]),
    )
