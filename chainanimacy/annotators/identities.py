"""Says whom each name in a book means, before any pronoun is linked."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from chainanimacy.document import Document, Mention, Word
from chainanimacy.lexicon.pronouns import GENDERED, THIRD_PERSON_CLASS
from chainanimacy.names.aliases import join_aliases
from chainanimacy.names.parsing import (
    Name,
    determiner,
    is_proper,
    name_determiner,
    parse_name,
    written_name,
)
from chainanimacy.names.register import find_people, sole_bearer
from chainanimacy.names.tales import tale_starts
from chainanimacy.names.titles import COURTESIES, FAMILIAR, OFFICES, TITLE_OF
from chainanimacy.names.uses import Use, contact, voice_at, words_between
from chainanimacy.prose.quotations import MARKS
from chainanimacy.syntax import SAYING

_SURELY_A_THING = -3.0  # log-odds of being animate
_GRANDPARENTS = frozenset({"grandmother", "grandfather"})  # "Granny" serves as a name
# Alone, these mean someone else in each speaker's mouth.
_SHARED_TITLES = COURTESIES | (FAMILIAR - _GRANDPARENTS)
_PRONOUN_REACH, _SCENE = 12, 1500  # words
_EQUATING = frozenset("is was am be called call named alias née nee as or formerly now".split())


def identify(document: Document, mentions: Sequence[Mention]) -> list[int | None]:
    """For each mention, in the order of their rows, the named referent that it names, if any."""
    starts = tale_starts(document, mentions)
    tales: dict[int, list[tuple[Name, Mention]]] = defaultdict(list)
    for mention in mentions:
        written = written_name(document.words, mention) or _office(document.words, mention)
        if written and any(name := parse_name(written)):
            tales[bisect_right(starts, mention.start)].append((name, mention))
    identities: list[int | None] = [None] * len(mentions)
    referents = (uses for named in tales.values() for uses in _referents(document, named))
    for identity, uses in enumerate(referents):
        for use in uses:
            identities[use.row] = identity
    return identities


def _office(words: Sequence[Word], mention: Mention) -> str:
    """The "doctor" of "the doctor", or ""."""
    if mention.stop - mention.first != 2 or words[mention.first].lower != "the":
        return ""
    return word if TITLE_OF.get(word := words[mention.head].lower) in OFFICES else ""


def _referents(document: Document, named: Sequence[tuple[Name, Mention]]) -> Iterator[list[Use]]:
    """The uses of each person's names in one tale, and of each family's."""
    bare: dict[Name, list[Mention]] = defaultdict(list)
    definite: dict[Name, list[Mention]] = defaultdict(list)
    titled: dict[str, list[Mention]] = defaultdict(list)
    for name, mention in named:
        article = name_determiner(document.words, mention)
        if not name.parts:
            if article in ("the", "") and name.title not in _SHARED_TITLES:
                titled[name.title].append(mention)
        elif article == "the":
            definite[name].append(mention)
        elif not article or name.title:
            bare[name].append(mention)
    personal = {name: own for name, own in bare.items() if _is_personal(document, name, own)}
    # The annotator may take "Banks" for a plural or "Ann Banks" for a ship, but not once there is
    # a "Mr. Banks".
    known = {part for name in personal for part in name.parts}
    personal |= {
        name: own
        for name, own in bare.items()
        if name.parts[0] in known or (name.given_pronoun and name.parts[-1] in known)
        if 2 * sum(is_proper(document.words, m) for m in own) > len(own)
    }
    surnames = {name.parts[-1] for name in personal}
    families: dict[tuple[str, ...], list[Mention]] = defaultdict(list)
    for name, own in definite.items():
        last = name.parts[-1]
        if last.endswith("s") and not surnames.isdisjoint((last[:-1], last.removesuffix("es"))):
            families[name.title, *name.parts] += own
        elif (name.title or last in surnames) and _is_personal(document, name, own):
            # "The Weasel" is a name where someone is also called plain "Weasel".
            personal.setdefault(name, []).extend(own)
    uses = {name: found for name, own in personal.items() if (found := _uses(document, own))}
    people = find_people(uses)
    for title, own in titled.items():
        if bearer := sole_bearer(people, uses, title):
            bearer.uses = sorted(bearer.uses + _uses_of_title(document, own, bearer.uses))
        elif title in _GRANDPARENTS:
            yield _uses(document, [m for m in own if not determiner(document.words, m)])
    yield from join_aliases(people, document.words)
    yield from (_uses(document, own) for own in families.values())


def _uses_of_title(
    document: Document, mentions: Sequence[Mention], named: Sequence[Use]
) -> list[Use]:
    """A lower-case "doctor" may be any other, if far from Dr. Hale or set beside him."""
    uses = _uses(document, mentions)
    plain = {use for use in uses if document.words[use.position].form.islower()}
    is_another = contact(sorted(plain), named).shows_two_people
    return [
        use
        for use in uses
        if use not in plain or (not is_another and words_between(named, use) < _SCENE)
    ]


def _is_personal(document: Document, name: Name, mentions: Sequence[Mention]) -> bool:
    """All the uses of a name decide together, which mends the annotator's slips."""
    assert document.context is not None
    proper = sum(is_proper(document.words, mention) for mention in mentions)
    animate = (document.context[[mention.row for mention in mentions], 0] > 0).sum()
    plural = sum(mention.pronoun == "they" for mention in mentions)
    if not name.title and (3 * proper < len(mentions) or 2 * plural > len(mentions)):
        return False
    heads = [document.words[mention.head] for mention in mentions]
    speaks = sum(h.relation == "nsubj" and document.words[h.head].lower in SAYING for h in heads)
    return 3 * animate >= len(mentions) or speaks >= max(2, len(mentions) / 50)


def _uses(document: Document, mentions: Sequence[Mention]) -> list[Use]:
    """The uses of a personal name, without those such as "in May" that mean something else."""
    assert document.context is not None
    words = document.words
    return sorted(
        Use(
            mention.head,
            _clause_start(words, mention.head),
            voice_at(document.quotations, mention.start),
            mention.row,
            mention.pronoun,
            _next_pronoun(words, mention),
            words[mention.head].relation == "appos" or words[mention.first - 1].lower in _EQUATING,
        )
        for mention in mentions
        if mention.entity_type == "person"
        or words[mention.head].relation not in ("obl", "nmod", "compound")
        or document.context[mention.row, 0] > _SURELY_A_THING
    )


def _clause_start(words: Sequence[Word], index: int) -> int:
    sentence = words[index].sentence
    while index and words[index - 1].sentence == sentence and words[index - 1].form not in ";—":
        index -= 1
    return index


def _next_pronoun(words: Sequence[Word], mention: Mention) -> str:
    """The sex of the "she" or "his" that follows a subject, unless someone else comes between."""
    head = words[mention.head]
    if head.relation == "nsubj":
        for word in words[mention.stop : mention.stop + _PRONOUN_REACH]:
            if word.sentence != head.sentence or word.tag == "PROPN" or word.form in MARKS:
                break
            if word.lower in GENDERED and word.relation not in ("obj", "iobj", "obl"):
                return THIRD_PERSON_CLASS[word.lower]
    return ""
