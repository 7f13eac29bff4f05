"""Boosting and impeding indicators in the manner of MARS. None of them knows about animacy."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from chainanimacy.document import ROOT, Mention, Word
from chainanimacy.lexicon import wordnet
from chainanimacy.syntax import is_grammatical_subject

# By the number of sentences back. Candidates lie no further away.
DISTANCE_SCORES = (2, 1, 0)

_OBLIQUENESS = {"nsubj": 2, "obj": 1, "iobj": 0}
_DEFINITE = frozenset({"the", "this", "that"})
_INDICATING_VERBS = frozenset(
    "analyse analyze assess check consider cover define describe develop discuss examine explore "
    "highlight identify illustrate investigate outline present report review show study summarise "
    "summarize survey".split()
)
_FREQUENT = 3


def _role(word: Word) -> str:
    return "nsubj" if is_grammatical_subject(word) else word.relation


class Indicators:
    """Scores the candidates of one text."""

    def __init__(self, words: Sequence[Word], candidates: Sequence[Mention]) -> None:
        self.words = words
        self.dependents: dict[int, list[Word]] = defaultdict(list)
        for word in words:
            self.dependents[word.head].append(word)
        nouns = [words[x.head] for x in candidates if words[x.head].tag != "PRON"]
        self.repeats = Counter(word.lower for word in nouns)
        self.frequent = {noun for noun, uses in self.repeats.most_common(_FREQUENT) if uses > 1}
        self.patterns = Counter((word.lower, self._pattern(word)) for word in nouns)

    def scores(self, pronoun: Word, candidate: Mention) -> dict[str, int]:
        """What each indicator gives a candidate."""
        head, own = self.words[candidate.head], self.dependents[candidate.head]
        is_definite = any(x.lower in _DEFINITE or x.relation == "nmod:poss" for x in own)
        is_indicated = head.relation == "obj" and self._verb(head) in _INDICATING_VERBS
        collocates = self._verb(pronoun) and self.patterns[head.lower, self._pattern(pronoun)]
        return {
            "obliqueness": _OBLIQUENESS.get(_role(head), -1),
            "indefiniteness": -(head.tag == "NOUN" and not is_definite),
            "prepositional": -any(x.relation == "case" and x.tag == "ADP" for x in own),
            "indicating verb": is_indicated,
            "reiteration": min(max(self.repeats[head.lower] - 1, 0), 2),
            "frequent": head.lower in self.frequent,
            "collocation": 2 * bool(collocates),
            "immediate reference": 2 * self._objects_of_joined_verbs(head, pronoun),
            "parallelism": _role(head) == _role(pronoun),
            "pronoun": head.tag == "PRON",
            "distance": DISTANCE_SCORES[pronoun.sentence - head.sentence],
        }

    def _verb(self, word: Word) -> str:
        if word.head == ROOT or self.words[word.head].tag != "VERB":
            return ""
        verb = wordnet.verb(self.words[word.head].lower)
        return verb.lemma if verb else ""

    def _pattern(self, word: Word) -> tuple[str, str]:
        return _role(word), self._verb(word)

    def _objects_of_joined_verbs(self, head: Word, pronoun: Word) -> bool:
        """As in "lift the lid and wipe it"."""
        if not head.relation == pronoun.relation == "obj":
            return False
        verb = self.words[pronoun.head]
        return verb.relation in ("conj", "advcl") and verb.head == head.head
