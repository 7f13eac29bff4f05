"""Splits a chain that holds several referents."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

from chainanimacy.document import Mention, Word
from chainanimacy.lexicon.pronouns import DEICTIC, THIRD_PERSON_CLASS

Label = TypeVar("Label", bound=Hashable)

_LOOK_BACK = 6  # labelled mentions


def split_chain(
    words: Sequence[Word], chain: Sequence[Mention], labels: Mapping[int, Label]
) -> dict[Label, list[Mention]]:
    """Split a chain that is in reading order, given labels for some of its places.

    Any other mention follows the last labelled one that agrees with it. "I" may come before its
    speaker, so it first looks ahead in its own sentence.
    """
    places = sorted(labels)
    parts: dict[Label, list[Mention]] = defaultdict(list)
    for place, mention in enumerate(chain):
        if place not in labels:
            word, after = words[mention.head], bisect_left(places, place)
            options = places[max(after - _LOOK_BACK, 0) : after][::-1] + places[after : after + 1]
            if word.lower in DEICTIC and words[chain[options[-1]].head].sentence == word.sentence:
                options.reverse()
            pronoun = THIRD_PERSON_CLASS.get(word.lower)
            place = next((p for p in options if chain[p].pronoun == pronoun), options[0])
        parts[labels[place]].append(mention)
    return parts
