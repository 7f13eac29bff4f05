"""Carries out what a user's cast file asks for."""

import warnings
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from chainanimacy.analysis import Chain
from chainanimacy.characters.lookup import Lookup, Reference, calls
from chainanimacy.document import Document, Mention, Quotation
from chainanimacy.errors import ChainAnimacyWarning
from chainanimacy.lexicon.pronouns import PERSONAL
from chainanimacy.names.splitting import split_chain

REASON = "cast-file"


class Entry(NamedTuple):
    """What the user says of one character."""

    who: Reference
    rename: str = ""
    merge: tuple[Reference, ...] = ()
    split: tuple[str, ...] = ()
    remove: bool = False


@dataclass(frozen=True, slots=True)
class CastEdits:
    """A cast file's entries. Splits come first, so that what is split off can be merged."""

    source: str
    entries: tuple[Entry, ...]

    def regroup(self, document: Document) -> Document:
        """A copy of the document, with its chains split and merged."""
        if any(entry.split for entry in self.entries):
            document = self._split(document)
        if any(entry.merge for entry in self.entries):
            document = self._merge(document)
        return document

    def overrule(self, document: Document, chains: Sequence[Chain]) -> dict[int, bool]:
        """Rename and relabel chains in place. Returns whether each listed one is in the cast."""
        lookup = Lookup(document)
        wanted: dict[int, bool] = {}
        for entry in self.entries:
            # A merge may have changed the chain's name, but it then answers to what it took in.
            found = map(lookup.find, (entry.who, *entry.merge))
            index = next((each for each in found if each is not None), None)
            if index is None:
                self._report(document, entry.who.name)
                continue
            # Two entries meet in one chain when the user has merged them.
            wanted[index] = wanted.get(index, True) and not entry.remove
            chain = chains[index]
            chain.name = entry.rename or chain.name
            if not (entry.remove or chain.animate):
                chain.animate, chain.score = True, 1.0
                for mention in chain.mentions:
                    mention.animate, mention.reason = True, REASON
        return wanted

    def _split(self, document: Document) -> Document:
        lookup, words = Lookup(document), document.words
        chains, quotations = list(document.chains or ()), document.quotations
        for entry in self.entries:
            if (index := lookup.find(entry.who)) is None:
                continue
            for name in entry.split:
                chain = sorted(chains[index], key=lambda mention: mention.start)
                labels = {
                    place: calls(words, mention, name)
                    for place, mention in enumerate(chain)
                    if words[mention.head].lower not in PERSONAL
                }
                if len(set(labels.values())) < 2:
                    self._report(document, name, f"nothing to split from {entry.who.name!r}")
                    continue
                parts = split_chain(words, chain, labels)
                chains[index] = parts[False]
                chains.append(parts[True])
                owners = {index: parts[False], len(chains) - 1: parts[True]}
                quotations = [_reassigned(said, index, owners) for said in quotations]
        return replace(document, chains=chains, quotations=quotations)

    def _merge(self, document: Document) -> Document:
        lookup, chains = Lookup(document), document.chains or []
        group = list(range(len(chains)))
        for entry in self.entries:
            index = lookup.find(entry.who)
            if index is None and entry.merge:
                self._report(document, entry.who.name)
            for reference in entry.merge:
                other = lookup.find(reference)
                if other is None:
                    self._report(document, reference.name or str(reference.at))
                elif index is not None:
                    kept, dropped = sorted((group[index], group[other]))
                    group = [kept if each == dropped else each for each in group]
        merged: dict[int, list[Mention]] = defaultdict(list)
        for kept, chain in zip(group, chains, strict=True):
            merged[kept] += chain
        for kept, count in Counter(group).items():
            if count > 1:
                merged[kept].sort(key=lambda mention: mention.row)
        places = {kept: place for place, kept in enumerate(merged)}
        moved: dict[int | None, int] = {old: places[kept] for old, kept in enumerate(group)}
        quotations = [
            replace(said, speaker=moved.get(said.speaker), addressee=moved.get(said.addressee))
            for said in document.quotations
        ]
        return replace(document, chains=list(merged.values()), quotations=quotations)

    def _report(self, document: Document, name: str, problem: str = "nothing") -> None:
        story = document.source or "the story"
        message = f"{self.source}: {name!r} matches {problem} in {story}; check its spelling"
        warnings.warn(message, ChainAnimacyWarning, stacklevel=2)


def _reassigned(said: Quotation, old: int, owners: dict[int, list[Mention]]) -> Quotation:
    """A quotation of a chain that was split goes to the part that is mentioned nearest to it."""
    if old not in (said.speaker, said.addressee):
        return said

    def distance(owner: int) -> int:
        mentions = owners[owner]
        after = bisect_left(mentions, said.start, key=lambda mention: mention.start)
        around = mentions[max(after - 1, 0) : after + 1]
        return min(max(said.start - m.end, m.start - said.end) for m in around)

    nearest = min(owners, key=distance)
    if said.speaker == old:
        return replace(said, speaker=nearest)
    return replace(said, addressee=nearest)
