"""Compares predicted chains with a corpus's, through the `scorch` scorer."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol

from scorch import scores

from chainanimacy.document import Span

_IGNORED_ENDING = re.compile(r"(?<=\w)\s*(?:['’]s?|,)$|(?<=\.)['’]s$")


class Extent(Protocol):
    """Anything with offsets."""

    start: int
    end: int


def comparable(text: str, mention: Extent) -> Span:
    """A mention's span, without a trailing possessive or comma."""
    return mention.start, mention.start + len(
        _IGNORED_ENDING.sub("", text[mention.start : mention.end])
    )


def span_sets(text: str, chains: Iterable[Iterable[Extent]]) -> list[set[Span]]:
    """Chains as disjoint sets, which the scorer needs. A shared span stays in its first chain."""
    seen: set[Span] = set()
    sets = []
    for chain in chains:
        sets.append({comparable(text, mention) for mention in chain} - seen)
        seen |= sets[-1]
    return sets


def conll_scores(
    keys: Sequence[list[set[Span]]], responses: Sequence[list[set[Span]]]
) -> dict[str, float]:
    """MUC, B³, CEAF-e and their mean, each pooled over the documents as in CoNLL-2012."""
    pairs = [
        ([chain for chain in key if chain], [chain for chain in response if chain])
        for key, response in zip(keys, responses, strict=True)
    ]
    # Each metric with what a chain adds to its denominators.
    metrics = {
        "muc": (scores.muc, lambda chain: len(chain) - 1),
        "b_cubed": (scores.b_cubed, len),
        "ceaf_e": (scores.ceaf_e, lambda chain: 1),
    }
    figures = {}
    for name, (metric, weigh) in metrics.items():
        recalled = correct = expected = given = 0.0
        for key, response in pairs:
            # The scorer divides by zero when no mention is shared.
            overlap = set().union(*key) & set().union(*response)
            recall, precision, _ = metric(key, response) if overlap else (0, 0, 0)
            key_weight, response_weight = sum(map(weigh, key)), sum(map(weigh, response))
            recalled, expected = recalled + recall * key_weight, expected + key_weight
            correct, given = correct + precision * response_weight, given + response_weight
        recall, precision = recalled / (expected or 1), correct / (given or 1)
        figures[name] = 2 * recall * precision / (recall + precision or 1)
    return figures | {"conll": sum(figures.values()) / len(figures)}


def best_matches(chains: Sequence[set[Span]], others: Sequence[set[Span]]) -> list[int | None]:
    """For each chain, the one among `others` that holds most of its mentions."""
    owner = {span: index for index, other in enumerate(others) for span in other}
    shared = (Counter(owner[span] for span in sorted(chain) if span in owner) for chain in chains)
    return [counts.most_common(1)[0][0] if counts else None for counts in shared]
