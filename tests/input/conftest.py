import io
import zipfile
from html import escape

import pytest

from chainanimacy.prose.layout import find_layout
from chainanimacy.prose.quotations import find_quotations
from chainanimacy.prose.tokens import tokenise
from chainanimacy.readers.files import read_bytes

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


class Files:
    """Writes a story in each format. `chapters` maps a title to its paragraphs."""

    @staticmethod
    def archive(members):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, contents in members.items():
                archive.writestr(name, contents)
        return buffer.getvalue()

    @staticmethod
    def section(title, paragraphs, heading="h2"):
        body = "\n".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
        return f"<{heading}>{title}</{heading}>\n{body}"

    @staticmethod
    def page(body):
        return (
            '<?xml version="1.0" encoding="utf-8"?><!DOCTYPE html><html><head><title/>'
            '<script src="a.js"/><style>p {color: red}</style></head><body>'
            f'<nav><a href="/">Home</a> page</nav>{body}<script>var wolf</script></body></html>'
        )

    def html(self, chapters):
        return self.page("".join(self.section(*item) for item in chapters.items())).encode()

    def md(self, chapters):
        body = "".join(f"## {title}\n\n" + "\n\n".join(p) + "\n\n" for title, p in chapters.items())
        return f"---\nauthor: Nobody\n---\n\n{body}".encode()

    def xml(self, chapters):
        body = "".join(f"<div>{self.section(*item, 'head')}</div>" for item in chapters.items())
        return self.tei(body).encode()

    @staticmethod
    def tei(body):
        return (
            '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><p>The editor wrote this.</p>'
            f"</teiHeader><text><body>{body}</body></text></TEI>"
        )

    def epub(self, chapters):
        return self.book([self.section(*item) for item in chapters.items()])

    def book(self, bodies, **others):
        # Names and manifest run against the reading order, which only the spine gives.
        numbers = range(len(bodies), 0, -1)
        items = "".join(f'<item id="p{n}" href="text/page%20{n}.xhtml"/>' for n in numbers[::-1])
        spine = "".join(f'<itemref idref="p{n}"/>' for n in numbers)
        pages = zip(numbers, bodies, strict=True)
        return self.archive(
            {
                "mimetype": "application/epub+zip",
                "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:'
                'xmlns:container"><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles>'
                "</container>",
                "OPS/book.opf": '<package xmlns="http://www.idpf.org/2007/opf"><manifest>'
                f'<item id="nav" href="nav.xhtml" properties="nav"/>{items}</manifest>'
                f'<spine><itemref idref="nav"/>{spine}</spine></package>',
                "OPS/nav.xhtml": self.page("<p>Jump to a page.</p>"),
                **{f"OPS/text/page {n}.xhtml": self.page(body) for n, body in pages},
                **others,
            }
        )

    def docx(self, chapters):
        def paragraph(text, style):
            runs = "\n".join(f"<w:r><w:t>{escape(t)}</w:t></w:r>" for t in (text[:3], text[3:]))
            return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>'

        return self.word(
            "".join(
                paragraph(title, "Titre1") + "".join(paragraph(p, "Normal") for p in paragraphs)
                for title, paragraphs in chapters.items()
            )
        )

    def word(self, body):
        return self.archive(
            {
                "word/document.xml": f"<w:document {WORD}><w:body>{body}</w:body></w:document>",
                "word/styles.xml": f'<w:styles {WORD}><w:style w:styleId="Titre1">'
                '<w:name w:val="heading 1"/></w:style></w:styles>',
            }
        )


@pytest.fixture(scope="session")
def files():
    return Files()


@pytest.fixture(scope="session")
def tale(sample_path):
    return sample_path.read_text(encoding="utf-8").strip()


@pytest.fixture(scope="session")
def read():
    """The one document in some bytes or text."""

    def read(data, source="story.txt", **options):
        [document] = read_bytes(data.encode() if isinstance(data, str) else data, source, **options)
        return document

    return read


@pytest.fixture(scope="session")
def seen():
    """What the annotator is given for a text: forms, paragraph starts and quotations."""

    def seen(text, chapters=()):
        tokens = tokenise(text, find_layout(text, chapters).paragraphs)
        return tokens.forms, tokens.paragraph_starts, find_quotations(tokens)

    return seen
