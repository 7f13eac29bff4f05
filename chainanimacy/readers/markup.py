"""What the readers of marked-up files share: safe XML, and setting a tree's text as prose."""

import re
from collections.abc import Callable
from enum import Enum, auto

from lxml import etree

from chainanimacy.document import Chapter
from chainanimacy.errors import InputError
from chainanimacy.prose.headings import LONGEST_HEADING, wording

Element = etree._Element

_SPACE = re.compile(r"[ \t\r\n]+")
_PADDED_BREAK = re.compile(r" ?\n ?")
_QUOTATION_MARKS = tuple("\"'“‘«—")


class Display(Enum):
    """How an element shows in the story."""

    HIDDEN = auto()
    INLINE = auto()
    QUOTED = auto()  # speech whose marks the markup implies
    LINE = auto()
    BLOCK = auto()
    PREFORMATTED = auto()
    HEADING = auto()
    CHAPTER = auto()  # begins a chapter, with or without a heading


# An element's display, or the characters that it stands for.
Style = Callable[[Element], Display | str]
_BLOCKS = (Display.BLOCK, Display.PREFORMATTED, Display.HEADING, Display.CHAPTER)


def parse_xml(data: bytes, source: str, encoding: str | None = None) -> Element:
    """Parse without loading a DTD or an external entity."""
    parser = etree.XMLParser(
        encoding=encoding,
        resolve_entities="internal",  # type: ignore[arg-type]  # the stubs predate lxml 5
        remove_comments=True,
        remove_pis=True,
    )
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        cause = " ".join(str(error.msg).split())
        raise InputError(
            f"{source}: is not well-formed, self-contained XML ({cause}); mend it there"
        ) from None


def name_of(element: Element) -> str:
    """An element's name, without its namespace."""
    return str(element.tag).rpartition("}")[2]


class Transcript:
    """The text of some trees in reading order, with a blank line between paragraphs."""

    def __init__(self) -> None:
        self.chapters: list[Chapter] = []
        self._paragraphs: list[str] = []
        self._length = 0
        self._pending: list[str] = []
        self._opens_chapter = False

    def text(self) -> str:
        """All that has been added."""
        return "\n\n".join(self._paragraphs)

    def begin_chapter(self) -> None:
        """Let the next paragraph begin a chapter."""
        self._opens_chapter = True

    def add(self, root: Element, style: Style) -> None:
        """Add the text under an element."""
        walk = etree.iterwalk(root, events=("start", "end"))
        displays: list[Display | str] = []
        headings = preformatted = 0
        for event, element in walk:
            starts = event == "start"
            display = style(element) if starts else displays.pop()
            if display is Display.QUOTED and starts and _has_marks(element):
                display = Display.INLINE
            if starts:
                displays.append(display)
            if display in _BLOCKS and headings - (display is Display.HEADING and not starts) > 0:
                self._pending.append(" ")
            elif display in _BLOCKS:
                self._end_paragraph(is_heading=headings > 0)
            elif display is Display.QUOTED:
                self._pending.append("“" if starts else "”")
            elif display is Display.LINE and not starts:
                self._pending.append("\n")
            step = 1 if starts else -1
            headings += step * (display is Display.HEADING)
            preformatted += step * (display is Display.PREFORMATTED)
            self._opens_chapter |= starts and display is Display.CHAPTER
            if starts and (display is Display.HIDDEN or isinstance(display, str)):
                self._pending.append(display if isinstance(display, str) else "")
                walk.skip_subtree()
            elif written := element.text if starts else displays and element.tail:
                self._pending.append(written if preformatted else _SPACE.sub(" ", written))
        self._end_paragraph(is_heading=False)

    def _end_paragraph(self, is_heading: bool) -> None:
        written = re.sub(" +", " ", "".join(self._pending).replace("\r", ""))
        self._pending.clear()
        if not (paragraph := _PADDED_BREAK.sub("\n", written).strip()):
            return
        start, end = self._length, self._length + len(paragraph)
        if is_heading and len(paragraph) <= LONGEST_HEADING:
            self.chapters.append(Chapter(start, end, wording(paragraph)))
        elif self._opens_chapter:
            self.chapters.append(Chapter(start, start, ""))
        self._paragraphs.append(paragraph)
        self._length, self._opens_chapter = end + 2, False


def _has_marks(speech: Element) -> bool:
    """Whether the marks were typed, inside the element or just before it."""
    previous, parent = speech.getprevious(), speech.getparent()
    opening = None if parent is None else parent.text
    before = (opening if previous is None else previous.tail) or ""
    inside = next((str(text) for text in speech.itertext() if text.strip()), "")
    return inside.lstrip().startswith(_QUOTATION_MARKS) or before.endswith(tuple("\"'“‘«"))
