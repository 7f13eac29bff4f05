"""Finds a book inside Project Gutenberg's header and licence."""

import re

from chainanimacy.document import Span

# A long title wraps, so the closing stars may be on a later line.
_HEADER_END = re.compile(
    r"\*\*\* ?START OF\s(?:TH(?:E|IS)\s)?(?:COPYRIGHTED\s)?PROJECT\sGUTENBERG"
    r"(?:[^*]{0,300}\*+|.*)|\*END\*? ?THE SMALL PRINT.*"
)
_LICENCE_START = re.compile(
    r"\n[^\S\n]*+(?:\*\*\* ?)?End of\s(?:th(?:e|is)\s)?(?:copyrighted\s)?Project\sGutenberg", re.I
)


def inside_frame(text: str) -> Span:
    """The stretch between the header and the licence, or the whole of a text that has neither."""
    licence = _LICENCE_START.search(text)
    end = licence.start() if licence else len(text)
    header = _HEADER_END.search(text, 0, end)
    return header.end() if header else 0, end
