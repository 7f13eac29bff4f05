"""What is known of one character."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from operator import attrgetter

from chainanimacy.analysis import Chain, Character
from chainanimacy.characters.naming import aliases
from chainanimacy.document import Document, Mention, Word
from chainanimacy.lexicon import pronouns, wordnet
from chainanimacy.syntax import Roles

_PRONOUN_CLASS = pronouns.THIRD_PERSON_CLASS | {
    form: name
    for name, forms in (
        ("I", pronouns.FIRST_SINGULAR),
        ("we", pronouns.FIRST_PLURAL),
        ("you", pronouns.SECOND),
    )
    for form in forms
}
_EMPTY_VERBS = frozenset({"be", "have", "do"})
_MOST_VERBS = 5
_ENOUGH_EVIDENCE = 200  # mentions looked at
_SENTENCE = attrgetter("sentence")


def profile(
    document: Document, chain: Chain, score: float, roles: Roles, speeches: int
) -> Character:
    """Describe the character that a chain stands for."""
    words, mentions = document.words, (document.chains or [])[chain.id]
    used = Counter(_PRONOUN_CLASS.get(words[mention.head].as_pronoun, "") for mention in mentions)
    return Character(
        chain.id,
        chain.name,
        aliases(document, mentions, chain.name),
        score,
        kind=_kind(words, mentions),
        pronouns={name: count for name, count in used.most_common() if name},
        mentions=len(mentions),
        quotations=speeches,
        first_appearance=min(mention.start for mention in mentions),
        does=_commonest_verbs(words, mentions, roles.agent_of),
        undergoes=_commonest_verbs(words, mentions, roles.patient_of),
        evidence=_evidence(document, mentions, roles),
    )


def _kind(words: Sequence[Word], mentions: Sequence[Mention]) -> str:
    """Nouns decide, as "he" says nothing of whether it is a man or a fox."""
    nouns = [mention for mention in mentions if words[mention.head].tag != "PRON"]
    kind = Counter(mention.kind for mention in nouns or mentions).most_common(1)[0][0]
    return "other being" if kind == "being" else kind


def _commonest_verbs(
    words: Sequence[Word], mentions: Sequence[Mention], verbs_of: Mapping[int, list[int]]
) -> list[str]:
    verbs = (
        wordnet.verb_entry(words[i]) for mention in mentions for i in verbs_of.get(mention.head, ())
    )
    lemmas = Counter(verb.lemma for verb in verbs if verb and verb.lemma not in _EMPTY_VERBS)
    return [lemma for lemma, _ in lemmas.most_common(_MOST_VERBS)]


def _evidence(document: Document, mentions: Sequence[Mention], roles: Roles) -> str:
    """The sentence in which it does what most needs a mind, by name if possible."""
    words = document.words

    def force(mention: Mention) -> float:
        verbs = (wordnet.verb_entry(words[index]) for index in roles.agent_of.get(mention.head, ()))
        mind = max((1 + verb.mind_or_voice for verb in verbs if verb), default=0)
        return mind + 0.6 * (words[mention.head].tag != "PRON")

    sentence = words[max(mentions[:_ENOUGH_EVIDENCE], key=force).head].sentence
    first = bisect_left(words, sentence, key=_SENTENCE)
    last = bisect_right(words, sentence, key=_SENTENCE) - 1
    return " ".join(document.text[words[first].start : words[last].end].split())
