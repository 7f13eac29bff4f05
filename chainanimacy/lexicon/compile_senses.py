"""Compiles the sense hierarchies that ship: `python -m chainanimacy.lexicon.compile_senses`.

NLTK must find WordNet 3.0 and SemCor, for instance through `NLTK_DATA`.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np

from chainanimacy.lexicon.senses import ANIMAL, PERSON, RELATION, TABLES, Hierarchy

# WordNet files a unique beginner under noun.Tops, apart from the senses that it begins.
_TOPS = {"animal.n.01": ANIMAL, "person.n.01": PERSON, "relation.n.01": RELATION}


def _read_hierarchy(wordnet: Any, pos: str) -> Hierarchy:
    synsets = list(wordnet.all_synsets(pos))
    numbers = {synset: number for number, synset in enumerate(synsets)}
    files = [line.split()[1] for line in wordnet.open("lexnames")]
    beginners = [_TOPS.get(synset.name()) or files.index(synset.lexname()) for synset in synsets]
    links = {
        (numbers[synset], numbers[above])
        for synset in synsets
        for above in synset.hypernyms() + synset.instance_hypernyms()
    }
    # Two verb senses of WordNet 3.0 are each other's hypernym.
    acyclic = sorted(link for link in links if link[::-1] not in links or link[0] > link[1])
    lemmas = {
        # `synsets` would add the senses of every word that the lemma might be a form of.
        lemma: list(dict.fromkeys(numbers[x.synset()] for x in wordnet.lemmas(lemma, pos)))
        for lemma in sorted(wordnet.all_lemma_names(pos))
    }
    uninformed = np.zeros(len(synsets), np.float32)
    return Hierarchy(lemmas, np.array(beginners, np.uint8), np.array(acyclic, np.int32), uninformed)


def _noun_counts(wordnet: Any, semcor: Any) -> Counter[str]:
    """From the part of SemCor whose nouns have no senses, which no classifier is tested on."""
    return Counter(
        wordnet.morphy(word.text.lower(), "n") or ""
        for name in semcor.fileids()
        if name.startswith("brownv")
        for word in semcor.xml(name).iter("wf")
        if word.get("pos") in ("NN", "NNS")
    )


def with_information(nouns: Hierarchy, counts: Counter[str]) -> Hierarchy:
    """Resnik's information content. A word's senses share its count, and each starts from 1."""
    frequencies = np.ones(len(nouns.beginners))
    for lemma, count in counts.items():
        if senses := nouns.senses(lemma):
            frequencies[senses] += count / len(senses)
    information = np.log(frequencies.sum() / (frequencies @ nouns.subsumers)).clip(min=0)
    return replace(nouns, information=information.astype(np.float32))


def compile_hierarchies() -> None:
    """Overwrite the package's two tables."""
    from nltk.corpus import semcor, wordnet

    TABLES.mkdir(exist_ok=True)
    nouns = with_information(_read_hierarchy(wordnet, "n"), _noun_counts(wordnet, semcor))
    nouns.save(TABLES / "noun-senses.npz")
    _read_hierarchy(wordnet, "v").save(TABLES / "verb-senses.npz")


if __name__ == "__main__":
    compile_hierarchies()
