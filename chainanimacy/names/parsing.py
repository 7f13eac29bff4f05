"""Finds the name in a mention, and takes it apart."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from chainanimacy.document import Mention, Span, Word
from chainanimacy.names.given import PRONOUN_OF
from chainanimacy.names.titles import (
    GENERATIONS,
    MARRIED,
    PARTICLES,
    PRELUDES,
    TITLE_OF,
    TITLES,
)

_NAME_TAGS = frozenset({"PROPN", "NOUN", "ADJ", "X"})
_CONJUNCTIONS = frozenset({"and", "or", "nor", "&"})
_DETERMINERS = frozenset("the a an another every each any some no".split())
_LONGEST_NAME = 8  # words on each side of the head


class Name(NamedTuple):
    """A name in lower case, without accents, particles or full stops."""

    title: str
    parts: tuple[str, ...]
    generation: str = ""

    @property
    def is_husbands(self) -> bool:
        """Whether a wife goes by her husband's given name, as in "Mrs. John Hale"."""
        return self.title in MARRIED and len(self.parts) > 1 and self.given_pronoun == "he"

    @property
    def given_pronoun(self) -> str:
        """The pronoun that the first part implies as a given name, if it is known."""
        return PRONOUN_OF.get(self.parts[0], "")

    @property
    def title_pronoun(self) -> str:
        """The pronoun that the title implies, if any."""
        return TITLES.get(self.title, "")


@lru_cache(50_000)
def parse_name(written: str) -> Name:
    """Parse a name. A title alone, such as "Mother", has no parts."""
    title = generation = ""
    parts: list[str] = []
    for word in written.lower().replace(".", ". ").split():
        word = word.rstrip(".")
        if not parts and word in TITLE_OF:
            # In "Mrs. Colonel Hale" the first title is the bearer's own.
            title = title or TITLE_OF[word]
        elif parts and word in GENERATIONS:
            generation = GENERATIONS[word]
        elif word and word not in PARTICLES:
            letters = unicodedata.normalize("NFD", word)
            parts.append("".join(c for c in letters if not unicodedata.combining(c)))
    last = written.lower().rpartition(" ")[2]
    if not parts and " " in written and (last in TITLE_OF or last in PARTICLES):
        parts = [last]  # "Mr. King"
    return Name(title, tuple(parts), generation)


def spell(words: Sequence[Word], first: int, stop: int) -> str:
    """Some words on one line, without marks of emphasis."""
    text = words[first].form
    for index in range(first + 1, stop):
        word, before = words[index], words[index - 1]
        joined = word.start == before.end or word.form in ("'s", "-") or before.form == "-"
        text += word.form if joined else " " + word.form
    return text


def is_title(word: Word) -> bool:
    """Whether a word is a title, in any spelling."""
    return word.lower.rstrip(".") in TITLE_OF


def determiner(words: Sequence[Word], mention: Mention) -> str:
    """The article or the like that belongs to the mention's head, or ""."""
    word = words[mention.first]
    if word.lower not in _DETERMINERS or mention.first == mention.head:
        return ""
    return word.lower


def name_determiner(words: Sequence[Word], mention: Mention) -> str:
    """The determiner of the name in a mention. That of "a boy called Tom" is only the boy's."""
    return determiner(words, mention) if _begins_name(words[mention.head]) else ""


def opens_sentence(words: Sequence[Word], index: int) -> bool:
    """Whether any word would have a capital here."""
    before = words[index - 1]
    return index == 0 or before.sentence != words[index].sentence or before.form in ('"', "'")


def is_proper(words: Sequence[Word], mention: Mention) -> bool:
    """Whether the capitals of a mention's name are more than those of a sentence's start."""
    is_tagged = "PROPN" in (words[mention.head].tag, words[mention.stop - 1].tag)
    return is_tagged or not opens_sentence(words, mention.head)


def is_coordination(words: Sequence[Word], mention: Mention) -> bool:
    """Whether a mention lists several referents, as "Tom and Ann" does."""
    for index in range(mention.first + 1, mention.stop - 1):
        word = words[index]
        if word.lower in _CONJUNCTIONS:
            conjunct, before = words[word.head], words[index - 1]
            if index - 1 == mention.head or is_title(before):
                return True
            if conjunct.head == mention.head and conjunct.tag in ("NOUN", "PROPN", "PRON"):
                return True
    return False


def name_extent(words: Sequence[Word], mention: Mention) -> Span | None:
    """The capitalised words around a mention's head, or those that follow it: "my son Tom"."""
    seed, head = mention.head, words[mention.head]
    if head.tag == "PRON":
        return None
    least, most = max(mention.first, seed - _LONGEST_NAME), min(mention.stop, seed + _LONGEST_NAME)
    if not _begins_name(head):
        least = seed = _name_after(words, seed)
        if not seed:
            return None
        most = min(len(words), seed + _LONGEST_NAME)
    first, stop = seed, seed + 1
    while first > least and _is_inside(words[first - 1]):
        first -= 1
    while stop < most and _is_inside(words[stop]):
        stop += 1
    while first < seed and _is_stray(words, first):
        first += 1
    while stop > first and not words[stop - 1].form[0].isupper():
        stop -= 1
    # What stands before a title is no part of the name: "Perhaps Miss Reed".
    first = next((index for index in range(first, stop - 1) if is_title(words[index])), first)
    return None if first == stop or is_coordination(words, mention) else (first, stop)


def _name_after(words: Sequence[Word], noun: int) -> int:
    """Where the name starts in "my son Tom" or "a boy called Tom", or 0."""
    index = noun + 1
    is_called = index < len(words) and words[index].lower in ("named", "called")
    is_called = is_called and words[index].head == noun
    index += is_called
    if index >= len(words) or words[index].tag != "PROPN" or not words[index].form[0].isupper():
        return 0
    word = words[index]
    top = words[word.head] if index < word.head and words[word.head].tag == "PROPN" else word
    return index if is_called or top.head == noun else 0


def _begins_name(word: Word) -> bool:
    return word.lower not in PRELUDES if word.form[0].isupper() else word.lower in PARTICLES


def _is_stray(words: Sequence[Word], index: int) -> bool:
    """Whether a word before a name is no part of it, as in "Poor Tom" and "Presently Tom"."""
    word = words[index]
    if word.form == "-" or word.lower in PRELUDES:
        return True
    is_name = word.tag == "PROPN" or word.lower in PRONOUN_OF or is_title(word)
    return not is_name and opens_sentence(words, index)


def _is_inside(word: Word) -> bool:
    if word.form[0].isupper():
        return (word.tag in _NAME_TAGS and word.form != "I") or is_title(word)
    return word.lower in PARTICLES or word.form == "-"


def written_name(words: Sequence[Word], mention: Mention) -> str:
    """The name in a mention, or "". The "Mr." of "Mr. and Mrs. Hale" reads "Mr. Hale"."""
    extent = name_extent(words, mention)
    if extent is None:
        return ""
    written, stop = spell(words, *extent), extent[1]
    if stop - extent[0] == 1 and is_title(words[stop - 1]) and stop + 2 < len(words):
        conjunction, title, surname = words[stop : stop + 3]
        shared = conjunction.lower in _CONJUNCTIONS and is_title(title)
        if shared and surname.tag == "PROPN":
            return f"{written} {surname.form}"
    return written
