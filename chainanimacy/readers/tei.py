"""Reads TEI XML: the text as it was meant to be read, without the header or the editor's notes."""

from collections.abc import Iterator

from chainanimacy.errors import InputError
from chainanimacy.readers.markup import Display, Element, Transcript, name_of, parse_xml

_ROOTS = ("TEI", "TEI.2")
_DISPLAYS = {
    **dict.fromkeys(
        "teiHeader facsimile standOff sourceDoc titlePage castList note fw figure del rdg gap index"
        " trailer byline speaker listBibl".split(),
        Display.HIDDEN,
    ),
    **dict.fromkeys(
        "text front body back p ab lg sp stage item row opener closer salute signed dateline"
        " epigraph argument label head".split(),
        Display.BLOCK,
    ),
    **dict.fromkeys(["q", "said"], Display.QUOTED),
    **dict.fromkeys(["l", "cell"], Display.LINE),
}
_SUPERSEDED = ("sic", "orig", "abbr")
_APPARATUS = ("contents", "toc", "titlepage", "notes", "index", "colophon", "imprint")
_CHAPTERS = ("chapter", "story", "tale")


def read_tei(text: str, source: str) -> Iterator[Transcript]:
    """Each text in a TEI document or corpus."""
    root = parse_xml(text.lstrip().encode(errors="replace"), source, "utf-8")
    works = [root] if name_of(root) in _ROOTS else list(root.iter(*(f"{{*}}{n}" for n in _ROOTS)))
    if not works:
        raise InputError(
            f"{source}: is <{name_of(root)}> XML, not TEI; save the story as plain text"
        )
    for work in works:
        _join_broken_words(work)
        transcript = Transcript()
        transcript.add(work, _style)
        yield transcript


def _join_broken_words(work: Element) -> None:
    for mark in work.iterfind(".//*[@break='no']"):
        previous, parent = mark.getprevious(), mark.getparent()
        if previous is not None:
            previous.tail = (previous.tail or "").rstrip().removesuffix("-")
        elif parent is not None:
            parent.text = (parent.text or "").rstrip().removesuffix("-")
        mark.tail = (mark.tail or "").lstrip()


def _style(element: Element) -> Display | str:
    name, parent = name_of(element), element.getparent()
    inside = "" if parent is None else name_of(parent)
    if name.startswith("div"):
        kind = element.get("type", "").lower()
        if kind in _APPARATUS:
            return Display.HIDDEN
        return Display.CHAPTER if kind in _CHAPTERS else Display.BLOCK
    if name == "head" and inside.startswith(("div", "body")):
        return Display.HEADING
    if name in _SUPERSEDED and inside == "choice":
        return Display.HIDDEN
    if name == "lb" and element.get("break") != "no":
        return " "
    return _DISPLAYS.get(name, Display.INLINE)
