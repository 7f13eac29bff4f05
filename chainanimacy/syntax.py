"""What a Universal Dependencies parse says about phrases and who does what."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from chainanimacy.document import ROOT, Mention, Word

NOMINAL_TAGS = frozenset({"NOUN", "PROPN", "PRON"})
PLURAL_TAGS = frozenset({"NNS", "NNPS"})
SAYING = frozenset("said says asked cried replied answered whispered exclaimed".split())
_RELATIVE_PRONOUNS = frozenset({"who", "whom", "which", "that"})
_SUBJECTS = frozenset({"nsubj", "nsubj:pass", "nsubj:outer"})
_ARGUMENTS = _SUBJECTS | {"obj", "iobj", "obl:agent", "aux", "aux:pass"}
# Verbs whose subject, and not their object, is the understood subject of the next verb.
_SUBJECT_CONTROL = frozenset({"promise", "promised", "promises", "promising"})
_QUOTATION_MARKS = frozenset("\"'”’")
_BEFORE_ADDRESS, _AFTER_ADDRESS = frozenset(",\"'.!?—"), frozenset(",!?.;—")
_NEVER_ADDRESS = frozenset({"conj", "appos", "nmod", "obl"})
_DEEPEST_CLAUSE = 8


def phrase_head(heads: Sequence[int], tags: Sequence[str], first: int, stop: int) -> int:
    """The word that heads words[first:stop]. A nominal wins where the parse offers several."""
    if stop - first == 1:
        return first
    tops = [i for i in range(first, stop) if not first <= heads[i] < stop or heads[i] == i]
    for wanted in (("NOUN", "PROPN"), ("PRON", "NUM", "ADJ")):
        for index in tops:
            if tags[index] in wanted:
                return index
    return next((index for index in tops if tags[index] != "PUNCT"), first)


class Roles(NamedTuple):
    """For a nominal's head word, the verbs that it does and those that it undergoes."""

    agent_of: dict[int, list[int]]
    patient_of: dict[int, list[int]]


def is_grammatical_subject(word: Word) -> bool:
    """Whether a word is the subject of a clause, active or passive."""
    return word.relation in _SUBJECTS


def is_vocative(words: Sequence[Word], mention: Mention) -> bool:
    """Whether a mention in a speech hails someone. Punctuation shows it better than the parse."""
    head, before = words[mention.head], words[mention.first - 1].form
    if head.relation == "vocative" or mention.stop == len(words):
        return head.relation == "vocative"
    after = words[mention.stop].form
    is_set_off = before in _BEFORE_ADDRESS and after in _AFTER_ADDRESS and "," in (before, after)
    is_bare = head.tag in ("NOUN", "PROPN") and words[mention.first].tag != "DET"
    return is_set_off and is_bare and head.relation not in _NEVER_ADDRESS


def is_tag_subject(words: Sequence[Word], mention: Mention) -> bool:
    """Whether a mention beside a speech is a subject, as that of "asked Anna" is however parsed."""
    first = mention.first
    is_inverted = first > 1 and _follows_speech(words, first - 1)
    relation = words[mention.head].relation
    return relation == "nsubj" or (is_inverted and relation in ("obj", "iobj"))


def _follows_speech(words: Sequence[Word], verb: int) -> bool:
    word, before = words[verb], words[verb - 1].form
    is_unmarked = before == "," and word.lower in SAYING and word.relation != "conj"
    return word.fine_tag == "VBD" and (before in _QUOTATION_MARKS or is_unmarked)


def semantic_roles(words: Sequence[Word]) -> Roles:
    """An agent is an active subject, a passive's by-phrase, or a clause's understood subject."""
    arguments: dict[int, dict[str, int]] = defaultdict(dict)
    conjuncts: dict[int, list[int]] = defaultdict(list)
    for index, word in enumerate(words):
        if word.relation in _ARGUMENTS:
            arguments[word.head].setdefault(word.relation, index)
        elif word.relation == "conj" and word.tag in NOMINAL_TAGS:
            conjuncts[word.head].append(index)
    roles, passives = Roles(defaultdict(list), defaultdict(list)), set()

    def credit(table: dict[int, list[int]], nominal: int | None, verb: int) -> None:
        if nominal is not None:
            nominal = _antecedent(words, nominal)
            for each in (nominal, *conjuncts.get(nominal, ())):
                table[each].append(verb)

    for index, word in enumerate(words):
        if word.tag == "VERB" and word.relation != "amod":
            own = arguments.get(index, {})
            speaker = own.get("obj", own.get("iobj"))
            if speaker and len(own) == 1 and _follows_speech(words, index):
                # The name in "asked Anna" is the subject, however it was parsed.
                own = arguments[index] = {"nsubj": speaker}
            passive = "aux:pass" in own or "nsubj:pass" in own or "obl:agent" in own
            passive = passive or (word.fine_tag == "VBN" and word.relation in ("acl", "xcomp"))
            # In "he was seized and beaten", the second verb shares the first's auxiliary.
            shares = word.relation == "conj" and word.head in passives and word.fine_tag == "VBN"
            if passive := passive or (shares and own.keys().isdisjoint(("nsubj", "aux"))):
                passives.add(index)
            subject = _subject(words, arguments, index)
            credit(roles.agent_of, own.get("obl:agent") if passive else subject, index)
            credit(roles.patient_of, subject if passive else own.get("obj"), index)
            credit(roles.patient_of, own.get("iobj"), index)
    return Roles(dict(roles.agent_of), dict(roles.patient_of))


def _subject(words: Sequence[Word], arguments: dict[int, dict[str, int]], verb: int) -> int | None:
    """The verb's own subject, or the one it borrows from the clause above."""
    for _ in range(_DEEPEST_CLAUSE):
        own, word = arguments.get(verb, {}), words[verb]
        if (subject := own.get("nsubj", own.get("nsubj:pass"))) is not None:
            return subject
        if word.head == ROOT:
            return None
        if word.relation == "acl:relcl" or (word.relation == "acl" and word.fine_tag != "VB"):
            return word.head
        is_infinitive = word.relation == "ccomp" and word.fine_tag == "VB"
        is_controlled = word.relation == "xcomp" or is_infinitive
        if not is_controlled and word.relation not in ("conj", "advcl"):
            return None
        if is_controlled and words[word.head].lower not in _SUBJECT_CONTROL:
            above = arguments.get(word.head, {})
            if (controller := above.get("iobj", above.get("obj"))) is not None:
                return controller
        verb = word.head
    return None


def _antecedent(words: Sequence[Word], index: int) -> int:
    """A relative pronoun stands for the noun that its clause modifies."""
    word = words[index]
    if word.lower in _RELATIVE_PRONOUNS and word.head != ROOT:
        clause = words[word.head]
        if clause.relation == "acl:relcl" and clause.head != ROOT:
            return clause.head
    return index
