"""Runs the encoder over a whole text, a window per thread."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from chainanimacy.annotators.builtin.graphs import Graphs
from chainanimacy.annotators.builtin.links import Links, LinkScorer
from chainanimacy.annotators.builtin.pairs import NodeMaker, reading_order
from chainanimacy.annotators.builtin.reading import WindowReading, read_window
from chainanimacy.annotators.builtin.windows import EncodedText
from chainanimacy.document import ROOT, Progress, Span, Word
from chainanimacy.prose.quotations import find_quotations
from chainanimacy.prose.tokens import Tokens


@dataclass(slots=True)
class Scan:
    """All that the network says of a text. Mentions are in reading order among the nodes."""

    words: list[Word]
    nodes: np.ndarray
    context: NDArray[np.float32]  # a row for each mention
    classes: NDArray[np.int64]  # (mentions, 3) entity type, kind and pronoun
    links: Links


def scan(
    graphs: Graphs,
    tokens: Tokens,
    mentions: Sequence[Span] | None,
    threads: int,
    progress: Progress | None = None,
) -> Scan:
    """Read some tokens. `mentions`, if given, are distinct and in reading order."""
    quotations = find_quotations(tokens)
    text = EncodedText(tokens, quotations, graphs.tokenizer)
    maker = NodeMaker(text, quotations)
    words: list[Word] = []
    all_nodes, context, classes = [], [], []
    with ThreadPoolExecutor(threads) as pool:
        scorer = LinkScorer(graphs, pool, speakers_only=mentions is not None)
        for reading in _readings(graphs, text, quotations, mentions, pool, 2 * threads):
            words += window_words(graphs, tokens, reading, words[-1].sentence + 1 if words else 0)
            nodes = maker.make(reading.mentions, reading.quotations)
            nodes["animacy"][: len(reading.context)] = 0.5 + np.tanh(reading.context[:, 0] / 2) / 2
            order = reading_order(nodes)
            all_nodes.append(nodes[order])
            scorer.add(all_nodes[-1], reading.states[order])
            context.append(reading.context)
            classes.append(reading.classes)
            if progress:
                progress(len(words), len(tokens))
        links = scorer.finish()
    return Scan(words, np.concatenate(all_nodes), np.vstack(context), np.vstack(classes), links)


def _readings(
    graphs: Graphs,
    text: EncodedText,
    quotations: Sequence[Span],
    mentions: Sequence[Span] | None,
    pool: Executor,
    ahead: int,
) -> Iterator[WindowReading]:
    """Each window in order. Only a few are read ahead, which bounds the memory."""
    pending: deque[Future[WindowReading]] = deque()
    for extent in text.cut():
        own = None if mentions is None else _starting_in(mentions, extent)
        pending.append(
            pool.submit(read_window, graphs, text, extent, _starting_in(quotations, extent), own)
        )
        if len(pending) > ahead:
            yield pending.popleft().result()
    for future in pending:
        yield future.result()


def _starting_in(spans: Sequence[Span], extent: Span) -> Sequence[Span]:
    first, stop = (bisect_left(spans, bound, key=lambda span: span[0]) for bound in extent)
    return spans[first:stop]


def window_words(
    graphs: Graphs, tokens: Tokens, reading: WindowReading, sentence: int
) -> list[Word]:
    """A window's words, with its sentences numbered from `sentence`."""
    first, stop = reading.first, reading.first + len(reading.heads)
    is_root = reading.heads == np.arange(stop - first)
    forms = tokens.forms[first:stop]
    tags = [graphs.tags[tag] for tag in reading.tags.tolist()]
    return list(
        map(
            Word,
            tokens.starts[first:stop],
            tokens.ends[first:stop],
            forms,
            [form if form.islower() else form.lower() for form in forms],
            [tag[0] for tag in tags],
            [tag[1] for tag in tags],
            np.where(is_root, ROOT, reading.heads + first).tolist(),
            [graphs.relations[relation] for relation in reading.relations.tolist()],
            (reading.sentences + sentence).tolist(),
        )
    )
