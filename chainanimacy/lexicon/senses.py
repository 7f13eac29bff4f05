"""WordNet 3.0's noun and verb senses and their hypernyms, read from compiled arrays."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from chainanimacy.errors import ModelError
from chainanimacy.resources import DATA

TABLES = DATA / "nouns"
FORMAT = 1
NO_SENSE = -1

# The numbers of WordNet's lexicographer files, each of which holds one unique beginner.
ANIMAL, PERSON, RELATION = 5, 18, 24
COGNITION, COMMUNICATION, EMOTION, SOCIAL = 31, 32, 37, 41


@dataclass(frozen=True, eq=False)
class Hierarchy:
    """The senses of one part of speech, numbered from 0."""

    lemmas: dict[str, list[int]]  # each lemma's senses, in WordNet's order
    beginners: NDArray[np.uint8]  # (senses,)
    links: NDArray[np.int32]  # (links, 2): a sense and a hypernym of it. There is no cycle
    information: NDArray[np.float32]  # (senses,): -log p of the sense or any below it

    def senses(self, lemma: str) -> list[int]:
        """A lower-case lemma's senses, if it has any. Underscores join a collocation."""
        return self.lemmas.get(lemma, [])

    @cached_property
    def hypernyms(self) -> sparse.csr_array:
        """(senses, senses): 1 where the column is directly above the row."""
        size = len(self.beginners)
        return sparse.csr_array((np.ones(len(self.links), np.int32), self.links.T), (size, size))

    @cached_property
    def subsumers(self) -> sparse.csr_array:
        """(senses, senses): 1 where the column is the row, or lies anywhere above it."""
        reached = step = sparse.eye_array(len(self.beginners), dtype=np.int32, format="csr")
        while step.nnz:
            step = step @ self.hypernyms
            reached = reached + step
        return reached.sign()

    @cached_property
    def depths(self) -> NDArray[np.int32]:
        """How many senses subsume each. A sense is always deeper than its hypernyms."""
        return np.diff(self.subsumers.indptr)

    def save(self, path: Path) -> None:
        """Write the arrays that `hierarchy` reads."""
        senses = [sense for listed in self.lemmas.values() for sense in listed]
        write_arrays(
            path,
            lemmas=pack_words(list(self.lemmas)),
            sizes=np.array([len(listed) for listed in self.lemmas.values()], np.uint8),
            senses=np.array(senses, np.int32),
            beginners=self.beginners,
            links=np.asfortranarray(self.links),
            information=self.information.astype(np.float16),
        )


@cache
def hierarchy(part_of_speech: str) -> Hierarchy:
    """The "noun" or the "verb" hierarchy."""
    arrays = read_arrays(TABLES / f"{part_of_speech}-senses.npz")
    senses, ends = arrays["senses"].tolist(), arrays["sizes"].cumsum().tolist()
    listed = [senses[start:end] for start, end in zip([0, *ends], ends, strict=False)]
    lemmas = dict(zip(unpack_words(arrays["lemmas"]), listed, strict=True))
    information = arrays["information"].astype(np.float32)
    return Hierarchy(lemmas, arrays["beginners"], arrays["links"], information)


def pack_words(words: list[str]) -> NDArray[np.uint8]:
    """Words as one array of bytes, since NumPy pads strings to the longest."""
    return np.frombuffer("\n".join(words).encode(), np.uint8)


def unpack_words(packed: NDArray[np.uint8]) -> list[str]:
    """The inverse of `pack_words`."""
    return packed.tobytes().decode().split("\n")


def write_arrays(path: Path, **arrays: np.ndarray) -> None:
    """Write one of the noun classifiers' tables."""
    np.savez_compressed(path, allow_pickle=False, format=FORMAT, **arrays)


def read_arrays(path: Path) -> dict[str, np.ndarray]:
    """Read one of the noun classifiers' tables."""
    with np.load(path, allow_pickle=False) as arrays:
        if arrays["format"] != FORMAT:
            raise ModelError(f"{path}: has format {arrays['format']}; reinstall chainanimacy")
        return dict(arrays)
