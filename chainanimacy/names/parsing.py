"""Finds the name in a mention, and takes it apart."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from chainanimacy.document import Mention, Span, Word
from chainanimacy.names.given import PRONOUN_OF
from chainanimacy.names.titles import (
    ENDEARMENTS,
    GENERATIONS,
    MARRIED,
    PARTICLES,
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


def determiner(words: Sequence[Word], mention: Mention) -> str:
    """The article or the like that belongs to the mention's head, or ""."""
    word = words[mention.first]
    if word.lower not in _DETERMINERS or mention.first == mention.head:
        return ""
    return word.lower


def is_coordination(words: Sequence[Word], mention: Mention) -> bool:
    """Whether a mention lists several referents, as "Tom and Ann" does."""
    for index in range(mention.first + 1, mention.stop - 1):
        word = words[index]
        if word.lower in _CONJUNCTIONS:
            conjunct, before = words[word.head], words[index - 1]
            if index - 1 == mention.head or before.lower.rstrip(".") in TITLE_OF:
                return True
            if conjunct.head == mention.head and conjunct.tag in ("NOUN", "PROPN", "PRON"):
                return True
    return False


def name_extent(words: Sequence[Word], mention: Mention) -> Span | None:
    """The capitalised words around a mention's head, or those that follow it: "my son Tom"."""
    seed = mention.head
    if words[seed].tag == "PRON":
        return None
    follows = not words[seed].form[0].isupper() or words[seed].lower in ENDEARMENTS
    if follows:
        seed += 1
        if seed >= mention.stop or words[seed].tag != "PROPN" or not words[seed].form[0].isupper():
            return None
    first, stop = seed, seed + 1
    while first > max(mention.first, seed - _LONGEST_NAME) and _is_inside(words[first - 1]):
        first -= 1
    while stop < min(mention.stop, seed + _LONGEST_NAME) and _is_inside(words[stop]):
        stop += 1
    while first < seed and (words[first].form in "-." or words[first].lower in ENDEARMENTS):
        first += 1
    while not words[stop - 1].form[0].isupper():
        stop -= 1
    if (follows and stop < mention.stop) or is_coordination(words, mention):
        return None
    return first, stop


def _is_inside(word: Word) -> bool:
    if word.form[0].isupper():
        return word.tag in _NAME_TAGS or word.lower.rstrip(".") in TITLE_OF
    return word.lower in PARTICLES or word.form == "-"


def written_name(words: Sequence[Word], mention: Mention) -> str:
    """The name in a mention, or "". The "Mr." of "Mr. and Mrs. Hale" reads "Mr. Hale"."""
    extent = name_extent(words, mention)
    if extent is None:
        return ""
    written, stop = spell(words, *extent), extent[1]
    if written.lower().rstrip(".") in TITLE_OF and stop + 2 < len(words):
        conjunction, title, surname = words[stop : stop + 3]
        shared = conjunction.lower in _CONJUNCTIONS and title.lower.rstrip(".") in TITLE_OF
        if shared and surname.tag == "PROPN":
            return f"{written} {surname.form}"
    return written
