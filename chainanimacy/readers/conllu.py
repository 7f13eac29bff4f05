"""Reads CoNLL-U, with chains in CorefUD's `Entity=` marks.

Rows are split here, since the `conllu` library does not say on which line a fault lies.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from chainanimacy.document import ROOT, Document, Word
from chainanimacy.readers import corefud
from chainanimacy.readers.brackets import Brackets, ConlluDocument, MalformedLine

_ANY_MARK = re.compile(r"[\t|]Entity=")
_RANGE = re.compile(r"(\d{1,9})-(\d{1,9})")
_EMPTY_NODE = re.compile(r"\d+\.\d+")


@dataclass
class _Builder:
    """One document, as its rows arrive."""

    name: str
    brackets: Brackets = field(default_factory=Brackets)
    words: list[Word] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    length: int = 0
    gap: str = ""  # what follows the last token
    gap_is_stated: bool = False
    is_ours: bool = False
    parsed: int = 0
    sentence: int = 0
    lines: list[int] = field(default_factory=list)  # of the words of this sentence
    covered: int = 0  # the number of the last word of the last token
    cursor: int = 0  # where the next word of that token starts

    def new_paragraph(self) -> None:
        if self.parts and "\n" not in self.gap:
            self.gap = "\n\n"

    def add_row(self, row: str, fields: Sequence[str], line: int) -> None:
        columns = row.split("\t")
        if len(columns) != 10:
            raise MalformedLine(f"expected 10 columns with tabs between, but found {len(columns)}")
        number, form, count, first = columns[0], columns[1], len(self.lines) + 1, len(self.words)
        misc = {}
        if "=" in columns[9]:
            misc = dict(item.partition("=")[::2] for item in columns[9].rstrip().split("|"))
        stop = first
        if number == str(count):
            if count > self.covered:
                self._add_token(form, misc, count)
            self._add_word(columns, line)
            stop += 1
        elif (span := _RANGE.fullmatch(number)) and self.covered < int(span[1]) == count:
            self._add_token(form, misc, max(int(span[2]), count))
            stop += self.covered - count + 1
        elif not _EMPTY_NODE.fullmatch(number):
            raise MalformedLine(f"expected word number {count}, but found {number[:20]!r}")
        if "Entity" in misc:
            corefud.read_marks(self.brackets, misc, fields, range(first, stop), line)

    def _add_token(self, form: str, misc: dict[str, str], last_word: int) -> None:
        if not form.strip():
            raise MalformedLine("the FORM column is empty")
        if "SpacesBefore" in misc:
            self.gap += corefud.unescape_spaces(misc["SpacesBefore"])
        self.parts += (self.gap, form)
        self.cursor = self.length + len(self.gap)
        self.length, self.covered = self.cursor + len(form), last_word
        self.gap_is_stated = "SpacesAfter" in misc
        if self.gap_is_stated:
            self.gap = corefud.unescape_spaces(misc["SpacesAfter"])
        else:
            self.gap = "" if misc.get("SpaceAfter") == "No" else " "

    def _add_word(self, columns: list[str], line: int) -> None:
        _, form, _, tag, fine_tag, _, governor, relation, _, _ = columns
        if governor != "_" and not (governor.isdecimal() and len(governor) < 10):
            raise MalformedLine(f"HEAD should be a word's number, but is {governor[:20]!r}")
        base, start = len(self.words) - len(self.lines), self.cursor
        head = ROOT if governor in ("0", "_") else base + int(governor) - 1
        self.parsed += governor != "_" and tag != "_"
        self.lines.append(line)
        is_last = len(self.lines) == self.covered
        self.cursor = self.length if is_last else min(start + len(form), self.length)
        tags = "X" if tag == "_" else tag, "" if fine_tag == "_" else fine_tag
        self.words.append(
            Word(start, self.cursor, form, form.lower(), *tags, head, relation, self.sentence)
        )

    def end_sentence(self) -> None:
        if self.covered > len(self.lines):
            raise MalformedLine(f"the sentence ends before word {self.covered} of its last token")
        if self.lines:
            _check_tree(self.words, self.lines)
            self.sentence, self.lines, self.covered = self.sentence + 1, [], 0

    def finish(self, marked: bool) -> ConlluDocument:
        self.end_sentence()
        if self.brackets.chains and not self.words:
            raise MalformedLine("the document has mentions, but no words")
        if self.is_ours:
            # The writer numbers chains in the result's order, which need not be the text's.
            ordered = sorted(self.brackets.chains, key=lambda chain: (len(chain), chain))
            self.brackets.chains = {chain: self.brackets.chains[chain] for chain in ordered}
        text = "".join(self.parts) + self.gap * self.gap_is_stated
        parse = self.words if 2 * self.parsed > len(self.words) else []
        spans = [(word.start, word.end) for word in self.words]
        return self.brackets.finish(Document(text, self.name, words=parse), spans, marked)


def _check_tree(words: Sequence[Word], lines: Sequence[int]) -> None:
    """Each word of the last sentence must lead to a root, or later stages would not end."""
    base = len(words) - len(lines)
    reached_from: dict[int, int] = {}
    for start in range(base, len(words)):
        index = start
        while index != ROOT and index not in reached_from:
            reached_from[index], line, index = start, lines[index - base], words[index].head
            if index != ROOT and not base <= index < len(words):
                raise MalformedLine("HEAD is not a word of this sentence", line)
            if reached_from.get(index) == start:
                raise MalformedLine("the HEAD column forms a cycle", line)


def read_conllu(text: str, source: str) -> Iterator[ConlluDocument]:
    """Each document of a CoNLL-U file, named by its `newdoc id` where it has one."""
    marked = bool(_ANY_MARK.search(text))
    builder, count, line = _Builder(source), 1, 0
    fields: Sequence[str] = corefud.USUAL_FIELDS
    try:
        for line, row in enumerate(text.split("\n"), 1):
            if not row or row.isspace():
                builder.end_sentence()
                continue
            if row[0] != "#":
                builder.add_row(row, fields, line)
                continue
            key, _, value = (part.strip() for part in row[1:].partition("="))
            if key in ("newdoc", "newdoc id"):
                if builder.words:
                    yield builder.finish(marked)
                    builder, count = _Builder(source), count + 1
                builder.name = value or (f"{source}#{count}" if count > 1 else source)
            elif key in ("newpar", "newpar id"):
                builder.new_paragraph()
            elif key == "global.Entity":
                fields = value.split("-")
            elif key == corefud.VERSION_KEY:
                if value != str(corefud.VERSION):
                    raise MalformedLine(f"format {value} is unknown; upgrade chainanimacy")
                builder.is_ours = True
        yield builder.finish(marked)
    except MalformedLine as fault:
        raise fault.located(source, line) from None
