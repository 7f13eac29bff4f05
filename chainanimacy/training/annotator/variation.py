"""Varies an example each time it is seen, so that a label must follow from the context."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from chainanimacy.annotators.builtin.labels import KINDS, PRONOUNS
from chainanimacy.lexicon import wordnet
from chainanimacy.training.annotator.examples import UNKNOWN, Example
from chainanimacy.training.annotator.renaming import Names, renamed

_AS_IT = {"he": "it", "him": "it", "his": "its", "himself": "itself"}
_THING_CLASSES = ("artifact", "food", "plant", "physical")
_SWAPPED_CORPORA = {"tales": 0.4, "stories": 0.6, "contrast": 0.9}
_RENAMED_SHARE = 0.7
_UNPARAGRAPHED_SHARE = 0.25


def _usual_nouns(example: Example) -> dict[int, str]:
    """Each chain's commonest noun in a short phrase such as "the old miller"."""
    forms = example.tokens.forms
    nouns: dict[int, Counter[str]] = defaultdict(Counter)
    for (first, stop), chain in example.mentions.items():
        if 1 < stop - first < 4 and forms[first].lower() in ("the", "a", "an"):
            nouns[chain][forms[stop - 1].lower()] += 1
    usual = {chain: counts.most_common(1)[0][0] for chain, counts in nouns.items()}
    return {
        chain: word
        for chain, word in usual.items()
        if (noun := wordnet.noun(word, plural=True)) and noun.lemma == word
    }


def thing_nouns(examples: Sequence[Example]) -> list[str]:
    """The words that follow "the" in the training stories and nearly always name things."""
    found = {
        form
        for example in examples
        for before, form in pairwise(example.tokens.forms)
        if before == "the" and form.islower()
    }
    return sorted(filter(_is_thing, found))


def _is_thing(word: str) -> bool:
    noun = wordnet.noun(word, plural=True)
    if noun is None or noun.lemma != word:
        return False
    return sum(noun.shares[name] for name in _THING_CLASSES) > 0.8


def vary(
    example: Example, things: Sequence[str], names: Names, generator: random.Random
) -> Example:
    """A copy with other names and paragraphs and, in some stories, things for characters."""
    rename = example.corpus != "gum" and generator.random() < _RENAMED_SHARE
    forms = renamed(example, names, generator) if rename else list(example.tokens.forms)
    tokens = replace(example.tokens, forms=forms)
    varied = replace(example, tokens=tokens, chains=example.chains.copy())
    if example.corpus == "litbank":
        if generator.random() < 0.5:
            tokens.paragraph_starts = _likely_paragraphs(example)
    elif generator.random() < _UNPARAGRAPHED_SHARE:
        tokens.paragraph_starts = [0]
    if things and generator.random() < _SWAPPED_CORPORA.get(example.corpus, 0):
        sizes = Counter(example.mentions.values())
        for chain, noun in _usual_nouns(example).items():
            # A passing person is left alone: nothing in the text would show that a thing acts.
            acts = example.chains[chain, 2] == KINDS.index("thing")
            has_evidence = acts or sizes[chain] >= 6 or chain in example.speakers.values()
            # What a notice or a law may "say" does not carry over to a churn.
            is_plain_prop = not example.chains[chain, 0] and _is_thing(noun)
            if (has_evidence or is_plain_prop) and generator.random() < 0.5:
                _swap(varied, chain, noun, generator.choice(things), generator)
    return varied


def _likely_paragraphs(example: Example) -> list[int]:
    """LitBank records no paragraphs, but one usually starts where a speech follows another."""
    closes = {stop for _, stop in example.quotations}
    return [0, *(first for first, _ in example.quotations if first in closes)]


def _swap(example: Example, chain: int, noun: str, thing: str, generator: random.Random) -> None:
    forms, animate = example.tokens.forms, example.chains[chain, 0]
    written = thing.title() if generator.random() < 0.25 else thing
    neuter = animate and example.chains[chain, 3] == PRONOUNS.index("he")
    neuter = neuter and generator.random() < 0.6
    for (first, stop), owner in example.mentions.items():
        for index in range(first, stop) if owner == chain else ():
            word = forms[index].lower()
            if word == noun:
                forms[index] = written
            elif neuter and stop - first == 1 and word in _AS_IT:
                forms[index] = _AS_IT[word].title() if forms[index].istitle() else _AS_IT[word]
    if animate:
        example.chains[chain, 1:3] = UNKNOWN, KINDS.index("thing")
    if neuter:
        example.chains[chain, 3] = PRONOUNS.index("it")
