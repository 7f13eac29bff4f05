"""Reads a Word document's body, as it stands with its tracked changes accepted."""

import re
from functools import partial

from chainanimacy.readers.archive import Archive
from chainanimacy.readers.markup import Display, Element, Transcript, name_of

# Word on the web numbers the main part.
MAIN_PART = re.compile(r"word/document\d*\.xml")
_STYLES = "word/styles.xml"
_HEADING = re.compile(r"heading ?[1-9]|title|subtitle", re.I)
_APPARATUS = re.compile(r"toc ?(?:[1-9]|heading)|caption", re.I)
_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HIDDEN = frozenset("pPr rPr del moveFrom drawing pict object AlternateContent".split())


def read_docx(archive: Archive) -> Transcript:
    """The story, without page headers, comments, footnotes, text boxes or contents."""
    # A style's id is in the writer's language, but a built-in style's name is always English.
    styles = archive.xml(_STYLES).iterfind("{*}style") if _STYLES in archive.names else ()
    names = {_attribute(style, "styleId"): _value(style, "{*}name") for style in styles}
    body = archive.xml(min(filter(MAIN_PART.fullmatch, archive.names)))
    # Only <t> holds text. Anything between other elements is the XML's own indentation.
    for element in body.iter():
        element.tail = None
        if name_of(element) != "t":
            element.text = None
    transcript = Transcript()
    transcript.add(body, partial(_style, names))
    return transcript


def _style(names: dict[str, str], element: Element) -> Display | str:
    name = name_of(element)
    if name == "p":
        identifier = _value(element, "{*}pPr/{*}pStyle")
        style = names.get(identifier, identifier)
        if _APPARATUS.fullmatch(style):
            return Display.HIDDEN
        return Display.HEADING if _HEADING.fullmatch(style) else Display.BLOCK
    if name in _HIDDEN:
        return Display.HIDDEN
    return _CHARACTERS.get(name, Display.INLINE)


def _value(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else _attribute(found, "val")


def _attribute(element: Element, name: str) -> str:
    """An attribute is in its element's namespace, which differs in strict files."""
    return element.get(str(element.tag).removesuffix(name_of(element)) + name, "")
