"""Joins names that share no word, such as "Aunt Bea" and "Mrs. Hale"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from chainanimacy.document import Word
from chainanimacy.names.people import Person
from chainanimacy.names.titles import FAMILIAR
from chainanimacy.names.uses import contact

# The words between two names' heads, where they say that both are one person's.
_ALIAS = re.compile(
    r"(?:[A-Z]\S* )*(?:[,(—] )?"
    r"(?:alias|n[ée]e|formerly|otherwise|(?:(?:better|also|otherwise) )(?:known as|called)|known as"
    r"|whose (?:real|true|maiden) name (?:was|is))(?: [\"'])?(?: the)?(?: [A-Z]\S*)*"
)
_LONGEST_STATEMENT = 12  # words
_MOST_COMPARED = 60
_LEAST_MEETINGS = 10


def pair_up(people: list[Person], words: Sequence[Word]) -> list[Person]:
    """The people, with each who proves to be another folded into that other."""
    folded: dict[Person, Person] = {}
    for pair in (*_stated(people, words), *_complementary(people)):
        one, other = (_last(folded, person) for person in pair)
        if one is not other and {one.pronoun, other.pronoun} != {"he", "she"}:
            one.names += other.names
            one.uses = sorted(one.uses + other.uses)
            folded[other] = one
    return [person for person in people if person not in folded]


def _last(folded: dict[Person, Person], person: Person) -> Person:
    while person in folded:
        person = folded[person]
    return person


def _stated(people: Sequence[Person], words: Sequence[Word]) -> Iterator[tuple[Person, Person]]:
    """Pairs that the text declares: "Tom Reed, alias Captain Flint"."""
    bearer = {use.position: person for person in people for use in person.uses}
    for before, after in pairwise(sorted(bearer)):
        if after - before < _LONGEST_STATEMENT:
            between = " ".join([word.form for word in words[before + 1 : after]])
            if _ALIAS.fullmatch(between):
                yield bearer[before], bearer[after]


def _complementary(people: Sequence[Person]) -> Iterator[tuple[Person, Person]]:
    """A given name and a surname that are always in the same scenes, but never side by side."""
    frequent = sorted(people, key=lambda person: -len(person.uses))[:_MOST_COMPARED]
    partial = [person for person in frequent if len(person.names[0].parts) == 1]
    formal = [p for p in partial if any(n.title and n.title not in FAMILIAR for n in p.names)]
    familiar = [person for person in frequent if _lacks_formal_name(person)]
    meetings = []
    for one in formal:
        for other in familiar:
            if one.pronoun and one.pronoun == other.pronoun and other in partial:
                met = contact(one.uses, other.uses)
                share = met.near / min(len(one.uses), len(other.uses))
                if met.near >= _LEAST_MEETINGS and share > 0.4 and met.contrasted < 0.03 * met.near:
                    meetings.append((share, one, other))
    taken: set[Person] = set()
    for _, one, other in sorted(meetings, key=lambda meeting: -meeting[0]):
        if taken.isdisjoint((one, other)):
            taken.update((one, other))
            yield one, other


def _lacks_formal_name(person: Person) -> bool:
    return all(not name.title or name.title in FAMILIAR for name in person.names)
