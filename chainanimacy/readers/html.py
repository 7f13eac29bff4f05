"""Reads a web page's story, without its scripts and navigation."""

import re
from itertools import islice

from lxml import etree

from chainanimacy.errors import InputError
from chainanimacy.readers.markup import Display, Element, Transcript

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_DISPLAYS = {
    **dict.fromkeys(
        "head title script style template noscript nav aside footer menu dialog button select"
        " textarea label svg math iframe object audio video canvas figcaption rt rp del".split(),
        Display.HIDDEN,
    ),
    **dict.fromkeys(
        "body main article section header hgroup div p blockquote address center figure form hr"
        " ul ol li dl dt dd table caption tr td th details summary".split(),
        Display.BLOCK,
    ),
    **dict.fromkeys(_HEADINGS, Display.HEADING),
    "br": Display.LINE,
    "pre": Display.PREFORMATTED,
    "q": Display.QUOTED,
}
# Classes, ARIA roles and EPUB types of what is not story.
_APPARATUS = frozenset(
    "nav navbar navigation menu breadcrumb breadcrumbs banner contentinfo complementary toc"
    " landmarks pagenum pageno pagebreak noteref fnanchor footnote footnotes endnotes caption"
    " pg-boilerplate titlepage halftitlepage copyright-page imprint colophon".split()
)
_INVISIBLE = re.compile(r"display\s*:\s*none", re.I)
# Browsers show what follows these tags, but the parser would leave it out of the tree.
_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.I)


def read_html(text: str, source: str) -> Transcript:
    """The story on a page."""
    transcript = Transcript()
    transcript.add(parse_page(text, source), html_style)
    return transcript


def parse_page(text: str, source: str) -> Element:
    """The part of a page that holds its content."""
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(_PAGE_END.sub("", text).encode(errors="replace") or b" ", parser)
    if parser.error_log.filter_from_fatals():
        raise InputError(f"{source}: its HTML is nested too deeply; save the story as plain text")
    if root is None:
        return etree.Element("html")
    main = root.findall(".//main")
    return main[0] if len(main) == 1 else root


def html_style(element: Element) -> Display | str:
    """How an element shows."""
    if element.tag == "img":
        # A decorated initial is a picture of its letter.
        letter = element.get("alt", "")
        return letter if len(letter) == 1 and letter.isupper() else Display.HIDDEN
    if _is_apparatus(element) or _is_only_links(element):
        return Display.HIDDEN
    return _DISPLAYS.get(element.tag, Display.INLINE)


def _is_apparatus(element: Element) -> bool:
    if [above.tag for above in islice(element.iterancestors(), 2)] == ["header", "body"]:
        return element.tag not in (*_HEADINGS, "hgroup")
    if not element.attrib or element.tag in ("html", "main"):
        return False
    keys = ("role", "epub:type") if element.tag == "body" else ("role", "epub:type", "class")
    labels = " ".join(element.get(key, "") for key in keys).lower().split()
    return (
        "hidden" in element.attrib
        or bool(_INVISIBLE.search(element.get("style", "")))
        or any(label.removeprefix("doc-") in _APPARATUS for label in labels)
    )


def _is_only_links(element: Element) -> bool:
    """A line such as "Previous | Next", or an entry in a table of contents."""
    if element.tag not in ("p", "li", "td", "div") or not len(element):
        return False
    if not all(child.tag == "a" and "href" in child.attrib for child in element):
        return False
    between = "".join([element.text or "", *(child.tail or "" for child in element)])
    return not re.search(r"[\w.!?]", between)
