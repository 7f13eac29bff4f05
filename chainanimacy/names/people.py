"""A person, as the names that they go by, and the names that could also be theirs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from chainanimacy.names.given import may_be_one_given_name
from chainanimacy.names.parsing import Name
from chainanimacy.names.titles import MARRIED, titles_conflict
from chainanimacy.names.uses import Use

_CLEAR_MAJORITY = 0.7
_ENOUGH_PRONOUNS = 4
_TITLE_WEIGHT = 10  # guesses at a sex that one title outweighs


def pronoun_of(name: Name, uses: Sequence[Use]) -> str:
    """He or she, by the title, the text, the given name or the annotator; "" if in doubt."""
    if name.title_pronoun:
        return name.title_pronoun
    votes = Counter(use.follows for use in uses if use.follows)
    if votes.total() < _ENOUGH_PRONOUNS:
        if len(name.parts) > 1 and name.given_pronoun:
            return name.given_pronoun
        votes.update(use.guess for use in uses)
        if not name.title and name.given_pronoun:
            votes[name.given_pronoun] += 2
    pronoun = max(("he", "she"), key=votes.__getitem__)
    return pronoun if votes[pronoun] >= _CLEAR_MAJORITY * votes.total() else ""


@dataclass(slots=True, eq=False)
class Person:
    """The bearer of some names. The first is the fullest."""

    names: list[Name] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)  # sorted
    pronoun: str = ""
    _votes: Counter[str] = field(default_factory=Counter)

    def add(self, name: Name, uses: Sequence[Use]) -> None:
        """Give the person some uses of a name."""
        self.names.append(name)
        self.uses = sorted([*self.uses, *uses])
        if pronoun := pronoun_of(name, uses):
            self._votes[pronoun] += len(uses) * (_TITLE_WEIGHT if name.title_pronoun else 1)
            self.pronoun = self._votes.most_common(1)[0][0]

    def has_title(self, title: str) -> bool:
        """Whether any of the person's names bears the title."""
        return any(name.title == title for name in self.names)

    def may_bear(self, name: Name, pronoun: str) -> bool:
        """Whether nothing in the person's sex, titles or generation rules a name out."""
        if {pronoun, self.pronoun} == {"he", "she"}:
            return False
        # Servants still call Mrs. Hale "Miss Lucy", so titles clash only before the same word.
        is_given = any(len(own.parts) > 1 and own.parts[:1] == name.parts for own in self.names)
        titles_count = name.title in MARRIED or not is_given
        return not any(
            (
                titles_count
                and titles_conflict(name.title, own.title)
                and name.parts[-1] == own.parts[-1]
            )
            or {name.generation, own.generation} == {"jr", "sr"}
            for own in self.names
        )

    def has_full_name(self, name: Name, pronoun: str) -> bool:
        """Whether a name of several parts is a form of the person's fullest."""
        own = self.names[0]
        if name.is_husbands != own.is_husbands or "jr" in {name.generation} ^ {own.generation}:
            return False
        # With "Mrs.", a given name that is not listed may still be the husband's.
        is_wife = name.title in MARRIED or own.title in MARRIED
        if not self.may_bear(name, pronoun if is_wife else name.title_pronoun):
            return False
        if name.parts == own.parts[: len(name.parts)]:
            return True
        if name.title and name.parts == own.parts[-len(name.parts) :]:
            return True
        givens = zip(name.parts[:-1], own.parts[:-1], strict=False)
        return name.parts[-1] == own.parts[-1] and all(may_be_one_given_name(*p) for p in givens)
