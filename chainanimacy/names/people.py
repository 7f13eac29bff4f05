"""A person, as the names that they go by, and the names that could also be theirs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from chainanimacy.names.given import may_be_one_given_name
from chainanimacy.names.parsing import Name
from chainanimacy.names.titles import MARRIED, titles_conflict
from chainanimacy.names.uses import Use

_CLEAR_MAJORITY = 0.75


def pronoun_of(name: Name, uses: Sequence[Use]) -> str:
    """He or she, by the title, the given name or the annotator's guesses; "" if in doubt."""
    if name.title_pronoun:
        return name.title_pronoun
    if len(name.parts) > 1 and name.given_pronoun:
        return name.given_pronoun
    guesses = Counter(use.pronoun for use in uses)
    if not name.title and name.given_pronoun:
        guesses[name.given_pronoun] += 2
    pronoun = max(("he", "she"), key=guesses.__getitem__)
    return pronoun if guesses[pronoun] >= _CLEAR_MAJORITY * guesses.total() else ""


@dataclass(slots=True, eq=False)
class Person:
    """The bearer of some names. The first is the fullest."""

    names: list[Name] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)  # sorted
    pronoun: str = ""

    def add(self, name: Name, uses: Sequence[Use]) -> None:
        """Give the person some uses of a name."""
        self.names.append(name)
        self.uses = sorted([*self.uses, *uses])
        self.pronoun = name.title_pronoun or self.pronoun or pronoun_of(name, uses)

    def has_title(self, title: str) -> bool:
        """Whether any of the person's names bears the title."""
        return any(name.title == title for name in self.names)

    def may_bear(self, name: Name, pronoun: str) -> bool:
        """Whether nothing in the person's sex, titles or generation rules a name out."""
        if {pronoun, self.pronoun} == {"he", "she"}:
            return False
        return not any(
            titles_conflict(name.title, own.title)
            or {name.generation, own.generation} == {"jr", "sr"}
            for own in self.names
        )

    def has_full_name(self, name: Name) -> bool:
        """Whether a name of several parts is a form of the person's fullest."""
        own = self.names[0]
        if name.is_husbands != own.is_husbands or "jr" in {name.generation} ^ {own.generation}:
            return False
        # A given name of unknown sex may still be the husband's.
        if name.parts == own.parts and name.title not in MARRIED:
            return self.may_bear(name, name.title_pronoun) and not (
                own.title in MARRIED and name.title_pronoun == "he"
            )
        if not self.may_bear(name, name.title_pronoun):
            return False
        if name.parts == own.parts[: len(name.parts)]:
            return True
        if name.title and name.parts == own.parts[-len(name.parts) :]:
            return True
        givens = zip(name.parts[:-1], own.parts[:-1], strict=False)
        return name.parts[-1] == own.parts[-1] and all(may_be_one_given_name(*p) for p in givens)
