"""A mention as the rules and the SVM see it: with its words, its verbs and its chain."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from chainanimacy.document import Document, Word
from chainanimacy.lexicon import wordnet
from chainanimacy.lexicon.pronouns import DEICTIC, GENDERED, NEUTER, PERSONAL
from chainanimacy.syntax import Roles


@dataclass(slots=True)
class ChainEvidence:
    """What a whole chain shows. Beliefs are the encoder's probabilities of being animate."""

    size: int
    speeches: int  # quotations that it speaks
    mean_belief: float = 0.0
    highest_belief: float = 0.0
    log_odds: tuple[float, float, float] = (0, 0, 0)  # the highest, the second and the mean
    noun_belief: float = 0.0  # the mean over its nouns and names, where it has any
    nouns: int = 0
    gendered: int = 0
    deictic: int = 0  # "I", "we" and "you"
    neuter: int = 0
    acts: int = 0
    mindful_acts: int = 0
    located: int = 0  # times that something is "at" or "in" its name
    things: int = 0  # mentions that the encoder takes for a living thing's
    namesake_belief: float = 0.0  # the highest mean of any chain that shares a noun with it
    is_cooked: bool = False
    is_effigy: bool = False  # "a stuffed owl", "a bronze horse"


@dataclass(slots=True)
class MentionEvidence:
    """What one mention shows."""

    words: Sequence[Word]
    head: Word
    noun: wordnet.Noun | None  # the head in WordNet, if it is a noun
    entity_type: str
    verbs: Sequence[Word]  # those that it is the agent of
    mindfulness: float  # how surely one of those verbs needs a mind or a voice
    ends_in_agent: bool  # whether its last word is the agent of a verb
    belief: float
    row: int
    chain: ChainEvidence


MINDFUL = 0.75
SUREST = 8.0  # log-odds, past which the encoder's certainty means nothing more
_LIFELESS = frozenset(
    """dead drowned stuffed carved painted toy wooden stone marble plaster clay china wax paper
    straw tin brass bronze""".split()
)


def _cooks(word: Word) -> bool:
    verb = wordnet.verb_entry(word)
    return verb is not None and verb.cooking > 0.5


def _mindfulness(word: Word) -> float:
    verb = wordnet.verb_entry(word)
    return verb.mind_or_voice if verb else 0.0


def gather(document: Document, roles: Roles) -> list[MentionEvidence]:
    """The evidence for every mention of an annotated document, chain by chain."""
    if document.context is None:
        return []
    words, (agent_of, patient_of) = document.words, roles
    log_odds = document.context[:, 0].clip(-SUREST, SUREST).tolist()
    beliefs = [1 / (1 + math.exp(-value)) for value in log_odds]
    speeches = Counter(quotation.speaker for quotation in document.quotations)
    gathered = []
    for index, mentions in enumerate(document.chains or ()):
        chain, own = ChainEvidence(len(mentions), speeches.get(index, 0)), []
        for mention in mentions:
            head = words[mention.head]
            verbs = [words[verb] for verb in agent_of.get(mention.head, ())]
            for verb in patient_of.get(mention.head, ()):
                chain.is_cooked |= _cooks(words[verb])
            for word in words[mention.first : mention.head]:
                if word.head == mention.head and word.tag != "DET":
                    chain.is_cooked |= word.fine_tag == "VBN" and _cooks(word)
                    chain.is_effigy |= word.lower in _LIFELESS
            if head.tag == "PROPN" and words[mention.first - 1].lower in ("at", "in"):
                # The encoder tells "dined at Tolliver" from "looked at Tom".
                chain.located += beliefs[mention.row] < 0.5
            chain.things += mention.kind == "thing"
            last = mention.stop - 1
            # The parse hangs a name's later words on its first.
            last = words[last].head if words[last].relation == "flat" else last
            mindfulness = max(map(_mindfulness, verbs)) if verbs else 0.0
            own.append(
                MentionEvidence(
                    words=words[mention.first : mention.stop],
                    head=head,
                    noun=wordnet.noun_entry(head),
                    entity_type=mention.entity_type,
                    verbs=verbs,
                    mindfulness=mindfulness,
                    ends_in_agent=last in agent_of,
                    belief=beliefs[mention.row],
                    row=mention.row,
                    chain=chain,
                )
            )
        _summarise(chain, own)
        ranked = sorted([log_odds[mention.row] for mention in mentions])
        chain.log_odds = ranked[-1], ranked[-2:][0], sum(ranked) / len(ranked)
        gathered += own
    _compare_namesakes(gathered)
    return gathered


def _compare_namesakes(mentions: Sequence[MentionEvidence]) -> None:
    """Where one "kettle" lives, another is likelier to: it may be the same, or its neighbour."""
    nouns = [mention for mention in mentions if mention.head.tag != "PRON"]
    highest: dict[str, float] = {}
    for mention in nouns:
        noun = mention.head.lower
        highest[noun] = max(highest.get(noun, 0.0), mention.chain.mean_belief)
    for mention in nouns:
        chain = mention.chain
        chain.namesake_belief = max(chain.namesake_belief, highest[mention.head.lower])


def _summarise(chain: ChainEvidence, mentions: Sequence[MentionEvidence]) -> None:
    for mention in mentions:
        word, belief = mention.head.as_pronoun, mention.belief
        chain.mean_belief += belief / chain.size
        chain.highest_belief = max(chain.highest_belief, belief)
        chain.acts += bool(mention.verbs)
        chain.mindful_acts += mention.mindfulness >= MINDFUL
        if word not in PERSONAL:
            chain.nouns += 1
            chain.noun_belief += belief
        else:
            chain.gendered += word in GENDERED
            chain.deictic += word in DEICTIC
            chain.neuter += word in NEUTER
    chain.noun_belief = chain.noun_belief / chain.nouns if chain.nouns else chain.mean_belief
    chain.namesake_belief = chain.mean_belief
