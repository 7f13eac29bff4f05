"""Reads an e-book's pages in the order of its spine."""

import posixpath
from urllib.parse import unquote

from chainanimacy.errors import InputError
from chainanimacy.readers.archive import Archive
from chainanimacy.readers.decoding import decode
from chainanimacy.readers.html import html_style, parse_page
from chainanimacy.readers.markup import Transcript

CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"


def read_epub(archive: Archive) -> Transcript:
    """The story, without the cover, the navigation or pages outside the reading order."""
    names, source = _spine(archive), archive.source
    if _ENCRYPTION in archive.names:
        locked = archive.xml(_ENCRYPTION).iterfind(".//{*}CipherReference")
        if {unquote(reference.get("URI", "")) for reference in locked}.intersection(names):
            raise InputError(f"{source}: is locked with DRM; use a copy without it")
    pages = [parse_page(decode(data, source), source) for data in archive.read(names)]
    # A long chapter is often split over files, so they mark chapters only where nothing else does.
    has_headings = sum(bool(page.xpath(".//h1|.//h2|.//h3|.//h4")) for page in pages) > 1
    transcript = Transcript()
    for page in pages:
        if len(pages) > 1 and not has_headings:
            transcript.begin_chapter()
        transcript.add(page, html_style)
    return transcript


def _spine(archive: Archive) -> list[str]:
    rootfile = archive.xml(CONTAINER).find(".//{*}rootfile")
    path = "" if rootfile is None else rootfile.get("full-path", "")
    package = archive.xml(path)
    items = {item.get("id"): item for item in package.iterfind(".//{*}item")}
    apparatus = {
        reference.get("href")
        for reference in package.iterfind(".//{*}reference")
        if reference.get("type") in ("cover", "toc", "copyright-page")
    }
    names = []
    for entry in package.iterfind(".//{*}itemref"):
        if (item := items.get(entry.get("idref"))) is None:
            raise InputError(f"{archive.source}: its spine lists a missing page; get a fresh copy")
        href = item.get("href", "")
        is_page = "html" in item.get("media-type", "html")
        is_apparatus = href in apparatus or "nav" in item.get("properties", "").split()
        if is_page and not is_apparatus and entry.get("linear") != "no":
            names.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(href))))
    if not names:
        raise InputError(f"{archive.source}: has no pages of text; use an edition that has")
    return names
