"""What WordNet 3.0 says of nouns and verbs, read from a compiled table."""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from typing import NamedTuple

from chainanimacy.document import Word
from chainanimacy.resources import DATA
from chainanimacy.syntax import PLURAL_TAGS

TABLE = DATA / "wordnet.tsv.gz"

# A sense takes the first class that has one of its ancestors.
NOUN_CLASSES = {
    "person": ("person.n.01",),
    "animal": ("animal.n.01",),
    "plant": ("plant.n.02", "fungus.n.01"),
    "other-life": ("living_thing.n.01",),
    "being": ("spiritual_being.n.01", "imaginary_being.n.01"),
    "group": ("social_group.n.01", "people.n.01", "animal_group.n.01"),
    "food": ("food.n.01", "food.n.02"),
    "body": ("body_part.n.01",),
    "place": ("location.n.01", "structure.n.01", "geological_formation.n.01"),
    "artifact": ("artifact.n.01",),
    "money": ("monetary_unit.n.01",),
    "physical": ("physical_entity.n.01",),
    "abstract": ("entity.n.01",),
}
_LIVING = frozenset({"person", "animal", "plant", "other-life"})

# WordNet's rules for taking off an inflection, as pairs of ending and replacement.
_ENDINGS = {
    "n": [("s", ""), ("ses", "s"), ("ves", "f"), ("xes", "x"), ("zes", "z"), ("ches", "ch"),
          ("shes", "sh"), ("men", "man"), ("ies", "y")],
    "v": [("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
}  # fmt: skip
_CACHED_WORDS = 100_000


class Noun(NamedTuple):
    """A noun's first sense, and each class's share of its uses as a common noun."""

    lemma: str
    first_class: str
    is_common: bool  # False where WordNet has it only as a name
    shares: dict[str, float]

    @property
    def first_sense_is_living(self) -> bool:
        """Whether its first sense lies under `living_thing`."""
        return self.first_class in _LIVING


class Verb(NamedTuple):
    """A verb, and shares of its uses."""

    lemma: str
    mind_or_voice: float  # senses of thought, speech, feeling or perception
    cooking: float


@cache
def _rows() -> list[str]:
    return gzip.decompress(TABLE.read_bytes()).decode().split("\n")


def _look_up(section: str, word: str) -> str:
    """A row's value, or "". The rows are sorted, as a dictionary would take long to build."""
    rows, key = _rows(), f"{section} {word}\t"
    row = rows[bisect_left(rows, key) % len(rows)]
    return row[len(key) :] if row.startswith(key) else ""


def _lemma(word: str, pos: str, inflected: bool) -> str | None:
    stems = [word.removesuffix(end) + base for end, base in _ENDINGS[pos] if word.endswith(end)]
    stems.insert(0, _look_up(f"{pos}x", word))
    options = [*stems, word] if inflected else [word, *stems]
    return next((option for option in options if _look_up(pos, option)), None)


@lru_cache(_CACHED_WORDS)
def noun(word: str, plural: bool = False) -> Noun | None:
    """Look up a lower-case noun. `plural` prefers "man" to the noun "men"."""
    lemma = _lemma(word, "n", plural)
    if lemma is None:
        return None
    first, is_common, *shares = _look_up("n", lemma).split(" ")
    by_class = {
        name: int(share or 0) / 100 for name, share in zip(NOUN_CLASSES, shares, strict=True)
    }
    return Noun(lemma, list(NOUN_CLASSES)[int(first)], is_common == "1", by_class)


@lru_cache(_CACHED_WORDS)
def verb(word: str, inflected: bool = True) -> Verb | None:
    """Look up a lower-case verb. `inflected` reads "saw" as a form of "see"."""
    lemma = _lemma(word, "v", inflected)
    if lemma is None:
        return None
    return Verb(lemma, *(int(share) / 100 for share in _look_up("v", lemma).split(" ")))


def noun_entry(word: Word) -> Noun | None:
    """WordNet's entry for a word that is tagged as a noun."""
    if word.tag not in ("NOUN", "PROPN"):
        return None
    return noun(word.lower, word.fine_tag in PLURAL_TAGS)


def verb_entry(word: Word) -> Verb | None:
    """Look up a tagged verb."""
    return verb(word.lower, word.fine_tag not in ("VB", "VBP"))
