"""Chooses a window's mentions from the span scores and the parse."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from chainanimacy.annotators.builtin.windows import Integers
from chainanimacy.document import Span
from chainanimacy.syntax import phrase_head

_LEAST_LOG_ODDS = -3.0
_ANIMATE_THRESHOLD, _OTHER_THRESHOLD = 0.4, 0.45
_LIKELY_ANIMATE = 0.3
_BROKEN_PHRASE_WEIGHT = 0.8
_NEVER_HEADS = frozenset({"ADP", "CCONJ", "PART", "PUNCT", "SCONJ"})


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
    chances[:, _count_tops(np.array(heads), firsts, firsts + lengths) > 1] *= _BROKEN_PHRASE_WEIGHT
    rivals = defaultdict(list)
    stops = firsts + lengths + 1
    for span in zip(*chances.tolist(), firsts.tolist(), stops.tolist(), strict=True):
        head = phrase_head(heads, tags, *span[2:])
        if tags[head] not in _NEVER_HEADS:
            # "Tom" and "Tom and Ann" share a head, yet are two mentions.
            rivals[head, "CCONJ" in tags[head : span[3]]].append(span)
    proposed = []
    for (head, is_list), spans in rivals.items():
        any_kind, animate = sum(span[0] for span in spans), sum(span[1] for span in spans)
        # A name that is missed is lost to its character, so little is asked of one.
        is_name = tags[head] == "PROPN" and not is_list and not _modifies_noun(heads, tags, head)
        if is_name or animate > _ANIMATE_THRESHOLD or any_kind > _OTHER_THRESHOLD:
            column = int(animate > _LIKELY_ANIMATE)
            best = max(spans, key=lambda span: span[column])
            proposed.append((column + best[column], *best[2:]))
    return _without_clashes(proposed, tags)


def _modifies_noun(heads: list[int], tags: list[str], word: int) -> bool:
    """Whether a word is part of a longer name or a compound."""
    first, last = sorted((word, heads[word]))
    return first < last and all(tag in ("PROPN", "NOUN") for tag in tags[first : last + 1])


def _count_tops(heads: Integers, firsts: Integers, lasts: Integers) -> Integers:
    """How many words of each span have their head outside it. A phrase has one."""
    places = np.arange(len(heads))
    within = (firsts[:, None] <= places) & (places <= lasts[:, None])
    return (within & (~within[:, heads] | (heads == places))).sum(1)


def _without_clashes(proposed: list[tuple[float, int, int]], tags: list[str]) -> list[Span]:
    """The spans in reading order, less parts of a name and the less sure of any two that cross."""
    proposed.sort(key=lambda span: (span[1], -span[2]))
    enclosing: list[tuple[float, int, int]] = []
    dropped: set[tuple[float, int, int]] = set()
    for span in proposed:
        enclosing = [other for other in enclosing if other[2] > span[1]]
        dropped.update(min(span, other) for other in enclosing if other[2] < span[2])
        if enclosing and set(tags[enclosing[-1][1] : enclosing[-1][2]]) == {"PROPN"}:
            dropped.add(span)
        enclosing.append(span)
    return [span[1:] for span in proposed if span not in dropped]
