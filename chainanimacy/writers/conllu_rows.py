"""Lays a result's whole text out as CoNLL-U's tokens and sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby

from chainanimacy.analysis import Analysis
from chainanimacy.document import ROOT, Span, Word
from chainanimacy.prose.layout import blocks
from chainanimacy.prose.tokens import tokenise

_RUN = re.compile(r"\S+")
_SENTENCE_END = re.compile(r"[.!?][\"'”’)_*]*\s+[\"'“‘(_*]*\Z")
_UNATTACHED = -2


def rows_of(analysis: Analysis) -> list[Word]:
    """Words that do not overlap, and that hold all the text but its white space.

    What the parse leaves out, such as a heading or a mark of emphasis, gets rows too.
    """
    text, words = analysis.text, analysis.words or _unparsed_words(analysis)
    rows: list[Word] = []
    row_of: list[int] = []
    covered = 0
    for word in words:
        own = _runs(text, max(word.start, covered), word.end)
        if own:
            rows += map(_filler, _runs(text, covered, own[0][0]))
            row_of.append(len(rows))
            rows += [replace(word, start=own[0][0], end=own[0][1]), *map(_filler, own[1:])]
            covered = own[-1][1]
        else:
            row_of.append(max(len(rows) - 1, 0))  # a word of a multi-word token, with no text
    rows += map(_filler, _runs(text, covered, len(text)))
    for index, row in enumerate(rows):
        # A word whose head shares its row takes that head's place in the tree.
        while row.head >= 0 and row_of[row.head] == index:
            row.head, row.relation = words[row.head].head, words[row.head].relation
        row.head = row_of[row.head] if row.head >= 0 else row.head
    _place_fillers(text, rows)
    return rows


def _runs(text: str, start: int, end: int) -> list[Span]:
    return [run.span() for run in _RUN.finditer(text, start, end)]


def _filler(span: Span) -> Word:
    return Word(*span, "", "", "X", "", _UNATTACHED, "dep", _UNATTACHED)


def _place_fillers(text: str, rows: Sequence[Word]) -> None:
    """A filler joins the sentence that it lies in or touches. Other lines are sentences."""
    sentence = max((row.sentence for row in rows), default=0) + 1
    for index, row in enumerate(rows):
        if row.sentence != _UNATTACHED:
            continue
        stop = next((i for i in range(index, len(rows)) if rows[i].head != _UNATTACHED), len(rows))
        before, after = rows[index - 1] if index else None, rows[stop] if stop < len(rows) else None
        for place in range(index, stop):
            filler = rows[place]
            gap = text[rows[place - 1].end : filler.start] if place else "\n"
            if not gap or (before and after and before.sentence == after.sentence):
                filler.sentence = rows[place - 1].sentence
            elif after and filler.end == after.start:
                filler.sentence = after.sentence
            else:
                filler.sentence = sentence = sentence + ("\n" in gap or place == index)
    for indices in sentences(rows):
        root = next((i for i in indices if rows[i].head == ROOT), indices[0])
        for index in indices:
            if index == root:
                rows[index].head, rows[index].relation = ROOT, "root"
            elif rows[index].head == _UNATTACHED:
                rows[index].head = root


def sentences(rows: Sequence[Word]) -> Iterator[range]:
    """Each sentence's rows."""
    first = 0
    for _, own in groupby(rows, lambda row: row.sentence):
        yield range(first, first := first + len(list(own)))


def _unparsed_words(analysis: Analysis) -> list[Word]:
    """Tokens for a result that was loaded without its parse. No sentence ends in a mention."""
    text = analysis.text
    tokens = tokenise(text, blocks(text))
    changes = [0] * (len(text) + 2)
    for chain in analysis.chains:
        for mention in chain.mentions:
            changes[min(mention.start + 1, mention.end)] += 1
            changes[mention.end] -= 1
    inside, paragraphs = list(accumulate(changes)), set(tokens.paragraph_starts)
    words, sentence = [], 0
    for index, (start, end) in enumerate(zip(tokens.starts, tokens.ends, strict=True)):
        if index and not inside[start] and tokens.ends[index - 1] < start:
            follows_stop = _SENTENCE_END.search(text, max(tokens.ends[index - 1] - 3, 0), start)
            is_title = text[start - 2] == "." and len(tokens.forms[index - 1]) > 1
            opens = follows_stop and not is_title and not text[start].islower()
            sentence += bool(opens or index in paragraphs)
        words.append(Word(start, end, "", "", "", "", ROOT, "", sentence))
    return words
