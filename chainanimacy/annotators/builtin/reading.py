"""Reads one window: its sentences, parse and mentions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from chainanimacy.annotators.builtin.graphs import Graphs
from chainanimacy.annotators.builtin.trees import decode_trees
from chainanimacy.annotators.builtin.windows import EncodedText, Integers
from chainanimacy.document import Span
from chainanimacy.syntax import phrase_head

_LEAST_LOG_ODDS = -3.0
_MENTION_THRESHOLD = 0.45
_LIKELY_ANIMATE = 0.3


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
    """Parse the window, and find its mentions unless they are given. Spans count the text's tokens."""
    first, stop = extent
    window = text.window(first, stop)
    words, tags, starts, arcs, spans = graphs.words(window.pieces, window.flags, window.word_pieces)
    sentences = np.cumsum((starts > 0) | text.flags[first:stop, 3])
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


def choose_mentions(
    log_odds: NDArray[np.float32], heads: list[int], tags: list[str], sentences: Integers
) -> list[Span]:
    """Pool the spans that share a head, so that doubt over an edge does not lose the mention.

    `log_odds` is (2, words, lengths): of being any mention, and of being an animate one.
    """
    firsts, lengths = np.nonzero(log_odds.max(0) > _LEAST_LOG_ODDS)
    lasts = firsts + lengths
    inside = lasts < len(heads)
    inside[inside] = sentences[firsts[inside]] == sentences[lasts[inside]]
    firsts, lengths = firsts[inside], lengths[inside]
    chances = 1 / (1 + np.exp(-log_odds[:, firsts, lengths].clip(-30, 30)))
    rivals = defaultdict(list)
    for first, length, any_kind, animate in zip(
        firsts.tolist(), lengths.tolist(), *chances.tolist(), strict=True
    ):
        stop = first + length + 1
        rivals[phrase_head(heads, tags, first, stop)].append((animate, any_kind, first, stop))
    chosen = []
    for spans in rivals.values():
        animate, any_kind = sum(span[0] for span in spans), sum(span[1] for span in spans)
        column = 0 if animate > max(_LIKELY_ANIMATE, any_kind / 2) else 1
        # "Tom" and "Tom and Ann" share a head, so a pool can hold two mentions.
        count = int((animate, any_kind)[column] + 1 - _MENTION_THRESHOLD)
        spans.sort(key=lambda span: -span[column])
        chosen += [span[2:] for span in spans[:count]]
    return sorted(chosen, key=lambda span: (span[0], -span[1]))
