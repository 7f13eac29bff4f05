"""Decides from its wording and its neighbours whether a passage is story. In doubt, it is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from chainanimacy.prose import headings

_WIDE_GAP = 3  # line ends: two blank lines or more
_LEADS_ON = (",", ":", ";", "-", "—")


class Role(Enum):
    """What a passage is for."""

    STORY = auto()
    NUMBER = auto()  # a numbered heading, with or without a title
    TITLE = auto()
    APPARATUS = auto()  # credits, contents and "The End"


@dataclass(slots=True)
class Part:
    """A passage and its role. One too long for a heading has only its first and last words."""

    start: int
    end: int
    gap: int
    words: str
    short: bool = True
    role: Role = Role.STORY


def assign_roles(parts: Sequence[Part]) -> None:
    """Give each part its role. Those that a file's markup calls headings stay outside the story."""
    _mark_numbers(parts)
    for part in parts:
        if part.short and headings.is_section(part.words):
            part.role = Role.TITLE
        elif part.short and headings.is_ending(part.words):
            part.role = Role.APPARATUS
    _mark_contents(parts)
    _mark_subtitles(parts)
    # Capitals tell nothing in a text that has no small letters.
    if not all(part.words.isupper() for part in parts if part.role is Role.STORY):
        _mark_title_page(parts)
        _mark_titles(parts)


def _mark_numbers(parts: Sequence[Part]) -> None:
    """A bare number may be an answer, or a signature's initial, unless it is one of a series."""
    numbered = [
        (index, part, headings.bare_number(part.words))
        for index, part in enumerate(parts)
        if part.short and headings.after_number(part.words) is not None
    ]
    is_series = any(bare in ("2", "II") or (bare and index == 0) for index, _, bare in numbered)
    for index, part, bare in numbered:
        signs = index > 0 and parts[index - 1].words.endswith(",")
        if not bare or (is_series and not signs):
            part.role = Role.NUMBER


def _mark_contents(parts: Sequence[Part]) -> None:
    """A table of contents runs up to the story, so its last lines are the first real heading."""
    entries: list[Part] = []
    for part in parts:
        if headings.opens_contents(part.words) or (entries and headings.is_entry(part.words)):
            entries.append(part)
        elif entries:
            for entry in entries[:-1]:
                if entry is not entries[-2] or headings.after_number(entry.words) != "":
                    entry.role = Role.APPARATUS
            last = entries[-1]
            if len(entries) == 1 or (len(entries) == 2 and last.role is Role.STORY):
                last.role = Role.APPARATUS
            elif last.role is Role.STORY and _may_be_title(last):
                last.role = Role.TITLE
            entries = []


def _mark_subtitles(parts: Sequence[Part]) -> None:
    """Where most numbers have a title under them, a title may also be punctuated."""
    under = [
        part
        for above, part, _ in zip(parts, parts[1:], parts[2:], strict=False)
        if above.role is Role.NUMBER and part.role is Role.STORY
        if headings.after_number(above.words) == ""
    ]
    capitalised = [part for part in under if part.short and headings.has_title_case(part.words)]
    usual = len(capitalised) > max(len(under) / 2, 1)
    for part in under:
        if usual and part.short:
            unpunctuated = part.words[-1:].isalnum() and len(part.words) < 80
            if unpunctuated or headings.has_title_case(part.words):
                part.role = Role.TITLE
        elif part.short and headings.is_title(part.words):
            part.role = Role.TITLE


def _mark_title_page(parts: Sequence[Part]) -> None:
    for index, part in enumerate(parts[:-1]):
        after_by = index > 0 and parts[index - 1].words.lower() == "by"
        if part.short and (headings.is_credit(part.words) or (after_by and _may_be_title(part))):
            part.role = Role.APPARATUS
        elif part.role is Role.STORY:
            if not _may_be_title(part):
                return
            part.role = Role.TITLE


def _mark_titles(parts: Sequence[Part]) -> None:
    """Titles between tales, as against a signature, a notice or the name over a speech."""
    candidates = [
        part
        for above, part in pairwise(parts[:-1])
        if part.role is Role.STORY and _may_be_title(part)
        if above.role is not Role.STORY or not above.words.endswith(_LEADS_ON)
    ]
    for part in candidates:
        if part.gap >= _WIDE_GAP:
            part.role = Role.TITLE
    uses = Counter(part.words for part in candidates)
    close = [
        part
        for part in candidates
        if part.role is Role.STORY and uses[part.words] == 1 and headings.is_title(part.words)
    ]
    divisions = sum(
        above.role in (Role.NUMBER, Role.TITLE) and part.role is Role.STORY
        for above, part in pairwise(parts)
    )
    if len(close) >= (divisions or 2) and len(uses) > len(candidates) / 2:
        for part in close:
            part.role = Role.TITLE


def _may_be_title(part: Part) -> bool:
    """Older books put a full stop after a title in capitals."""
    words = part.words
    stopped = words.isupper() and " " in words
    return part.short and headings.is_title(words.removesuffix(".") if stopped else words)
