"""How large a part an animate chain plays, and whether it is anyone in particular."""

from collections.abc import Sequence
from typing import NamedTuple

from chainanimacy.characters.naming import proper_name
from chainanimacy.document import Document, Mention, Word
from chainanimacy.names.descriptions import VAGUE_NOUNS
from chainanimacy.names.parsing import determiner, is_coordination, opens_sentence
from chainanimacy.names.uses import NARRATION, voice_at
from chainanimacy.syntax import PLURAL_TAGS, Roles

_NOBODY_IN_PARTICULAR = frozenset(
    """somebody someone anybody anyone everybody everyone nobody none one ones other others all
    both each either neither some any many few several most those these rest people folk folks
    person persons crowd crowds mob throng multitude public world mankind""".split()
)
_QUANTIFIERS = frozenset({"every", "each", "any", "no"})
_SPEECH_WEIGHT = 2.0
_NAME_FACTOR, _NAME_FACTOR_IN_A_NOVEL = 2.0, 4.0
_CAPITAL_FACTOR = 1.7  # a fable writes "the Fox" where a novel would give a name
_VAGUE_FACTOR_IN_A_NOVEL = 0.3
_NOVEL = 20_000  # words
_BAR_OF_A_FABLE, _FABLE = 1.9, 60  # a weight, and a length in words
_NARRATOR_GAP = 1000  # words
_ENOUGH_NAMINGS = 2  # in a tale of any length
_SHORT_TALE = 1000  # words; in one, to be named in talk is not yet to take part
_LEAST_SHARE_OF_THE_LEAD, _HIGHEST_RAISE = 0.3, 2.5


class Part(NamedTuple):
    """A chain's weight over its tale's bar, so that 1 makes a character."""

    size: float
    stands_out: bool = False  # by a speech, or by a name or a capital on the stage
    has_capital: bool = False
    enters: bool = False  # as in "a wolf came"

    def beside(self, lead: "Part") -> float:
        """The size again. A mere bystander must do more, the more that the tale's lead does."""
        # A tale that writes "the Fox" would have written "a Wolf" for another character.
        if self.stands_out or (self.enters and not lead.has_capital):
            return self.size
        return self.size / min(max(_LEAST_SHARE_OF_THE_LEAD * lead.size, 1), _HIGHEST_RAISE)


def find_part(
    document: Document,
    mentions: Sequence[Mention],
    roles: Roles,
    speeches: int,
    is_narrator: bool,
    length: int,
) -> Part:
    """The part that a chain plays in a tale of so many words."""
    words = document.words
    names = _name_count(words, mentions)
    # A few stray forms of "I" in a long tale make no narrator.
    is_named = names > 0 or (is_narrator and _NARRATOR_GAP * len(mentions) > length)
    has_capital = any(words[m.head].form.istitle() and determiner(words, m) for m in mentions[:5])
    weight = _weight(document, mentions, roles, speeches, is_named, has_capital, length)
    size = weight / _bar(length)
    is_present = length > _SHORT_TALE or any(
        voice_at(document.quotations, mention.start) == NARRATION for mention in mentions
    )
    if names >= _ENOUGH_NAMINGS and is_present:
        size = max(size, 1)
    if size >= 1 and not (is_named or _is_particular(document, mentions, roles, speeches, length)):
        size = size / (1 + size)  # below every true character, however often it is mentioned
    first = mentions[0]
    enters = determiner(words, first) in ("a", "an") and first.head in roles.agent_of
    stands_out = speeches > 0 or (is_present and (is_named or has_capital))
    return Part(size, stands_out, has_capital, enters and is_present and length <= _SHORT_TALE)


def _bar(length: float) -> float:
    """The weight that makes a character in a tale of so many words."""
    return _BAR_OF_A_FABLE * max(length / _FABLE, 1) ** 0.4


def _name_count(words: Sequence[Word], mentions: Sequence[Mention]) -> int:
    """How often a chain is named, without the capitals of "Gentlemen!" and "Pshaw!"."""
    named = set()
    for mention in mentions:
        head = words[mention.head]
        if head.tag != "PRON" and head.fine_tag not in PLURAL_TAGS and proper_name(words, mention):
            is_alone = mention.stop - mention.first == 1 and opens_sentence(words, mention.head)
            if not (is_alone and head.relation in ("root", "discourse", "vocative")):
                named.add(mention.head)
    return len(named)


def _weight(
    document: Document,
    mentions: Sequence[Mention],
    roles: Roles,
    speeches: int,
    is_named: bool,
    has_capital: bool,
    length: float,
) -> float:
    """Mentions, deeds and speeches, counted up to twice over as they span more of the tale."""
    words = document.words
    total = _SPEECH_WEIGHT * speeches
    for head, mention in {mention.head: mention for mention in mentions}.items():
        # To be talked about is less than to be on the stage.
        on_stage = voice_at(document.quotations, mention.start) == NARRATION
        total += (1 + (head in roles.agent_of)) * (1 if on_stage else 0.4)
    heads = [mention.head for mention in mentions]
    total *= 1 + min((max(heads) - min(heads)) / length, 1)
    if is_named:
        return total * (_NAME_FACTOR_IN_A_NOVEL if length > _NOVEL else _NAME_FACTOR)
    if has_capital:
        total *= _CAPITAL_FACTOR
    plural = sum(words[m.head].fine_tag in PLURAL_TAGS or m.pronoun == "they" for m in mentions)
    is_family = 4 * sum(words[m.head].tag == "PROPN" for m in mentions) > len(mentions)
    is_group = 2 * plural > len(mentions) and not is_family
    # In a novel, "the boy" is nearly always a stretch of someone who has a name.
    nouns = [words[m.head].lower for m in mentions if words[m.head].tag != "PRON"]
    is_vague = 2 * sum(noun in VAGUE_NOUNS for noun in nouns) >= len(nouns)
    return total * _VAGUE_FACTOR_IN_A_NOVEL if (is_group or is_vague) and length > _NOVEL else total


def _is_particular(
    document: Document, mentions: Sequence[Mention], roles: Roles, speeches: int, length: int
) -> bool:
    """Whether a chain with no name is someone, and not "somebody", "they" or "Tom and Ann"."""
    words = document.words
    nouns = [mention for mention in mentions if words[mention.head].tag != "PRON"]
    if not nouns:
        # Some stories never call their hero anything but "she".
        count = sum(words[mention.head].lower in ("he", "she") for mention in mentions)
        return count * 100 > length or (speeches > 0 and count * 300 > length)
    if any(is_coordination(words, mention) for mention in nouns[:3]):
        return False
    particular = [
        mention
        for mention in nouns
        if words[mention.head].tag != "NUM"
        and determiner(words, mention) not in _QUANTIFIERS
        and words[mention.first - 1].lower not in ("like", "as", "than")
        and (speeches or words[mention.head].lower not in _NOBODY_IN_PARTICULAR)
    ]
    if 2 * len(particular) < len(nouns):
        return False
    if speeches:
        return True
    is_group = all(words[m.head].fine_tag in PLURAL_TAGS or m.kind == "group" for m in particular)
    if is_group and not any(mention.head in roles.agent_of for mention in mentions):
        return False
    # A bare plural that is never taken up again is a kind: "cowards boast".
    bare = len(mentions) == 1 and is_group and words[nouns[0].first].tag in ("NOUN", "ADJ", "ADV")
    return not bare
