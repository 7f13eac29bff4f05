"""Aligns a corpus's labels with the tokens that the shipped tokeniser gives."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from chainanimacy.annotators.builtin.labels import ENTITY_TYPES, KINDS, PRONOUNS
from chainanimacy.annotators.builtin.windows import Integers
from chainanimacy.document import ROOT, LabelledDocument, Span, Word
from chainanimacy.lexicon import wordnet
from chainanimacy.lexicon.pronouns import FIRST_SINGULAR, THIRD_PERSON_CLASS
from chainanimacy.prose.layout import blocks
from chainanimacy.prose.quotations import find_quotations
from chainanimacy.prose.tokens import Tokens, tokenise

UNKNOWN = -100  # the target that torch's cross-entropy skips
_LITBANK_TYPES = {"FAC": "place", "GPE": "place", "LOC": "place", "ORG": "organization"}


@dataclass
class Example:
    """One document's targets, by token."""

    corpus: str
    tokens: Tokens
    quotations: list[Span]
    syntax: Integers | None  # (tokens, 4) tag, head, relation and sentence
    mentions: dict[Span, int] = field(default_factory=dict)  # each one's chain
    speakers: dict[Span, int] = field(default_factory=dict)
    chains: Integers = field(default_factory=lambda: np.zeros((0, 4), int))
    # `chains` is (chains, 4): animate, entity type, kind and pronoun
    unsure: list[int] = field(default_factory=list)  # tokens that may be unmarked animate heads


def tag_of(word: Word) -> str:
    """A word's two tags as one class."""
    return f"{word.tag} {word.fine_tag}"


def make_example(
    corpus: str, labelled: LabelledDocument, tags: list[str], relations: list[str]
) -> Example:
    """Whatever does not fall on token boundaries is left without a target."""
    document = labelled.document
    tokens = tokenise(document.text, blocks(document.text))
    syntax = _syntax(tokens, document.words, tags, relations) if document.words else None
    example = Example(corpus, tokens, find_quotations(tokens), syntax)
    pronouns: list[Counter[str]] = [Counter() for _ in labelled.animate]
    for index, chain in enumerate(document.chains or ()):
        for mention in chain:
            first, stop = tokens.without_possessive(
                bisect_right(tokens.ends, mention.start), bisect_left(tokens.starts, mention.end)
            )
            if first < stop:
                example.mentions[first, stop] = index
                text = document.text[mention.start : mention.end].lower()
                if text in THIRD_PERSON_CLASS:
                    pronouns[index][THIRD_PERSON_CLASS[text]] += 1
    rows = [
        _chain_targets(corpus, *facts)
        for facts in zip(labelled.animate, labelled.types, pronouns, strict=True)
    ]
    example.chains = np.array(rows, int).reshape(-1, 4)
    example.speakers = _speakers(example, labelled)
    if corpus == "litbank":
        example.unsure = [i for i, form in enumerate(tokens.forms) if _is_creature(form.lower())]
    return example


def _is_creature(word: str) -> bool:
    noun = wordnet.noun(word)
    return noun is not None and noun.is_common and noun.first_class in ("animal", "being")


def _chain_targets(corpus: str, animate: bool, label: str, pronouns: Counter[str]) -> list[int]:
    def index(classes: tuple[str, ...], name: str) -> int:
        return classes.index(name) if name in classes else UNKNOWN

    # A talking thing has no entity type in GUM's scheme, and GUM's "person" covers groups too.
    entity_type = {"group": "person", "being": "person"}.get(
        label, _LITBANK_TYPES.get(label, label)
    )
    kind = "" if corpus == "gum" else label
    pronoun = pronouns.most_common(1)[0][0] if pronouns else ""
    entity_type = "person" if label == "PER" else entity_type
    return [animate, index(ENTITY_TYPES, entity_type), index(KINDS, kind), index(PRONOUNS, pronoun)]


def _speakers(example: Example, labelled: LabelledDocument) -> dict[Span, int]:
    """A quotation's labelled speaker, or else whoever says "I" in it."""
    tokens = example.tokens
    marked = {quotation.start: quotation.speaker for quotation in labelled.document.quotations}
    speakers = {}
    for first, stop in example.quotations:
        selves = (
            example.mentions.get((index, index + 1))
            for index in range(first, stop)
            if tokens.forms[index].lower() in FIRST_SINGULAR
        )
        speaker = marked.get(tokens.starts[first])
        if (speaker := next(selves, None) if speaker is None else speaker) is not None:
            speakers[first, stop] = speaker
    return speakers


def _syntax(tokens: Tokens, words: list[Word], tags: list[str], relations: list[str]) -> Integers:
    tag_index = {tag: index for index, tag in enumerate(tags)}
    relation_index = {relation: index for index, relation in enumerate(relations)}
    word_ends = [word.end for word in words]
    targets = np.full((len(tokens), 4), UNKNOWN)
    for index, start in enumerate(tokens.starts):
        word = words[min(bisect_right(word_ends, start), len(words) - 1)]
        targets[index, 3] = word.sentence
        if word.start == start:
            head = index if word.head == ROOT else bisect_right(tokens.ends, words[word.head].start)
            if head == index and word.head != ROOT:
                continue
            tag, relation = tag_index.get(tag_of(word)), relation_index.get(word.relation)
            targets[index, :3] = [UNKNOWN if x is None else x for x in (tag, head, relation)]
    return targets
