"""A text's speeches, with what the parse says of each: its turn, its tag and its vocatives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from chainanimacy.annotators.builtin.pairs import ANCHOR, QUOTATION
from chainanimacy.annotators.builtin.windows import SENTENCE_ENDS
from chainanimacy.document import Mention, Word
from chainanimacy.prose.quotations import MARKS
from chainanimacy.syntax import is_tag_subject, is_vocative

_ENDINGS = frozenset([",", ".", "!", "?", ";", ":", "—", "..."])
_FARTHEST_TAG = 8  # words between a speech and the subject of "said"


@dataclass(slots=True)
class Speech:
    """A quotation that someone speaks. The lists hold nodes."""

    node: int
    first: int
    stop: int
    turn: int
    is_closed: bool  # false where it runs on into the next paragraph
    is_question: bool
    deictics: list[int] = field(default_factory=list)
    vocatives: list[int] = field(default_factory=list)
    spoken_of: list[int] = field(default_factory=list)
    tag_subjects: list[int] = field(default_factory=list)  # "said the king"
    tag_objects: list[int] = field(default_factory=list)  # "to the queen"
    speaker: int | None = None
    addressee: int | None = None

    def runs_into(self, later: "Speech") -> bool:
        """Whether a later speech is only this one's next paragraph."""
        return not self.is_closed and self.stop == later.first and not later.tag_subjects


def find_speeches(
    words: Sequence[Word], nodes: np.ndarray, mentions: Mapping[int, Mention]
) -> list[Speech]:
    """The speeches in order."""
    rows = nodes[["first", "stop", "role", "quoted", "quotation", "turn"]].tolist()
    speeches = {
        number: Speech(
            node, first, stop, turn, words[stop - 1].form in MARKS, words[stop - 2].form == "?"
        )
        for node, (first, stop, role, _, number, turn) in enumerate(rows)
        if role == QUOTATION and _is_speech(words, first, stop)
    }
    for node, mention in mentions.items():
        first, stop, role, quoted, number, _ = rows[node]
        before = speeches.get(number)
        if not quoted:
            if before and _is_in_tag_after(words, before, first):
                _add_to_tag(before, node, words, mention)
            if (after := speeches.get(number + 1)) and _is_in_tag_before(words, after, stop):
                _add_to_tag(after, node, words, mention)
        elif before and role != ANCHOR:
            before.deictics.append(node)
        elif before:
            (before.vocatives if is_vocative(words, mention) else before.spoken_of).append(node)
    return list(speeches.values())


def _is_in_tag_after(words: Sequence[Word], speech: Speech, first: int) -> bool:
    """Whether a mention is in the "said he" after a speech. A full stop leaves no room for one."""
    if first - speech.stop > _FARTHEST_TAG or words[speech.stop - 2].form == ".":
        return False
    return not any(word.form in _ENDINGS for word in words[speech.stop + 1 : first])


def _is_in_tag_before(words: Sequence[Word], speech: Speech, stop: int) -> bool:
    """Whether a mention is in the "he said" that leads into a speech."""
    if speech.first - stop > _FARTHEST_TAG or words[speech.first - 1].form in SENTENCE_ENDS:
        return False
    return not any(word.form in SENTENCE_ENDS for word in words[stop : speech.first])


def _add_to_tag(speech: Speech, node: int, words: Sequence[Word], mention: Mention) -> None:
    if is_tag_subject(words, mention):
        speech.tag_subjects.append(node)
    elif words[mention.head].relation in ("obj", "iobj", "obl"):
        speech.tag_objects.append(node)


def _is_speech(words: Sequence[Word], first: int, stop: int) -> bool:
    """Marks around a title or a mere word are no speech."""
    inner = [word for word in words[first:stop] if word.form not in MARKS]
    if not inner:
        return False
    before = words[first - 1].form if first else "."
    set_off = before in _ENDINGS or before in MARKS
    if inner[-1].form in _ENDINGS:
        return set_off or inner[0].form[0].isupper() or len(inner) > 5
    return set_off and (inner[0].form[0].isupper() or len(inner) > 3)
