"""Joins names that the text declares to be one person's: "Tom Reed, alias Captain Moon"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from chainanimacy.document import Word
from chainanimacy.names.people import Person
from chainanimacy.names.uses import Use

# All the words between the heads of the two names.
_ALIAS = re.compile(
    r"(?:[A-Z]\S* )*(?:[,(—] )?"
    r"(?:alias|n[ée]e|formerly|otherwise|(?:better|also|otherwise) (?:known as|called)|known as"
    r"|whose (?:real|true|maiden) name (?:was|is))(?: [\"'])?(?: the)?(?: [A-Z]\S*)*"
)
_LONGEST_STATEMENT = 12  # words


def join_aliases(people: Sequence[Person], words: Sequence[Word]) -> list[list[Use]]:
    """The uses of each person's names, with those of their aliases."""
    bearer = {use.position: person for person in people for use in person.uses}
    same = {person: [person] for person in people}
    for before, after in pairwise(sorted(bearer)):
        if after - before >= _LONGEST_STATEMENT:
            continue
        one, other = bearer[before], bearer[after]
        between = " ".join([word.form for word in words[before + 1 : after]])
        if same[one] is not same[other] and _ALIAS.fullmatch(between):
            same[one] += same[other]
            same.update(dict.fromkeys(same[other], same[one]))
    return [
        [use for member in group for use in member.uses]
        for person, group in same.items()
        if person is group[0]
    ]
