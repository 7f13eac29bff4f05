"""Finds the chain that a user means by a name."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from chainanimacy.characters.naming import chain_name, proper_name
from chainanimacy.document import Document, Mention, Word
from chainanimacy.names.descriptions import describe
from chainanimacy.prose.tokens import plain_form

_ARTICLE = re.compile(r"^(?:the|an?) ")


class Reference(NamedTuple):
    """A name, and the offset of a mention where the name alone would be ambiguous."""

    name: str
    at: int | None = None


def name_key(name: str) -> str:
    """A name without its case, article, full stops or style of apostrophe."""
    return _ARTICLE.sub("", " ".join(map(plain_form, name.lower().replace(".", " ").split())))


def _keys(words: Sequence[Word], mention: Mention) -> set[str]:
    if name := proper_name(words, mention):
        return {name_key(name)}
    description = describe(words, mention)
    shorter = description._replace(adjectives="")
    return {name_key(form) for form in {str(description), str(shorter), description.noun}}


def calls(words: Sequence[Word], mention: Mention, name: str) -> bool:
    """Whether a mention uses a name or a description."""
    return name_key(name) in _keys(words, mention)


class Lookup:
    """An index of a document's chains by all that they are called."""

    def __init__(self, document: Document) -> None:
        self._chains = document.chains or []
        self._named: dict[str, list[int]] = defaultdict(list)
        self._uses: dict[str, Counter[int]] = defaultdict(Counter)
        self._starting: dict[int, list[int]] = defaultdict(list)
        for index, chain in enumerate(self._chains):
            self._named[name_key(chain_name(document, chain))].append(index)
            for mention in chain:
                self._starting[mention.start].append(index)
                if document.words[mention.head].tag != "PRON":
                    for key in _keys(document.words, mention):
                        self._uses[key][index] += 1

    def find(self, reference: Reference) -> int | None:
        """The longest chain of that name, or else the one that is most often called so."""
        key = name_key(reference.name)
        named = sorted(self._named.get(key, ()), key=lambda index: -len(self._chains[index]))
        found = named + [index for index, _ in self._uses.get(key, Counter()).most_common()]
        if reference.at is not None:
            here = self._starting.get(reference.at, [])
            found = [index for index in found if index in here] if key else here
        return found[0] if found else None
