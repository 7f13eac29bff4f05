"""Reads Markdown as the page that it stands for."""

import re

from markdown_it import MarkdownIt

from chainanimacy.readers.html import read_html
from chainanimacy.readers.markup import Transcript

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n[\w-]+:.*?\n(?:---|\.\.\.)[ \t]*$", re.S | re.M)


def read_markdown(text: str, source: str) -> Transcript:
    """The story, without marks, link targets or YAML front matter."""
    # In a story, an indented paragraph is not code, and a line end may be the end of a paragraph.
    parser = MarkdownIt("commonmark", {"breaks": True}).enable("table").disable("code")
    return read_html(parser.render(_FRONT_MATTER.sub("", text)), source)
