"""The SVM's features. Each is scaled here by how much it should count in the kernel."""

import math
from collections.abc import Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from chainanimacy.animacy.evidence import SUREST, ChainEvidence, MentionEvidence
from chainanimacy.lexicon import pronouns
from chainanimacy.syntax import PLURAL_TAGS, is_grammatical_subject

Matrix = NDArray[np.float32]

_NOUN_CLASSES = ("person", "animal", "being", "group", "plant", "food", "artifact", "abstract")
_PRONOUN_CLASSES = (pronouns.GENDERED, pronouns.DEICTIC, pronouns.NEUTER, pronouns.PLURAL)
_GRAMMAR_WEIGHT, _LEXICAL_WEIGHT, _CONTEXT_WEIGHT, _LOG_ODDS_WEIGHT = 0.3, 0.6, 0.1, 0.25
_SIGN_WEIGHT = 1.5


def paper_features(mentions: Sequence[MentionEvidence], context: Matrix) -> Matrix:
    """(mentions, 3): has a noun, is a grammatical subject, is a semantic subject."""
    rows = [
        (
            any(word.tag in ("NOUN", "PROPN") for word in mention.words),
            is_grammatical_subject(mention.head),
            bool(mention.verbs),
        )
        for mention in mentions
    ]
    return np.array(rows, np.float32)


def default_features(mentions: Sequence[MentionEvidence], context: Matrix) -> Matrix:
    """The paper's three, the head word, the chain's evidence, and the context vector."""
    vectors = context[[mention.row for mention in mentions]]
    blocks = [
        _GRAMMAR_WEIGHT * paper_features(mentions, context),
        _LEXICAL_WEIGHT * np.array([_lexical(mention) for mention in mentions]),
        _chain_rows(mentions),
        _LOG_ODDS_WEIGHT * vectors[:, :1].clip(-SUREST, SUREST),
        _CONTEXT_WEIGHT * vectors[:, 1:],
    ]
    return np.hstack(blocks, dtype=np.float32)


def _lexical(mention: MentionEvidence) -> list[float]:
    head, noun = mention.head, mention.noun
    return [
        *(noun.shares[name] if noun else 0.0 for name in _NOUN_CLASSES),
        *(head.as_pronoun in forms for forms in _PRONOUN_CLASSES),
        head.tag == "PROPN",
        head.fine_tag in PLURAL_TAGS,
        mention.mindfulness,
    ]


def _chain_rows(mentions: Sequence[MentionEvidence]) -> np.ndarray:
    runs = [list(run) for _, run in groupby(mentions, key=lambda mention: id(mention.chain))]
    return np.repeat([_chain(run[0].chain) for run in runs], list(map(len, runs)), axis=0)


def _chain(chain: ChainEvidence) -> list[float]:
    counts = (chain.speeches, chain.gendered, chain.deictic, chain.neuter, chain.mindful_acts)
    signs = (
        chain.speeches > 0,
        chain.acts / (chain.acts + 1),
        chain.acts / chain.size,
        chain.things / chain.size,
        chain.namesake_belief,
        chain.is_cooked or chain.is_effigy,
    )
    return [
        2 * chain.mean_belief,
        2 * chain.highest_belief,
        chain.noun_belief,
        *(_LOG_ODDS_WEIGHT * value for value in chain.log_odds),
        min(math.log(chain.size), 3) / 3,
        *(count / (count + 1) for count in counts),
        *(_SIGN_WEIGHT * sign for sign in signs),
    ]
