"""CoNLL-U, with chains in CorefUD's `Entity=` marks and animacy beside them in MISC."""

from collections.abc import Iterator, Sequence

from chainanimacy.analysis import Analysis
from chainanimacy.document import Word
from chainanimacy.readers import corefud
from chainanimacy.writers.conllu_marks import Marking
from chainanimacy.writers.conllu_rows import rows_of, sentences


def to_conllu(analysis: Analysis, number: int = 1) -> str:
    """One document, ending in a blank line. A text with no words gives nothing.

    `number` is its place in a file of several, where ids must not repeat.
    """
    rows, text = rows_of(analysis), analysis.text
    if not rows:
        return ""
    prefix = f"d{number}." if number > 1 else ""
    marking = Marking(rows, analysis.chains, f"{prefix}e")
    name = " ".join(analysis.source.splitlines())
    lines = [
        f"# newdoc id = {name}" if name else "# newdoc",
        f"# global.Entity = {'-'.join(corefud.USUAL_FIELDS)}",
        f"# {corefud.VERSION_KEY} = {corefud.VERSION}",
    ]
    for count, sentence in enumerate(sentences(rows), 1):
        start, end = rows[sentence[0]].start, rows[sentence[-1]].end
        if count == 1 or text.count("\n", rows[sentence[0] - 1].end, start) > 1:
            lines.append("# newpar")
        lines += [f"# sent_id = {prefix}s{count}", f"# text = {' '.join(text[start:end].split())}"]
        lines += [*_sentence_lines(analysis, rows, sentence, marking), ""]
    return "\n".join(lines) + "\n"


def _sentence_lines(
    analysis: Analysis, rows: Sequence[Word], sentence: range, marking: Marking
) -> Iterator[str]:
    for number, index in enumerate(sentence, 1):
        for count, marks in enumerate(marking.empty_nodes.get(index, ()), 1):
            yield "\t".join([f"{number - 1}.{count}", *"_" * 8, "|".join(marks.misc())])
        row, parse = rows[index], ["_"] * 5
        if analysis.words:
            head = row.head - sentence[0] + 1 if row.head in sentence else 0
            parse = [row.tag, row.fine_tag or "_", "_", str(head), row.relation]
        misc = marking.words[index].misc() if index in marking.words else []
        misc += _spaces(analysis.text, rows, index)
        form = analysis.text[row.start : row.end]
        yield "\t".join([str(number), form, "_", *parse, "_", "|".join(misc) or "_"])


def _spaces(text: str, rows: Sequence[Word], index: int) -> Iterator[str]:
    """All white space is recorded, so that offsets hold in the text that is read back."""
    is_last = index == len(rows) - 1
    after = text[rows[index].end : None if is_last else rows[index + 1].start]
    if not after:
        yield "SpaceAfter=No"
    elif after != " " or is_last:
        yield f"SpacesAfter={corefud.escape_spaces(after)}"
    if index == 0 and rows[0].start:
        yield f"SpacesBefore={corefud.escape_spaces(text[: rows[0].start])}"
