"""How a mention describes a referent that has no name: "the miller's old wife"."""

from collections.abc import Sequence
from typing import NamedTuple

from chainanimacy.document import Mention, Word
from chainanimacy.names.parsing import opens_sentence, spell

# Nouns that fit so many people that they need an adjective to pick one out.
VAGUE_NOUNS = frozenset(
    """man men woman women boy boys girl girls child children lady ladies gentleman gentlemen
    fellow fellows person persons people creature creatures thing things one ones other others
    friend friends""".split()
)
_MODIFIER_TAGS = frozenset({"ADJ", "NOUN", "PROPN"})
_NOT_DESCRIPTIVE = frozenset(
    "other same own many few several such more most whole dear poor".split()
)
_MOST_MODIFIERS = 3


class Description(NamedTuple):
    """The words of a noun phrase up to its head, without the determiner."""

    owner: str  # "miller's"
    adjectives: str  # "old"
    noun: str  # the head, with what is compounded or capitalised with it

    def __str__(self) -> str:
        return " ".join(filter(None, self))


def describe(words: Sequence[Word], mention: Mention) -> Description:
    """Describe a mention. A capital that only opens a sentence is dropped."""
    head, start = mention.head, mention.first
    first = head
    while first > start and (_compounds(words[first - 1]) or words[first].form == "-"):
        first -= 1
    end = head + 1
    while end < mention.stop and words[end].relation == "flat":  # "the van Dunns"
        end += 1
    noun, stop = _spell_common(words, first, end), first
    while first > max(start, stop - _MOST_MODIFIERS) and _modifies(words, first - 1):
        first -= 1
    while first < stop and "-" in (words[first].form, words[first - 1].form):
        first += 1
    adjectives = _spell_common(words, first, stop) if first < stop else ""
    owner = ""
    if first - start >= 2 and words[first - 1].form in ("'s", "'"):
        owner = _spell_common(words, first - 2, first)
    return Description(owner, adjectives, noun)


def _compounds(word: Word) -> bool:
    return word.form == "-" or word.relation == "compound" or word.tag == "PROPN"


def _modifies(words: Sequence[Word], index: int) -> bool:
    word = words[index]
    if word.lower in _NOT_DESCRIPTIVE:
        return False
    return word.tag in _MODIFIER_TAGS or "-" in (word.form, words[index + 1].form)


def _spell_common(words: Sequence[Word], first: int, stop: int) -> str:
    word = words[first]
    text = word.form if stop - first == 1 else spell(words, first, stop)
    if word.form == word.lower or word.tag == "PROPN" or word.form == "I":
        return text
    return word.lower + text[len(word.form) :] if opens_sentence(words, first) else text
