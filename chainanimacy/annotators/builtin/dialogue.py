"""Gives each quotation its speaker and addressee, and chains the "I" and "you" inside it."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import numpy as np

from chainanimacy.annotators.builtin.choice import NEW, Chooser, Decision
from chainanimacy.annotators.builtin.pairs import DEICTIC_PRONOUN
from chainanimacy.annotators.builtin.scan import Scan
from chainanimacy.annotators.builtin.speech import Speech, find_speeches
from chainanimacy.document import Mention, Quotation
from chainanimacy.lexicon.pronouns import FIRST_SINGULAR, SECOND

_LONGEST_PAUSE = 80  # words between two speeches of one conversation
_NEIGHBOURS = 4
_MOST_CLUES = 60  # mentions in a speech, which an unclosed mark can make as long as the book


class Dialogue:
    """Resolves a text's speech, once its anchors are in chains.

    `mentions` has the mention of each node that is one, and `chains` grows in place.
    """

    def __init__(
        self,
        found: Scan,
        mentions: dict[int, Mention],
        chains: list[list[Mention]],
        chooser: Chooser,
    ) -> None:
        self._found, self._mentions, self._chains, self._chooser = found, mentions, chains, chooser
        by_row = {mention.row: index for index, chain in enumerate(chains) for mention in chain}
        self._chain_of = {n: by_row[m.row] for n, m in mentions.items() if m.row in by_row}
        self._speeches = find_speeches(found.words, found.nodes, mentions)
        self._spoken: Counter[int | None] = Counter()

    def _chains_of(self, nodes: Iterable[int]) -> set[int]:
        return {self._chain_of[node] for node in nodes if node in self._chain_of}

    def _conversation(self, index: int, step: int) -> list[Speech]:
        """The speeches before or after one, nearest first, as far as a long pause."""
        run, speeches = [self._speeches[index]], self._speeches
        while len(run) <= _NEIGHBOURS and 0 <= (index := index + step) < len(speeches):
            other = speeches[index]
            if max(other.first - run[-1].stop, run[-1].first - other.stop) > _LONGEST_PAUSE:
                break
            run.append(other)
        return run[1:]

    def _choose(
        self,
        kind: str,
        extent: tuple[int, int],
        chances: dict[int, float],
        features: Callable[[int], Sequence[float]],
    ) -> int:
        start, end = self._found.words[extent[0]].start, self._found.words[extent[1] - 1].end
        decision = Decision(kind, start, end, chances, features, self._chains.__getitem__)
        return self._chooser.choose(decision)

    def find_speakers(self) -> None:
        """Choose each speech's speaker, in order."""
        for index, speech in enumerate(self._speeches):
            before, after = self._conversation(index, -1), self._conversation(index, 1)
            chances = self._found.links.by_chain(speech.node, self._chain_of)
            for other in (*(x.speaker for x in before), *self._chains_of(speech.tag_subjects)):
                chances.setdefault(NEW if other is None else other, 0.0)
            if before and before[0].runs_into(speech) and before[0].speaker is not None:
                chances = {before[0].speaker: 1.0}
            features = partial(self._speaker_features, speech, before, after)
            chosen = self._choose("speaker", (speech.first, speech.stop), chances, features)
            if chosen != NEW:
                speech.speaker = self._chain_of[speech.node] = chosen
                self._spoken[chosen] += 1

    def _speaker_features(
        self, speech: Speech, before: list[Speech], after: list[Speech], option: int
    ) -> list[float]:
        def spoke(turns_ago: int) -> bool:
            return any(x.speaker == option and speech.turn - x.turn == turns_ago for x in before)

        def is_in(role: str, speeches: Iterable[Speech]) -> bool:
            return any(
                option in self._chains_of(getattr(other, role)[:_MOST_CLUES]) for other in speeches
            )

        later = [[x for x in after if x.turn - speech.turn == gap] for gap in range(3)]
        previous, untagged = before[:1], not speech.tag_subjects
        spoke_last = any(other.speaker == option for other in previous)
        party = next((x.speaker for x in before if x.speaker != before[0].speaker), None)
        abuts = any(other.stop == speech.first for other in previous)
        was_asked = any(other.is_question for other in previous)
        return [
            option == NEW,
            math.log(1 + self._spoken[option]) / 2,
            option != NEW and math.log(len(self._chains[option])) / 3,
            *(spoke(0), spoke(1), spoke(2), untagged and spoke(1), untagged and spoke(2)),
            spoke_last and abuts and previous[0].is_closed,
            spoke_last and not previous[0].is_closed,
            *(is_in(role, [speech]) for role in ("tag_subjects", "tag_objects", "vocatives")),
            is_in("spoken_of", [speech]),
            *(is_in(role, previous) for role in ("tag_objects", "vocatives", "spoken_of")),
            *(is_in("tag_subjects", turn) for turn in later),
            is_in("vocatives", later[1]),
            is_in("tag_subjects", [other for other in after[:1] if other.first == speech.stop]),
            speech.is_question and is_in("tag_subjects", after[:1]),
            *(spoke_last and was_asked, option == party and was_asked, option == party and abuts),
            untagged and option != NEW and not self._spoken[option],
        ]

    def link_pronouns(self) -> None:
        """Chain the quoted pronouns: "I" is the speaker, and "you" is never the speaker."""
        places = {node: i for i, speech in enumerate(self._speeches) for node in speech.deictics}
        for node in np.flatnonzero(self._found.nodes["role"] == DEICTIC_PRONOUN).tolist():
            mention, chances = (
                self._mentions[node],
                self._found.links.by_chain(node, self._chain_of),
            )
            word, place = self._found.words[mention.first].lower, places.get(node)
            chain = max(chances, key=chances.__getitem__)
            speech = None if place is None else self._speeches[place]
            if speech and word in FIRST_SINGULAR and speech.speaker is not None:
                chain = speech.speaker
            elif place is not None and word in SECOND:
                chain = self._hearer(place, mention, chances)
            if chain == NEW:
                chain = len(self._chains)
                self._chains.append([])
            self._chains[chain].append(mention)
            self._chain_of[node] = chain
            if speech and word in FIRST_SINGULAR:
                speech.speaker = self._chain_of[speech.node] = chain
            elif speech and word in SECOND:
                speech.addressee = chain

    def _other_parties(self, index: int) -> list[int | None]:
        """Whoever else spoke last, and whoever else speaks next."""
        others = (None, self._speeches[index].speaker)
        return [
            next(
                (x.speaker for x in self._conversation(index, way) if x.speaker not in others), None
            )
            for way in (-1, 1)
        ]

    def _hearer(self, index: int, mention: Mention, chances: dict[int, float]) -> int:
        speech, before = self._speeches[index], self._conversation(index, -1)
        clues: list[Iterable[int | None]] = [
            *([party] for party in self._other_parties(index)),
            [speech.addressee],
            [x.addressee for x in before if x.speaker == speech.speaker][:1],
            self._chains_of(speech.vocatives[:_MOST_CLUES]),
            self._chains_of(speech.tag_objects),
        ]
        for chain in (chain for clue in clues for chain in clue if chain is not None):
            chances.setdefault(chain, 0.0)
        if speech.speaker is not None:
            chances.pop(speech.speaker, None)
        spoken_of = self._chains_of(speech.spoken_of[:_MOST_CLUES])

        def features(option: int) -> list[float]:
            size = option != NEW and math.log(len(self._chains[option])) / 3
            facts = [option == NEW, size, self._spoken[option] > 0, option in spoken_of]
            return [*facts, *(option in clue for clue in clues)]

        return self._choose("hearer", (mention.first, mention.stop), chances, features)

    def quotations(self) -> list[Quotation]:
        """Each speech. Its addressee is its "you" or vocative, or else the other party."""
        words, quotations = self._found.words, []
        for index, speech in enumerate(self._speeches):
            yous = (n for n in speech.deictics if words[self._mentions[n].first].lower in SECOND)
            named = map(self._chain_of.get, (*yous, *speech.vocatives))
            hearers = (*named, *self._other_parties(index))
            addressee = next((x for x in hearers if x not in (None, speech.speaker)), None)
            start, end = words[speech.first].start, words[speech.stop - 1].end
            quotations.append(Quotation(start, end, speech.speaker, addressee))
        return quotations
