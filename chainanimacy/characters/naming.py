"""The best name for a chain, and the others that it goes by."""

from collections import Counter
from collections.abc import Sequence

from chainanimacy.document import Document, Mention, Word
from chainanimacy.lexicon.pronouns import FIRST_SINGULAR
from chainanimacy.names.descriptions import VAGUE_NOUNS, Description, describe
from chainanimacy.names.parsing import (
    determiner,
    is_coordination,
    is_proper,
    name_determiner,
    parse_name,
    spell,
    written_name,
)
from chainanimacy.names.titles import FAMILIAR
from chainanimacy.names.uses import NARRATION, voice_at

NARRATOR = "narrator"
_UNWRITTEN = "(implied)"  # a given chain whose mentions hold no word
_LONGEST_LIST = 10  # words of "Tom and Ann"
_MOST_EPITHETS = 3
_STRAY_NAME, _MOCK_NAME = 6, 3  # uses of "the cat", or of "the Cat", that outweigh one of a name
_MANY_USES, _RARE_FORM = 30, 40
_RANKS = frozenset("elder eldest younger youngest first second third".split())


def chain_name(document: Document, mentions: Sequence[Mention]) -> str:
    """Its fullest proper name, or else "narrator", its usual description or its pronoun."""
    mentions = [m for m in mentions if document.text[m.start : m.end].strip()]
    if not mentions:
        return _UNWRITTEN
    words, only = document.words, mentions[0]
    if len(mentions) == 1 and _is_plain_noun(words, only):
        return words[only.head].form
    nouns = [mention for mention in mentions if words[mention.head].tag != "PRON"]
    names = proper_names(words, nouns)
    # One stray name among a narrator's thousand mentions is likelier a slip than theirs.
    is_rare = not names or names.total() < min(3, len(mentions) / 50)
    if is_rare and is_narrator(document, mentions):
        return NARRATOR
    if names and not _is_mostly_described(words, nouns, names.total()):
        return _fullest(names)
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
    is_name = name.title or (is_proper(words, mention) and not name_determiner(words, mention))
    return written if is_name else ""


def proper_names(words: Sequence[Word], mentions: Sequence[Mention]) -> Counter[str] | None:
    """How often each proper name is used, if any is."""
    names = [name for mention in mentions if (name := proper_name(words, mention))]
    return Counter(names) if names else None


def is_narrator(document: Document, mentions: Sequence[Mention]) -> bool:
    """Whether the chain is largely an "I" outside quotations."""
    count = 0
    for mention in mentions:
        if document.words[mention.head].as_pronoun in FIRST_SINGULAR:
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


def _is_plain_noun(words: Sequence[Word], mention: Mention) -> bool:
    """Whether a mention is like "the door". Most chains are just that, and need no more study."""
    head, before = mention.head, mention.head - mention.first
    if words[head].tag != "NOUN" or not words[head].form.islower() or mention.stop > head + 1:
        return False
    is_bare = before == 0 or (before == 1 and words[head - 1].tag in ("DET", "PRON"))
    return is_bare and (mention.stop == len(words) or words[mention.stop].tag != "PROPN")


def _is_mostly_described(words: Sequence[Word], nouns: Sequence[Mention], namings: int) -> bool:
    """A rare name among many uses of a description, such as "the shadow", is likely a slip."""
    described = Counter(words[m.head].form for m in nouns if determiner(words, m))
    return any(
        count >= (_MOCK_NAME if form.istitle() else _STRAY_NAME) * namings
        for form, count in described.items()
    )


def _fullest(names: Counter[str]) -> str:
    """A given name with a surname, if it holds the name most used; or else that name."""
    usual = max(names, key=lambda written: (not written.isupper(), names[written]))
    parts = set(parse_name(usual).parts)
    # Among many uses, a form that occurs once may be two names run together.
    known = Counter(part for written in names for part in parse_name(written).parts)
    openings = Counter(parse_name(written).parts[0] for written in names.elements())
    for written, count in names.most_common():
        name = parse_name(written)
        is_full = len(name.parts) > 1 and not name.is_husbands
        is_sure = count > 1 or names.total() < _MANY_USES or all(known[p] > 1 for p in name.parts)
        is_sure = is_sure or written == next(iter(names))
        # An unknown word that seldom comes before the name is none of it: "Ahoy Tom".
        if name.parts[0] not in parts and not name.given_pronoun:
            is_sure = is_sure and _RARE_FORM * openings[name.parts[0]] >= names.total()
        is_usual = parts <= set(name.parts) or count > 2
        if is_full and is_sure and is_usual and written.isupper() <= usual.isupper():
            return written.partition(" ")[2] if name.title in ("mr", "miss") else written
    return usual


def _usual_description(words: Sequence[Word], nouns: Sequence[Mention]) -> str:
    descriptions = [describe(words, mention) for mention in nouns]
    # A noun with an article says what someone is. "My friend" only says what they are to another.
    votes: Counter[str] = Counter()
    for mention in nouns:
        head = words[mention.head]
        telling = head.lower not in VAGUE_NOUNS and head.lower not in FAMILIAR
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
