"""Plans an epoch: long documents a few windows at a time, each step topped up with short ones."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice, pairwise

import numpy as np
from tokenizers import Tokenizer
from torch import Tensor

from chainanimacy.annotators.builtin.pairs import NodeMaker
from chainanimacy.annotators.builtin.windows import WINDOW, EncodedText
from chainanimacy.document import Span
from chainanimacy.training.annotator.examples import Example
from chainanimacy.training.annotator.renaming import stock_of_names
from chainanimacy.training.annotator.variation import thing_nouns, vary

STEP_PIECES = 1152
_WINDOWS_AT_ONCE = 4
_OPEN_DOCUMENTS = 12
_SNIPPETS, _LONGEST_SNIPPET, _CONTRAST_STORIES = 3, 40, 2  # a step's count, and words
# The share of a corpus's documents in one epoch. It keeps the large from drowning the others.
_SHARES = {"gum": 0.75, "litbank": 1.0, "tales": 0.45, "novels": 0.65, "stories": 1.0}


@dataclass
class Reading:
    """One pass over a document, with the nodes of the windows read so far."""

    example: Example
    text: EncodedText
    maker: NodeMaker
    nodes: list[np.ndarray] = field(default_factory=list)
    states: list[Tensor] = field(default_factory=list)
    chains: list[np.ndarray] = field(default_factory=list)


Chunk = tuple[Reading, list[Span]]


class Planner:
    """Makes the steps of each epoch."""

    def __init__(self, examples: Sequence[Example], tokenizer: Tokenizer, seed: int) -> None:
        self._tokenizer, self._random = tokenizer, random.Random(seed)
        self._things = thing_nouns([x for x in examples if x.corpus in ("tales", "contrast")])
        self._names = stock_of_names(x for x in examples if x.corpus != "gum")
        by_corpus: dict[str, list[Example]] = {}
        for example in self._random.sample(list(examples), len(examples)):
            by_corpus.setdefault(example.corpus, []).append(example)
        self._counts = {name: len(found) for name, found in by_corpus.items()}
        self._cycles = {name: cycle(found) for name, found in by_corpus.items()}
        self._short = {name: self._windows(name) for name in by_corpus if name not in _SHARES}

    def _open(self, example: Example, first_size: int) -> Chunk:
        varied = vary(example, self._things, self._names, self._random)
        text = EncodedText(varied.tokens, varied.quotations, self._tokenizer)
        reading = Reading(varied, text, NodeMaker(text, varied.quotations))
        return reading, list(text.cut(first_size=first_size))

    def _windows(self, corpus: str) -> Iterator[Chunk]:
        for example in self._cycles[corpus]:
            reading, windows = self._open(example, WINDOW)
            yield from ((reading, [window]) for window in windows)

    def _snippet(self, source: Reading) -> Chunk:
        """A sentence alone. An encoder that has seen only full windows misreads short texts."""
        bounds = [0, *source.text.sentence_starts().tolist(), len(source.text.forms)]
        spans = [(a, b) for a, b in pairwise(bounds) if 0 < b - a <= _LONGEST_SNIPPET]
        drawn = self._random.choices(spans or [next(source.text.cut())], k=2)
        shorter = min(drawn, key=lambda span: span[1] - span[0])
        return Reading(source.example, source.text, source.maker), [shorter]

    def epoch(self) -> list[list[Chunk]]:
        """Each step's chunks. A document's chunks stay in order, so later ones can look back."""
        waiting = [
            next(self._cycles[name])
            for name, share in _SHARES.items()
            for _ in range(round(share * self._counts.get(name, 0)))
        ]
        self._random.shuffle(waiting)
        opened: list[Chunk] = []
        steps = []
        while waiting or opened:
            while waiting and len(opened) < _OPEN_DOCUMENTS:
                opened.append(self._open(waiting.pop(), self._random.randint(80, WINDOW)))
            step: list[Chunk] = []
            while opened and _size(step) < STEP_PIECES // 2:
                reading, windows = opened.pop(self._random.randrange(len(opened)))
                count = max(_WINDOWS_AT_ONCE - sum(len(taken) for _, taken in step), 1)
                step.append((reading, windows[:count]))
                if rest := windows[count:]:
                    opened.append((reading, rest))
                    break
            sources = [*opened, *step]
            step += (self._snippet(self._random.choice(sources)[0]) for _ in range(_SNIPPETS))
            step += islice(self._short.get("contrast", ()), _CONTRAST_STORIES)
            if _size(step) < STEP_PIECES - WINDOW // 2:
                step += islice(self._short.get("ewt", ()), 1)
            steps.append(step)
        return steps


def _size(step: list[Chunk]) -> int:
    return sum(
        int(reading.text.offsets[stop] - reading.text.offsets[first])
        for reading, windows in step
        for first, stop in windows
    )
