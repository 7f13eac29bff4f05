"""The best name for a chain, and the others that it goes by."""

from collections import Counter
from collections.abc import Sequence

from chainanimacy.document import Document, Mention, Word
from chainanimacy.lexicon.pronouns import FIRST_SINGULAR
from chainanimacy.names.descriptions import VAGUE_NOUNS, Description, describe
from chainanimacy.names.parsing import (
    determiner,
    is_coordination,
    parse_name,
    spell,
    written_name,
)
from chainanimacy.names.uses import NARRATION, voice_at

NARRATOR = "narrator"
_LONGEST_LIST = 10  # words of "Tom and Ann"
_MOST_EPITHETS = 3
_RANKS = frozenset("elder eldest younger youngest first second third".split())


def chain_name(document: Document, mentions: Sequence[Mention]) -> str:
    """Its fullest proper name, or else "narrator", its usual description or its pronoun."""
    words = document.words
    nouns = [mention for mention in mentions if words[mention.head].tag != "PRON"]
    if names := proper_names(words, nouns):
        return _fullest(names)
    if is_narrator(document, mentions):
        return NARRATOR
    if not nouns:
        return describe(words, mentions[0]).noun
    first = nouns[0]
    if first.stop - first.first <= _LONGEST_LIST and is_coordination(words, first):
        return spell(words, first.first + bool(determiner(words, first)), first.stop)
    if len(nouns) == 1:
        return _without_passing_adjectives(describe(words, first))
    return _usual_description(words, nouns)


def proper_name(words: Sequence[Word], mention: Mention) -> str:
    """The proper name in a mention, or "". "The Fox" and "Mother" are descriptions."""
    written = written_name(words, mention)
    if not written or not (name := parse_name(written)).parts:
        return ""
    if name.title:
        return written
    is_proper = "PROPN" in (words[mention.head].tag, words[mention.stop - 1].tag)
    return written if is_proper and not determiner(words, mention) else ""


def proper_names(words: Sequence[Word], mentions: Sequence[Mention]) -> Counter[str] | None:
    """How often each proper name is used, if any is."""
    names = [name for mention in mentions if (name := proper_name(words, mention))]
    return Counter(names) if names else None


def is_narrator(document: Document, mentions: Sequence[Mention]) -> bool:
    """Whether the chain is largely an "I" outside quotations."""
    count = 0
    for mention in mentions:
        if document.words[mention.head].lower in FIRST_SINGULAR:
            count += voice_at(document.quotations, mention.start) == NARRATION
    return 4 * count >= len(mentions)


def aliases(document: Document, mentions: Sequence[Mention], name: str) -> list[str]:
    """The chain's other proper names, commonest first, and then its recurring epithets."""
    words = document.words
    nouns = [mention for mention in mentions if words[mention.head].tag != "PRON"]
    found = [alias for alias, _ in (proper_names(words, nouns) or Counter()).most_common()]
    epithets = Counter(
        str(describe(words, mention)) for mention in nouns if determiner(words, mention) == "the"
    )
    found += [
        epithet
        for epithet, count in epithets.most_common(_MOST_EPITHETS)
        if count >= max(2, len(nouns) / 50) and epithet.lower() not in VAGUE_NOUNS
    ]
    if is_narrator(document, mentions):
        found.append(NARRATOR)
    spellings = {name.lower(): name}
    for alias in found:
        spellings.setdefault(alias.lower(), alias)
    return list(spellings.values())[1:]


def _fullest(names: Counter[str]) -> str:
    """A given name with a surname, if it holds the name most used; or else that name."""
    usual = set(parse_name(names.most_common(1)[0][0]).parts)

    def merit(written: str) -> tuple[bool, bool, bool, int]:
        name = parse_name(written)
        is_full = len(name.parts) > 1 and not name.is_husbands and usual <= set(name.parts)
        return is_full, is_full and not name.title, not written.isupper(), names[written]

    return max(names, key=merit)


def _usual_description(words: Sequence[Word], nouns: Sequence[Mention]) -> str:
    descriptions = [describe(words, mention) for mention in nouns]
    # A noun with an article says what someone is. "My friend" only says what they are to another.
    votes: Counter[str] = Counter()
    for mention in nouns:
        head = words[mention.head]
        telling = head.lower not in VAGUE_NOUNS
        votes[head.lower] += (
            1 + telling + (2 + head.form.istitle()) * bool(determiner(words, mention))
        )
    votes[words[nouns[0].head].lower] += 2
    noun = votes.most_common(1)[0][0]
    own = Counter(
        d for d, m in zip(descriptions, nouns, strict=True) if words[m.head].lower == noun
    )
    usual, count = own.most_common(1)[0]
    if noun in VAGUE_NOUNS or not usual.owner:
        # "The Bald Man" is later just "the Man", and "the miller's wife" just "the wife".
        first = next(iter(own))
        fuller = first.owner or len(first.noun) > len(usual.noun)
        if (fuller or noun in VAGUE_NOUNS) and 4 * own[first] >= count and not usual.adjectives:
            usual, count = first, own[first]
    is_fixed = count > 1 and 2 * count > own.total() and usual.noun.islower()
    return str(usual) if is_fixed else _without_passing_adjectives(usual)


def _without_passing_adjectives(description: Description) -> str:
    """A hungry fox is "fox", but an old woman is "old woman"."""
    adjectives = description.adjectives
    if adjectives and description.noun.lower() not in VAGUE_NOUNS:
        is_lasting = adjectives.istitle() or adjectives in _RANKS
        description = description if is_lasting else description._replace(adjectives="")
    return str(description)
