"""The report: one file that works offline. The page draws itself from the result's own JSON."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from chainanimacy.analysis import Analysis
from chainanimacy.prose.layout import find_layout
from chainanimacy.writers.jsonl import to_json

if TYPE_CHECKING:
    from jinja2 import Environment

# Each reason in plain words: for an animate mention, then for an inanimate one.
EXPLANATIONS = {
    "gendered-pronoun": ["It is a form of “he” or “she”."] * 2,
    "semantic-subject": ["It is the one who acts, speaks or thinks in this sentence."] * 2,
    "proper-noun": ["It is a name, and was taken for someone’s own."] * 2,
    "wordnet": [
        "The dictionary (WordNet) lists this noun as a living being.",
        "The dictionary (WordNet) lists this noun as something that is not alive.",
    ],
    "svm": [
        "No rule applied. From how it is used here, the trained classifier judged it alive.",
        "No rule applied. From how it is used here, the trained classifier judged it not alive.",
    ],
    "cast-file": ["Your cast file added this character."] * 2,
    "user": ["A reader corrected this label."] * 2,
}


def to_html(analyses: Sequence[Analysis]) -> str:
    """The report of one or several stories."""
    stories = [
        {
            "analysis": analysis,
            # A Windows path splits at either kind of slash, wherever the result was made.
            "title": PureWindowsPath(analysis.source).name or "Story",
            # "<" occurs only inside strings, where its escape cannot close the script element.
            "result": to_json(analysis).replace("<", "\\u003c"),
            "blocks": list(_blocks(analysis)),
        }
        for analysis in analyses
    ]
    page = _templates().get_template("page.html")
    return page.render(stories=stories, explanations=EXPLANATIONS)


def to_notebook_html(analysis: Analysis) -> str:
    """The same report in a frame, which keeps its styles and keys apart from the notebook's."""
    return _templates().get_template("notebook.html").render(page=to_html([analysis]))


def _blocks(analysis: Analysis) -> Iterator[tuple[int, int, str]]:
    """The whole text in order, as headings, paragraphs, and the matter that is neither."""
    text, position = analysis.text, 0
    known = [(*span, "paragraph") for span in find_layout(text, analysis.chapters).paragraphs]
    known += [(chapter.start, chapter.body, "heading") for chapter in analysis.chapters]
    for start, end, kind in [*sorted(known), (len(text), len(text), "end")]:
        if text[position:start].strip():
            yield position, start, "matter"
        if end > (start := max(start, position)):
            yield start, end, kind
        position = max(start, end)


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(Path(__file__).parent / "report")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
