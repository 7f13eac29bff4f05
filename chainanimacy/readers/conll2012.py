"""Reads CoNLL-2012: a word on each row, with the brackets of its chains in the last column."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chainanimacy.document import ROOT, Document, NamedEntity, Span, Word
from chainanimacy.readers.brackets import Brackets, ConlluDocument, MalformedLine
from chainanimacy.readers.constituents import Phrase, attach, universal_tag
from chainanimacy.readers.typesetting import typeset

_BEGIN = re.compile(r"#\s*begin document\s*(?:\((.*)\)|([^;]*))(?:;\s*part\s+0*(\d*))?")
_END = re.compile(r"#\s*end document")
_BRACKET = re.compile(r"\(([\w.]+)(\)?)|([\w.]+)\)|([^|])")
_ANY_MARK = re.compile(r"[\s|]\([\w.]+\)?\s*$|\w\)[ \t\r]*$", re.MULTILINE)
_TREE_BIT = re.compile(r"((?:\([^()*]+)*)\*(\)*)")
_FORM, _TAG, _TREE, _NAME = 3, 4, 5, 10
_BLANK = ("", "-", "_")


class _Row(NamedTuple):
    line: int
    columns: list[str]


def read_conll2012(text: str, source: str) -> Iterator[ConlluDocument]:
    """Each document of a file. Each part is a document, since it numbers its chains afresh."""
    marked, line = bool(_ANY_MARK.search(text)), 0
    name, brackets, count, any_read = source, Brackets(), 0, False
    sentences: list[list[_Row]] = [[]]
    try:
        for line, row in enumerate(text.split("\n"), 1):
            if not row.strip():
                sentences.append([])
            elif row[0] != "#":
                sentences[-1].append(_Row(line, _columns(row)))
                _read_marks(brackets, sentences[-1][-1], count)
                count += 1
            elif (begin := _BEGIN.match(row)) or _END.match(row):
                if count:
                    yield _finish(name, sentences, brackets, marked)
                    any_read = True
                name, brackets, count, sentences = source, Brackets(), 0, [[]]
                if begin:
                    name = (begin[1] or begin[2] or "").strip() or source
                    name += f"#{begin[3]}" if begin[3] else ""
        if count or not any_read:
            yield _finish(name, sentences, brackets, marked)
    except MalformedLine as fault:
        raise fault.located(source, line) from None


def _columns(row: str) -> list[str]:
    # LitBank leaves the last column empty, which only its tabs show.
    columns = [column.strip() for column in row.split("\t")] if "\t" in row else row.split()
    if len(columns) < 5 or not columns[_FORM]:
        raise MalformedLine(
            "expected at least 5 columns: document, part, word number, word and chains"
        )
    if not columns[2].isdecimal():
        raise MalformedLine(f"column 3 should be a word number, but is {columns[2][:20]!r}")
    # OntoNotes writes the full stop of speech as "/.".
    if columns[_FORM] in ("/.", "/?", "/-"):
        columns[_FORM] = columns[_FORM][1]
    return columns


def _read_marks(brackets: Brackets, row: _Row, index: int) -> None:
    if (marks := row.columns[-1]) not in _BLANK:
        for opening, closed, closing, stray in _BRACKET.findall(marks):
            if stray:
                raise MalformedLine(f"expected brackets such as (1|(2), but found {marks[:40]!r}")
            if opening:
                brackets.open(opening, index, row.line)
            if closed or closing:
                brackets.close(opening or closing, index + 1)


def _finish(
    name: str, sentences: Sequence[Sequence[_Row]], brackets: Brackets, marked: bool
) -> ConlluDocument:
    sentences = [rows for rows in sentences if rows]
    text, placed = typeset([row.columns[_FORM] for row in rows] for rows in sentences)
    spans = [span for sentence in placed for span in sentence]
    names = _named_entities([row for rows in sentences for row in rows], spans)
    document = Document(text, name, named_entities=names)
    if all(len(r[0].columns) > _TREE + 1 and r[0].columns[_TREE][:1] == "(" for r in sentences):
        for number, rows in enumerate(sentences):
            _add_parse(document, rows, placed[number], number)
    return brackets.finish(document, spans, marked)


def _named_entities(rows: Sequence[_Row], spans: Sequence[Span]) -> list[NamedEntity]:
    names, label, first = [], "", 0
    for row, (start, end) in zip(rows, spans, strict=True):
        mark = row.columns[_NAME] if len(row.columns) > _NAME + 1 else ""
        if mark.startswith("("):
            label, first = mark.strip("(*)"), start
        if label and mark.endswith(")"):
            names.append(NamedEntity(first, end, label))
            label = ""
    return names


def _add_parse(
    document: Document, rows: Sequence[_Row], spans: Sequence[Span], sentence: int
) -> None:
    words = document.words
    stack: list[tuple[str, list[Phrase]]] = [("", [])]
    for (line, columns), (start, end) in zip(rows, spans, strict=True):
        bit = _TREE_BIT.fullmatch(columns[_TREE]) if len(columns) > _TREE else None
        if not bit:
            raise MalformedLine("column 6 should be a piece of a parse, such as (NP*", line)
        stack += [(label, []) for label in bit[1].split("(")[1:]]
        stack[-1][1].append(Phrase(columns[_TAG] or "XX", len(words), len(words)))
        form, tags = document.text[start:end], (universal_tag(columns[_TAG]), columns[_TAG])
        words.append(Word(start, end, form, form.lower(), *tags, ROOT, "root", sentence))
        if len(bit[2]) >= len(stack):
            raise MalformedLine("the parse closes a phrase that was never opened", line)
        for _ in bit[2]:
            phrase = attach(words, *stack.pop())
            stack[-1][1].append(phrase)
    if len(stack) > 1:
        raise MalformedLine("the parse leaves a phrase open at the sentence's end", rows[-1].line)
