"""The four rules, as the paper states them and as `default` narrows them.

A rule says animate (True) or inanimate (False), or abstains (None). The first to speak decides.
"""

from collections.abc import Callable

from chainanimacy.animacy.evidence import MINDFUL, MentionEvidence
from chainanimacy.lexicon.pronouns import GENDERED
from chainanimacy.lexicon.wordnet import noun_entry
from chainanimacy.names.given import PRONOUN_OF

Rule = Callable[[MentionEvidence], bool | None]

RULE_NAMES = ("gendered-pronoun", "semantic-subject", "proper-noun", "wordnet")

_NOT_ANIMATE_NAMES = frozenset({"place", "organization", "money"})
_CURRENCY_SIGNS = frozenset("$£€¥")


def ends_in_gendered_pronoun(mention: MentionEvidence) -> bool | None:
    """He, she and their forms refer to animate beings."""
    return mention.words[-1].lower in GENDERED or None


def ends_in_semantic_subject(mention: MentionEvidence) -> bool | None:
    """The semantic subject of any verb is animate."""
    return mention.ends_in_agent or None


def ends_in_proper_noun(mention: MentionEvidence) -> bool | None:
    """A proper noun is animate, unless it names a location, an organisation or money."""
    last = mention.words[-1]
    if last.tag != "PROPN" or mention.entity_type in _NOT_ANIMATE_NAMES:
        return None
    noun = noun_entry(last)
    has_sign = any(word.form in _CURRENCY_SIGNS for word in mention.words)
    return None if has_sign or (noun and noun.first_class == "money") else True


def ends_in_living_thing(mention: MentionEvidence) -> bool | None:
    """A noun under `living_thing` is animate. Any other under `entity` is not."""
    noun = noun_entry(mention.words[-1])
    return noun.first_sense_is_living if noun else None


def gendered_pronoun(mention: MentionEvidence) -> bool | None:
    """He, she and their forms are animate, unless the chain's nouns suggest a ship or the like."""
    chain = mention.chain
    is_thing = chain.is_effigy or (chain.nouns and chain.noun_belief < 0.8)
    return (mention.head.lower in GENDERED and not is_thing) or None


def semantic_subject(mention: MentionEvidence) -> bool | None:
    """The agent of a verb of mind or voice is animate. The context tells the sense used."""
    literal = mention.belief > 0.8 and mention.chain.mean_belief > 0.5
    return (mention.mindfulness >= MINDFUL and literal) or None


def proper_noun(mention: MentionEvidence) -> bool | None:
    """A person's name is animate. One that people are often "at" or "in" is a place's."""
    chain = mention.chain
    is_often_there = chain.located >= max(3, 0.2 * chain.nouns)
    if mention.head.tag == "PROPN" and is_often_there and not chain.speeches:
        return False
    names_person = mention.head.tag == "PROPN" and mention.entity_type == "person"
    # Someone who "sailed" may pass for a ship, but a ship's name takes "the".
    words = mention.words
    is_full_name = len(words) == 2 and words[0].lower in PRONOUN_OF and words[1].tag == "PROPN"
    if is_full_name and mention.verbs and chain.mean_belief > 0.02:
        return True
    return (names_person and chain.mean_belief > 0.9) or None


def living_thing(mention: MentionEvidence) -> bool | None:
    """WordNet decides, except where context does: plants, food, ambiguity, things that speak."""
    noun, chain = mention.noun, mention.chain
    if noun is None or mention.head.tag != "NOUN":
        return None
    living = noun.shares["person"] + noun.shares["animal"]
    is_someone = chain.speeches or chain.gendered or chain.deictic
    if chain.is_cooked and not (chain.acts or is_someone):
        return None if noun.shares["person"] > 0.5 else False  # the sense is that of food
    if living > 0.9:
        return (chain.mean_belief > 0.9 and not chain.is_effigy) or None
    doubtful = living + sum(noun.shares[name] for name in ("plant", "food", "being", "group"))
    return None if doubtful > 0.1 or is_someone or chain.highest_belief > 0.1 else False


PAPER_RULES: tuple[Rule, ...] = (
    ends_in_gendered_pronoun,
    ends_in_semantic_subject,
    ends_in_proper_noun,
    ends_in_living_thing,
)
DEFAULT_RULES: tuple[Rule, ...] = (gendered_pronoun, semantic_subject, proper_noun, living_thing)
