"""Compiles the WordNet table that ships: `python -m chainanimacy.lexicon.compile`.

NLTK must find WordNet 3.0, for instance through `NLTK_DATA`.
"""

import gzip
from collections.abc import Iterator
from typing import Any

from chainanimacy.lexicon.wordnet import NOUN_CLASSES, TABLE

_MIND_OR_VOICE = {"verb.cognition", "verb.communication", "verb.emotion", "verb.perception"}
_COOKING = {"cook.v.02", "cook.v.03"}


def _ancestors(synset: Any) -> set[str]:
    above = synset.closure(lambda sense: sense.hypernyms() + sense.instance_hypernyms())
    return {synset.name(), *(sense.name() for sense in above)}


def _noun_class(synset: Any) -> str:
    ancestors = _ancestors(synset)
    return next(name for name, roots in NOUN_CLASSES.items() if ancestors.intersection(roots))


def _shares(senses: list[tuple[Any, int]], classify: Any, classes: list[Any]) -> list[int]:
    """Each class's percentage of a word's uses. Smoothing favours the earlier senses."""
    weights = [(classify(sense), count + 1 / rank) for rank, (sense, count) in enumerate(senses, 1)]
    total = sum(weight for _, weight in weights)
    return [round(100 * sum(w for found, w in weights if found == c) / total) for c in classes]


def _senses(wordnet: Any, word: str, pos: str) -> list[tuple[Any, int]]:
    return [(lemma.synset(), lemma.count()) for lemma in wordnet.lemmas(word, pos)]


def _rows(wordnet: Any) -> Iterator[str]:
    classes = list(NOUN_CLASSES)
    noun_class = {synset: _noun_class(synset) for synset in wordnet.all_synsets("n")}
    for word in sorted(filter(str.isalpha, wordnet.all_lemma_names("n"))):
        senses = _senses(wordnet, word, "n")
        shares = _shares(senses, noun_class.get, classes)
        # Upper-case lemmas are names and acronyms, which say little about a common noun.
        common = [lemma for lemma in wordnet.lemmas(word, "n") if lemma.name().islower()]
        if common:
            shares = _shares([(x.synset(), x.count()) for x in common], noun_class.get, classes)
        first = noun_class[senses[0][0]]
        listed = " ".join(str(share or "") for share in shares)
        yield f"n {word}\t{classes.index(first)} {int(bool(common))} {listed}"
    for word in sorted(filter(str.isalpha, wordnet.all_lemma_names("v"))):
        senses = _senses(wordnet, word, "v")
        mental = _shares(senses, lambda sense: sense.lexname() in _MIND_OR_VOICE, [True])
        cooking = _shares(senses, lambda sense: bool(_COOKING & _ancestors(sense)), [True])
        yield f"v {word}\t{mental[0]} {cooking[0]}"
    for pos, name in (("n", "noun"), ("v", "verb")):
        for line in wordnet.open(f"{name}.exc").read().splitlines():
            form, lemma = line.split()[:2]
            yield f"{pos}x {form}\t{lemma}"


def compile_table() -> None:
    """Write the table, byte for byte the same each time."""
    from nltk.corpus import wordnet

    TABLE.write_bytes(gzip.compress("\n".join(sorted(_rows(wordnet))).encode(), mtime=0))


if __name__ == "__main__":
    compile_table()
