"""Reads CoNLL-U, with chains in CorefUD's `Entity=` marks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import conllu

from chainanimacy.document import ROOT, Document, Mention, Word

_BRACKET = re.compile(r"\(([^()]+)(\)?)|([^()]+)\)")


@dataclass
class ConlluDocument:
    """A document, and the entity type that the file gives each chain."""

    document: Document
    types: list[str]


@dataclass
class _Builder:
    name: str
    text: str = ""
    words: list[Word] = field(default_factory=list)
    chains: dict[str, list[Mention]] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)
    opened: dict[str, list[Mention]] = field(default_factory=dict)
    sentences: int = 0

    def add(self, sentence: conllu.TokenList) -> None:
        if self.text and any(key.split()[0] == "newpar" for key in sentence.metadata):
            self.text = self.text.rstrip(" ") + "\n\n"
        base, covered, cursor, limit = len(self.words), 0, 0, 0
        for token in sentence:
            number = token["id"]
            is_range = isinstance(number, tuple) and number[1] == "-"
            if is_range or (isinstance(number, int) and number > covered):
                covered = number[2] if is_range else number
                cursor = len(self.text)
                limit = cursor + len(token["form"])
                spaced = (token["misc"] or {}).get("SpaceAfter") != "No"
                self.text += token["form"] + " " * spaced
            if isinstance(number, int):
                end = limit if number == covered else min(cursor + len(token["form"]), limit)
                self._add_word(token, cursor, end, base)
                self._add_marks(token, cursor, end)
                cursor = end
            elif not is_range:
                self._add_marks(token, cursor, cursor)
        self.sentences += 1

    def _add_word(self, token: dict[str, Any], start: int, end: int, base: int) -> None:
        form, head = token["form"], base + token["head"] - 1 if token["head"] else ROOT
        tags = token["upos"], token["xpos"] or ""
        self.words.append(
            Word(start, end, form, form.lower(), *tags, head, token["deprel"], self.sentences)
        )

    def _add_marks(self, token: dict[str, Any], start: int, end: int) -> None:
        for opening, closed, closing in _BRACKET.findall((token["misc"] or {}).get("Entity", "")):
            entity, _, fields = opening.partition("-")
            if opening:
                mention = Mention(start, end)
                self.chains.setdefault(entity, []).append(mention)
                self.types.setdefault(entity, fields.partition("-")[0])
                if not closed:
                    self.opened.setdefault(entity, []).append(mention)
            else:
                self.opened[closing].pop().end = end

    def finish(self) -> ConlluDocument:
        document = Document(self.text.rstrip(), self.name, list(self.chains.values()), self.words)
        return ConlluDocument(document, list(self.types.values()))


def read_conllu(text: str, source: str) -> Iterator[ConlluDocument]:
    """Each document of a CoNLL-U file."""
    builder = None
    for sentence in conllu.parse(text):
        if builder is None or "newdoc id" in sentence.metadata:
            if builder:
                yield builder.finish()
            builder = _Builder(sentence.metadata.get("newdoc id", source))
        builder.add(sentence)
    if builder:
        yield builder.finish()
