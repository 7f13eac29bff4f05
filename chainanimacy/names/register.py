"""Sorts the names of one story among the people who bear them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from chainanimacy.names.given import PRONOUN_OF, clipped_forms, variant_keys
from chainanimacy.names.parsing import Name
from chainanimacy.names.people import Person, pronoun_of
from chainanimacy.names.titles import FAMILIAR, MARRIED, NOBLE, UNMARRIED
from chainanimacy.names.uses import NARRATION, Use, contact, words_since

# These keep a book with a thousand Smiths linear.
_MOST_NAMESAKES, _MOST_CANDIDATES = 100, 12
_HABIT = 10  # uses
_CONTRAST_WEIGHT = 5
_ON_STAGE = 200  # words since a person was last named
_RAREST_RIVAL = 0.1  # a rival's uses, over those of the name that it would take


def find_people(uses: Mapping[Name, Sequence[Use]]) -> list[Person]:
    """Full names found people. Each shorter name then joins one of them, or founds another."""
    register = _Register(uses)

    def is_variant(name: Name) -> bool:
        """Whether a name may be made from a commoner one, which should then be known first."""
        part = name.parts[0]
        return part not in firsts and any(
            len(uses.get(Name("", (key,)), ())) > len(uses[name]) for key in variant_keys(part)
        )

    def turn(name: Name) -> tuple[int, ...]:
        if len(name.parts) > 1:
            initials = sum(len(part) == 1 for part in name.parts)
            return 0, initials > 0, -len(name.parts), -len(uses[name])
        if not name.title:
            is_given = name.parts[0] in firsts or name.parts[0] not in surnames
            return (1 if is_given else 4) + 4 * is_variant(name), -len(uses[name])
        if name.title in UNMARRIED or name.parts[0] in firsts:
            return 2, -len(uses[name])
        # "Mr. Hale" has the first claim on "Mr. John Hale", before "Dr. Hale".
        return 3, (name.title, name.parts[0]) not in titled, -len(uses[name])

    firsts = {name.parts[0] for name in uses if len(name.parts) > 1}
    surnames = {name.parts[-1] for name in uses if len(name.parts) > 1 or name.title}
    titled = {(name.title, name.parts[-1]) for name in uses if len(name.parts) > 1}
    for name in sorted(uses, key=turn):
        register.enter(name, uses[name])
    return register.people


def sole_bearer(
    people: Sequence[Person], uses: Mapping[Name, Sequence[Use]], title: str
) -> Person | None:
    """Whom "the Professor" means, if one person has nearly all the uses of that title."""
    counts = {p: sum(len(uses[name]) for name in p.names if name.title == title) for p in people}
    most = max(counts, key=counts.__getitem__, default=None)
    return most if most and counts[most] >= max(2, 0.85 * sum(counts.values())) else None


class _Register:
    def __init__(self, uses: Mapping[Name, Sequence[Use]]) -> None:
        self._uses = uses
        self.people: list[Person] = []
        self._by_part: dict[str, dict[Person, None]] = defaultdict(dict)
        self._by_variant: dict[str, dict[Person, None]] = defaultdict(dict)

    def enter(self, name: Name, uses: Sequence[Use]) -> None:
        if len(name.parts) > 1:
            ends = (self._by_part[name.parts[-1]], self._by_part[name.parts[0]])
            known = [person for people in ends for person in islice(people, _MOST_NAMESAKES)]
            pronoun = pronoun_of(name, uses)
            bearers = [person for person in known if person.has_full_name(name, pronoun)][:1]
        else:
            bearers = self._bearers(name, uses) or self._bearers_of_variant(name, uses)
        if not bearers:
            self.people.append(Person())
            bearers = self.people[-1:]
        for person, own in _share_out(uses, bearers).items():
            person.add(name, own)
            # A middle name is often a relative's surname, and nobody is "Mr." by it.
            for part in (name.parts[0], name.parts[-1]):
                self._by_part[part][person] = None
            if not name.is_husbands and (len(name.parts) > 1 or not name.title):
                for key in variant_keys(name.parts[0]) | clipped_forms(name.parts[0]):
                    self._by_variant[key][person] = None

    def _bearers(self, name: Name, uses: Sequence[Use]) -> list[Person]:
        """Those whom a name of one part may mean, likeliest first."""
        pronoun, part = pronoun_of(name, uses), name.parts[0]
        fits: dict[Person, float] = {}
        for person in _best_known(self._by_part[part]):
            is_given = any(len(own.parts) > 1 and own.parts[0] == part for own in person.names)
            if is_given and person.names[0].is_husbands and name.title not in MARRIED:
                continue
            # The annotator's guess at a sex cannot part "Hale" from "Hale Brown".
            if not person.may_bear(name, name.title_pronoun if is_given else pronoun):
                continue
            met = contact(uses, person.uses)
            same_title = bool(name.title) and any(
                own.title == name.title and (is_given or own.parts[-1] == part)
                for own in person.names
            )
            is_slip = (same_title or not name.title) and met.contrasted == 1 and len(uses) > 5
            if met.shows_two_people and not (is_given or is_slip):
                continue
            # A habitual "Mr. Orme" bears a surname, though an Orme Ashby is named in passing.
            is_surname = name.title in ("mr", "mrs") and len(uses) > _HABIT * len(person.uses)
            if is_given and is_surname and not same_title:
                continue
            if not (is_given or same_title) and self._is_elder_of(person, name):
                continue
            # Someone may be called Dr. or Mr. by a slip, but seldom both by habit.
            other = Name({"mr": "dr", "dr": "mr"}.get(name.title, "none"), name.parts)
            if other in person.names and min(len(uses), len(self._uses[other])) >= _HABIT:
                continue
            goes_by_surname = len(self._uses.get(Name("", name.parts), ())) > len(person.uses)
            crowded = len(self._by_part[part]) > 2 and not goes_by_surname
            doubtful = name.title in MARRIED or is_given or crowded
            if name.title and doubtful and not (same_title or met.near):
                continue
            fit = met.near - _CONTRAST_WEIGHT * met.contrasted + len(person.uses) ** 0.5 / 2
            if not name.title and not is_given and person.pronoun == "she" != pronoun:
                fit /= 4  # a bare surname is usually a man's
            fits[person] = fit + same_title + 2 * (is_given and not name.title)
        unmarked = [person for person in fits if not self._is_marked(person, name)]
        return sorted(unmarked, key=fits.__getitem__, reverse=True)

    def _is_marked(self, person: Person, name: Name) -> bool:
        """A narrator who keeps saying "Mr. John Hale" does so to tell him from a "Mr. Hale"."""
        if not name.title or name.title in MARRIED:
            return False
        forms = [own for own in person.names if own.title == name.title and len(own.parts) > 1]
        full = sum(len(self._uses[own]) for own in forms)
        return full >= _HABIT and 3 * full < _narrated(self._uses[name]) < 20 * full

    def _is_elder_of(self, person: Person, name: Name) -> bool:
        """Whether a titled surname is a relative's, and not the person's own."""
        if not name.title or name.title in UNMARRIED or len(person.names[0].parts) < 2:
            return False
        given = self._uses.get(Name("", person.names[0].parts[:1]), ())
        # A rare "Lucy Hale" beside a common "Lucy Dunn" is the bride, not the Mrs. Hale.
        if name.title in MARRIED and len(given) > len(person.uses):
            return True
        # A narrator who says "Lucy" does not also say "Mrs. Hale", though the characters may.
        narrated, familiar = _narrated(self._uses[name]), _narrated(given)
        return narrated >= 0.4 * len(self._uses[name]) and familiar > max(5 * narrated, 20)

    def _bearers_of_variant(self, name: Name, uses: Sequence[Use]) -> list[Person]:
        """The one whose given name this is another form of, if the two keep company."""
        part = name.parts[0]
        is_informal = not name.title or name.title in FAMILIAR
        if not is_informal and part not in PRONOUN_OF:
            return []
        is_given = is_informal and part in PRONOUN_OF
        pronoun, best, bearers = pronoun_of(name, uses), 0.0, []
        for key in sorted(variant_keys(part)):
            for person in _best_known(self._by_variant[key]):
                met = contact(uses, person.uses)
                # A listed familiar form needs less proof, but Kitty is seldom Lady Catherine.
                is_likely = is_given and not any(map(person.has_title, NOBLE))
                often = met.near >= (0.05 if is_likely else 0.3) * min(len(uses), len(person.uses))
                fits = person.may_bear(name, pronoun) and not met.shows_two_people
                if often and fits and met.near > best:
                    best, bearers = met.near, [person]
        return bearers


def _narrated(uses: Sequence[Use]) -> int:
    return sum(use.voice == NARRATION for use in uses)


def _best_known(people: Iterable[Person]) -> list[Person]:
    namesakes = islice(people, _MOST_NAMESAKES)
    return sorted(namesakes, key=lambda person: -len(person.uses))[:_MOST_CANDIDATES]


def _share_out(uses: Sequence[Use], bearers: Sequence[Person]) -> dict[Person, list[Use]]:
    """A name means its likeliest bearer, except where only a rival is on the stage."""
    usual = bearers[0]
    rivals = [rival for rival in bearers[1:] if len(rival.uses) >= _RAREST_RIVAL * len(uses)]
    if not rivals:
        return {usual: list(uses)}
    shares: dict[Person, list[Use]] = defaultdict(list)
    for use in uses:
        rival = min(rivals, key=lambda person: words_since(person.uses, use))
        gap = words_since(rival.uses, use)
        usual_gap = min(words_since(usual.uses, use), words_since(shares.get(usual, ()), use))
        is_rivals = gap < _ON_STAGE and 3 * gap < usual_gap
        shares[rival if is_rivals else usual].append(use)
    return shares
