"""Makes one chain of the narrator's "I"."""

from collections.abc import Sequence

from chainanimacy.document import Document, Mention
from chainanimacy.lexicon.pronouns import FIRST_SINGULAR, GENDERED
from chainanimacy.names.uses import NARRATION, voice_at
from chainanimacy.syntax import is_tag_subject

# Of "I", "he" and "she" in the narration. With less, the "I" is that of letters and asides.
_LEAST_FIRST_PERSON_SHARE = 0.15
_INTRODUCTIONS = (" my name is", " call me", " i am called")


def join_narrator(
    document: Document, chains: list[list[Mention]], identities: Sequence[int | None]
) -> list[list[Mention]]:
    """In a tale told in the first person, gather every "I" that is outside quotations."""
    words = document.words

    def narrated(mention: Mention) -> bool:
        return voice_at(document.quotations, mention.start) == NARRATION

    own: dict[int, list[Mention]] = {}
    third_person, introduced = 0, None
    for index, chain in enumerate(chains):
        for mention in chain:
            word = words[mention.head].lower
            if word in GENDERED:
                third_person += narrated(mention)
            elif word in FIRST_SINGULAR and mention.stop - mention.first == 1 and narrated(mention):
                own.setdefault(index, []).append(mention)
            elif introduced is None and identities[mention.row] is not None:
                before = words[max(mention.first - 3, 0) : mention.first]
                opening = "".join([f" {word.lower}" for word in before])
                if opening.endswith(_INTRODUCTIONS) and narrated(mention):
                    introduced = index
    count = sum(map(len, own.values()))
    if not own or count < _LEAST_FIRST_PERSON_SHARE * (count + third_person):
        return chains
    chains, narrator, has_name = list(chains), [], False
    if introduced is not None:
        own.pop(introduced, None)
        narrator, chains[introduced], has_name = list(chains[introduced]), [], True
    for index in sorted(own, key=lambda index: -len(own[index])):
        rows = {mention.row for mention in own[index]}
        rest = [mention for mention in chains[index] if mention.row not in rows]
        # The sentences in which the narration has this chain act in the third person.
        acting = {
            words[mention.head].sentence
            for mention in rest
            if is_tag_subject(words, mention) and narrated(mention)
        }
        is_named = any(identities[mention.row] is not None for mention in rest)
        if len(acting) <= 0.1 * len(rows) and not (is_named and has_name):
            narrator += chains[index]
            chains[index], has_name = [], has_name or is_named
            continue
        # In "I am cold, said the fox", the marks are missing and the "I" is the fox's.
        for mention in own[index]:
            (rest if words[mention.head].sentence in acting else narrator).append(mention)
        chains[index] = rest
    return [chain for chain in (*chains, narrator) if chain]
