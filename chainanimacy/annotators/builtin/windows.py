"""Turns tokens into the encoder's input, and cuts it into windows at the best breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from chainanimacy.document import Span
from chainanimacy.prose.quotations import MARKS
from chainanimacy.prose.tokens import Tokens

WINDOW = 254
FLAGS = ("capitalised", "upper-case", "quoted", "starts-paragraph")
SENTENCE_ENDS = frozenset([".", "!", "?"])
_START, _END, _UNKNOWN = 101, 102, 100  # [CLS], [SEP] and [UNK] of BERT's vocabulary
_MOST_PIECES = 8
_SHORTEST_SHARE = 0.6
_PAUSE, _SPOKEN_SENTENCE, _SENTENCE, _PARAGRAPH = range(1, 5)

Integers = NDArray[np.int64]


@dataclass(slots=True)
class Window:
    """The encoder's input for tokens[first:stop]."""

    first: int
    stop: int
    pieces: Integers  # (subwords,)
    flags: NDArray[np.float32]  # (subwords, len(FLAGS))
    word_pieces: Integers  # (words,) where each word's first subword is


class EncodedText:
    """A whole text as subwords, with the flags that make up for an uncased encoder."""

    def __init__(self, tokens: Tokens, quotations: Sequence[Span], tokenizer: Tokenizer) -> None:
        self.forms = _uniform_marks(tokens.forms, quotations)
        distinct = list(dict.fromkeys(self.forms))
        pieces_of = {
            form: tokenizer.encode(form, add_special_tokens=False).ids[:_MOST_PIECES] or [_UNKNOWN]
            for form in distinct
        }
        pieces = [pieces_of[form] for form in self.forms]
        self.pieces = np.fromiter(chain.from_iterable(pieces), np.int32)
        self.offsets = np.concatenate([[0], np.cumsum([len(ids) for ids in pieces])]).astype(int)

        self.flags = np.zeros((len(tokens), len(FLAGS)), bool)
        self.flags[:, 0] = [form[0].isupper() for form in self.forms]
        self.flags[:, 1] = [len(form) > 1 and form.isupper() for form in self.forms]
        for first, stop in quotations:
            self.flags[first:stop, 2] = True
        self.flags[tokens.paragraph_starts, 3] = True
        self.ends_sentence = np.array([form in SENTENCE_ENDS for form in self.forms], bool)
        self._breaks = self._rate_breaks(quotations)

    def _rate_breaks(self, quotations: Sequence[Span]) -> Integers:
        """How good a place the gap before each token is to end a window."""
        is_mark = np.array([form in MARKS for form in self.forms], bool)
        opens = np.zeros_like(is_mark)
        opens[[first for first, _ in quotations]] = True
        closes = is_mark & ~opens
        after_end = np.roll(self.ends_sentence, 1) | (
            np.roll(closes, 1) & np.roll(self.ends_sentence, 2)
        )
        sentence = after_end & (self.flags[:, 0] | opens)
        outside_speech = opens | ~self.flags[:, 2]
        pause = np.roll([form in (",", ";", ":", "—") for form in self.forms], 1) & ~closes
        conditions = [self.flags[:, 3], sentence & outside_speech, sentence, pause]
        return np.select(conditions, [_PARAGRAPH, _SENTENCE, _SPOKEN_SENTENCE, _PAUSE])

    def sentence_starts(self) -> Integers:
        """The tokens outside speech that, by punctuation alone, start a sentence."""
        return np.flatnonzero(self._breaks >= _SENTENCE)

    def cut(self, size: int = WINDOW, first_size: int = WINDOW) -> Iterator[Span]:
        """Ranges of tokens that each fit in `size` subwords."""
        first, count, room = 0, len(self.forms), first_size
        while first < count:
            stop = int(np.searchsorted(self.offsets, self.offsets[first] + room, "right")) - 1
            if stop < count:
                earliest = first + max(1, int((stop - first) * _SHORTEST_SHARE))
                stop -= int(self._breaks[earliest : stop + 1][::-1].argmax())
            yield first, stop
            first, room = stop, size

    def window(self, first: int, stop: int) -> Window:
        """The input for one range of tokens."""
        offsets = self.offsets[first : stop + 1]
        pieces = np.concatenate([[_START], self.pieces[offsets[0] : offsets[-1]], [_END]])
        flags = np.zeros((len(pieces), len(FLAGS)), np.float32)
        flags[1:-1] = np.repeat(self.flags[first:stop], np.diff(offsets), axis=0)
        return Window(first, stop, pieces.astype(np.int64), flags, offsets[:-1] - offsets[0] + 1)


def _uniform_marks(forms: list[str], quotations: Sequence[Span]) -> list[str]:
    """Double marks around every quotation and single ones inside, however they were typed."""
    uniform = ["'" if form == '"' else form for form in forms]
    for first, stop in quotations:
        for index in (first, stop - 1):
            if forms[index] == forms[first]:
                uniform[index] = '"'
    return uniform
