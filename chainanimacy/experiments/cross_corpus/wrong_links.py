"""Spoils a document's chains as a coreference system would: by choosing wrong antecedents."""

from collections import deque
from typing import NamedTuple

import numpy as np

from chainanimacy.document import Document, Mention

# A wrong antecedent is one of this many mentions before the anaphor.
_REACH = 20


class Relinked(NamedTuple):
    """The spoilt document, whose chains keep their order and their first mentions."""

    document: Document
    places: list[int]  # where each of the old mentions now stands among the new
    wrong: int  # links


def with_wrong_links(document: Document, share: float, seed: int | list[int]) -> Relinked:
    """Move a share of the mentions that are not their chain's first to a nearby, wrong chain.

    With one seed, a higher share keeps the mistakes of a lower one.
    """
    mentions = list(document.mentions())
    owners = [index for index, chain in enumerate(document.chains or ()) for _ in chain]
    draws = np.random.default_rng(seed).random((len(mentions), 2)).tolist()
    members: list[list[int]] = [[] for _ in document.chains or ()]
    recent: deque[int] = deque(maxlen=_REACH)
    wrong = 0
    for index in sorted(range(len(mentions)), key=lambda index: mentions[index].start):
        chain, (chance, choice) = owners[index], draws[index]
        others = [other for other in recent if other != chain]
        recent.append(chain)
        if members[chain] and others and chance < share:
            chain, wrong = others[int(choice * len(others))], wrong + 1
        members[chain].append(index)
    chains = [
        [Mention(mentions[i].start, mentions[i].end, mentions[i].pieces) for i in chain]
        for chain in members
    ]
    places = np.argsort(np.concatenate(members)).tolist()
    return Relinked(Document(document.text, document.source, chains), places, wrong)
