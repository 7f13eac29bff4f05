"""Joins a character who is hailed by one name to the one who answers under another."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from chainanimacy.document import Document, Mention
from chainanimacy.lexicon.pronouns import sex_of
from chainanimacy.names.uses import NARRATION, voice_at
from chainanimacy.syntax import is_tag_subject, is_vocative

_TAG, _PAUSE = 30, 120  # characters from a speech to its speaker, and to the speech that answers
_FEWEST_ANSWERS, _LEAST_SHARE = 3, 0.4
_MARGIN = 3  # answers that outweigh one sign of two people
_MOST_PER_TURN = 3

Chains = Sequence[Sequence[Mention]]
ByTurn = dict[int, list[int]]


def speech_turns(document: Document) -> list[int]:
    """Each quotation's turn. A split speech is one turn, and a pause leaves a number out."""
    turns = [0]
    for before, after in pairwise(document.quotations):
        gap = document.text[before.end : min(after.start, before.end + _PAUSE + 1)]
        is_new = "\n\n" in gap or not gap.strip()
        turns.append(turns[-1] + (2 if len(gap) > _PAUSE else is_new))
    return turns


def join_answering(
    document: Document, turns: Sequence[int], chains: list[list[Mention]]
) -> list[list[Mention]]:
    """Where "Aunt Jo!" is as a rule answered by "said Mrs. Dunn", the two are one."""
    joined = dict(enumerate(chains))
    for hailed, answering, answers in _usual_answerers(*_parts(document, turns, chains)):
        pair = chains[hailed], chains[answering]
        sexes = {sex_of(Counter(document.words[m.head].lower for m in chain)) for chain in pair}
        side_by_side = _breaths(document, pair[0]) & _breaths(document, pair[1])
        if answering in joined and sexes != {"he", "she"} and len(side_by_side) < answers:
            joined[answering] = joined[answering] + joined.pop(hailed)
    return list(joined.values())


def _parts(document: Document, turns: Sequence[int], chains: Chains) -> tuple[ByTurn, ByTurn]:
    """The chains that each turn hails by name, and those that the words after it say spoke."""
    hailed: ByTurn = defaultdict(list)
    speaking: ByTurn = defaultdict(list)
    for index, chain in enumerate(chains):
        for mention in chain if len(chain) >= _FEWEST_ANSWERS else ():
            head = document.words[mention.head]
            if head.tag == "PROPN" and is_vocative(document.words, mention):
                if (voice := voice_at(document.quotations, mention.start)) != NARRATION:
                    _add(hailed[turns[voice]], index)
            elif head.tag != "PRON" and (spoken := _tagged_speech(document, mention)) is not None:
                _add(speaking[turns[spoken]], index)
    return hailed, speaking


def _tagged_speech(document: Document, mention: Mention) -> int | None:
    """The quotation just before a mention, if the mention is the subject of its "said"."""
    if not is_tag_subject(document.words, mention):
        return None
    quotations = document.quotations
    last = bisect_right(quotations, mention.start, key=lambda quotation: quotation.end) - 1
    if last < 0 or voice_at(quotations, mention.start) != NARRATION:
        return None
    end = quotations[last].end
    lead = document.text[end - 2 : min(mention.start, end + _TAG)]
    return last if len(lead) < _TAG and "." not in lead and "\n\n" not in lead else None


def _add(chains: list[int], chain: int) -> None:
    if chain not in chains and len(chains) < _MOST_PER_TURN:
        chains.append(chain)


def _usual_answerers(hailed: ByTurn, speaking: ByTurn) -> Iterator[tuple[int, int, int]]:
    """A chain, another that answers for it and does not converse with it, and how often."""
    answers: dict[int, Counter[int]] = defaultdict(Counter)
    exchanges: Counter[frozenset[int]] = Counter()
    for turn, chains in hailed.items():
        partners = dict.fromkeys(speaking.get(turn - 1, []) + speaking.get(turn + 1, []))
        for chain, speaker in product(chains, partners):
            answers[chain][speaker] += 1
    for turn, speakers in speaking.items():
        others = speaking.get(turn + 1, []) + hailed.get(turn, [])
        exchanges.update(map(frozenset, product(speakers, others)))
    for chain, counts in answers.items():
        ((speaker, count),) = counts.most_common(1)
        against = max(counts[chain], exchanges[frozenset((chain, speaker))])
        is_usual = count >= max(_FEWEST_ANSWERS, _LEAST_SHARE * counts.total())
        if is_usual and count > _MARGIN * against:
            yield chain, speaker, count


def _breaths(document: Document, chain: Sequence[Mention]) -> set[tuple[int, int]]:
    """Each sentence, and the voice in it, that names or describes a chain."""
    heads = (document.words[mention.head] for mention in chain)
    return {
        (head.sentence, voice_at(document.quotations, head.start))
        for head in heads
        if head.tag != "PRON"
    }
