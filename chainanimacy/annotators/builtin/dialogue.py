"""Gives each quotation its speaker and addressee, and chains the "I" and "you" inside it."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from chainanimacy.annotators.builtin.links import Links
from chainanimacy.annotators.builtin.pairs import DEICTIC_PRONOUN, QUOTATION
from chainanimacy.document import Mention, Quotation, Word
from chainanimacy.lexicon.pronouns import FIRST_SINGULAR, SECOND
from chainanimacy.prose.quotations import MARKS

_SPEECH_ENDINGS = frozenset([",", ".", "!", "?", ";", ":", "—", "..."])
_LEAST_SPEAKER_CHANCE = 0.1
_SAME_SPEAKER_AGAIN = 0.6
_NEW_CHAIN_WEIGHT = 1.0
_LONGEST_PAUSE = 60  # words between two turns of one conversation


class Dialogue:
    """Resolves a text's speech, once its anchors are in chains.

    `mentions` has the mention of each node that is one, and `chains` grows in place.
    """

    def __init__(
        self,
        words: Sequence[Word],
        nodes: np.ndarray,
        links: Links,
        mentions: dict[int, Mention],
        chains: list[list[Mention]],
    ) -> None:
        self._words, self._nodes, self._links = words, nodes, links
        self._mentions, self._chains = mentions, chains
        by_row = {mention.row: index for index, chain in enumerate(chains) for mention in chain}
        self._chain_of = {n: by_row[m.row] for n, m in mentions.items() if m.row in by_row}
        self._speeches: dict[int, int] = {}  # a quotation's number, to its node

    def _votes(self, node: int) -> dict[int, float]:
        votes: dict[int, float] = defaultdict(float)
        for other, chance in self._links.of(node):
            if other in self._chain_of:
                votes[self._chain_of[other]] += chance
        return votes

    def find_speakers(self) -> None:
        """Choose each speech's speaker. A new turn is likelier to be someone else's."""
        before = None
        for node in np.flatnonzero(self._nodes["role"] == QUOTATION).tolist():
            own = self._nodes[node]
            if not _is_speech(self._words, own["first"], own["stop"]):
                continue
            self._speeches[int(own["quotation"])] = node
            votes = self._votes(node)
            if before is not None and self._chain_of.get(before) in votes:
                end = self._nodes[before]["stop"]
                if end == own["first"] and self._words[end - 1].form in MARKS:
                    votes[self._chain_of[before]] *= _SAME_SPEAKER_AGAIN
            if votes and max(votes.values()) > _LEAST_SPEAKER_CHANCE:
                self._chain_of[node] = max(votes, key=votes.__getitem__)
            before = node

    def link_pronouns(self) -> None:
        """Chain the quoted pronouns: "I" is the speaker, and "you" is never the speaker."""
        deictics = np.flatnonzero(self._nodes["role"] == DEICTIC_PRONOUN)
        numbers = self._nodes["quotation"][deictics].tolist()
        for node, number in zip(deictics.tolist(), numbers, strict=True):
            mention, speech = self._mentions[node], self._speeches.get(number)
            word = self._words[mention.first].lower
            speaker = None if speech is None else self._chain_of.get(speech)
            votes = self._votes(node)
            votes[len(self._chains)] = _NEW_CHAIN_WEIGHT * max(1 - sum(votes.values()), 0)
            if speaker is not None and word in SECOND:
                votes.pop(speaker, None)
            chain = max(votes, key=votes.__getitem__)
            if speech is not None and word in FIRST_SINGULAR:
                chain = self._chain_of.setdefault(speech, chain)
            if chain == len(self._chains):
                self._chains.append([])
            self._chains[chain].append(mention)
            self._chain_of[node] = chain

    def quotations(self) -> list[Quotation]:
        """Each speech. Its addressee is its "you" or vocative, or else the other party."""
        addressed: dict[int, int] = {}
        numbers, quoted = self._nodes["quotation"].tolist(), self._nodes["quoted"].tolist()
        for node, mention in self._mentions.items():
            head = self._words[mention.head]
            if quoted[node] and (head.lower in SECOND or head.relation == "vocative"):
                addressed.setdefault(numbers[node], self._chain_of[node])
        nodes = list(self._speeches.values())
        firsts, stops = self._nodes["first"][nodes].tolist(), self._nodes["stop"][nodes].tolist()
        speakers = [self._chain_of.get(node) for node in nodes]
        quotations = []
        for index, (number, speaker) in enumerate(zip(self._speeches, speakers, strict=True)):
            neighbours = [
                speakers[other]
                for other in (index - 1, index - 2, index + 1, index + 2)
                if 0 <= other < len(nodes)
                and firsts[max(index, other)] - stops[min(index, other)] < _LONGEST_PAUSE
            ]
            others = (x for x in (addressed.get(number), *neighbours) if x not in (None, speaker))
            start, end = self._words[firsts[index]].start, self._words[stops[index] - 1].end
            quotations.append(Quotation(start, end, speaker, next(others, None)))
        return quotations


def _is_speech(words: Sequence[Word], first: int, stop: int) -> bool:
    """Marks around a title or a mere word are no speech."""
    inner = [word for word in words[first:stop] if word.form not in MARKS]
    if not inner:
        return False
    before = words[first - 1].form if first else "."
    set_off = before in _SPEECH_ENDINGS or before in MARKS
    if inner[-1].form in _SPEECH_ENDINGS:
        return set_off or inner[0].form[0].isupper() or len(inner) > 5
    return set_off and (inner[0].form[0].isupper() or len(inner) > 3)
