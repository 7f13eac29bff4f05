import re
import shutil

import pytest

from chainanimacy.analysis import Analysis, Chain, Character, LabelledMention, Link
from chainanimacy.document import Chapter, Quotation
from chainanimacy.writers.html import to_html

TEXT = (
    "The Kettle\n\n"
    "🫖🦊 Zoë woke her brother. “Look at the\nkettle,” she told him.\n\n"
    "The kettle sighed, and Zoë took it off the stove."
)


def make_chain(text, id, name, animate, reason, pattern):
    mentions = [
        LabelledMention(*found.span(), found[0], animate, reason)
        for found in re.finditer(pattern, text)
    ]
    return Chain(id, name, animate, 0.9 if animate else 0.1 * id, mentions)


@pytest.fixture
def story():
    """A result whose labels do not depend on the model. Its emoji take two UTF-16 units each."""
    chains = [
        make_chain(TEXT, 0, "Zoë", True, "proper-noun", r"Zoë|\bher\b|\bshe\b"),
        make_chain(TEXT, 1, "brother", True, "wordnet", "her brother|him"),
        make_chain(TEXT, 2, "stove", False, "wordnet", "the stove"),
        make_chain(TEXT, 3, "kettle", False, "svm", r"[Tt]he\skettle|\bit\b"),
    ]
    characters = [
        Character(0, "Zoë", ["Miss Z"], 0.9, "person", {"she": 2}, 4, 1, 15, ["wake", "take"]),
        Character(1, "brother", [], 0.9, mentions=2, first_appearance=24),
    ]
    quotations = [Quotation(TEXT.index("“"), TEXT.index("”") + 1, 0, 1)]
    chapters, links = [Chapter(0, 10, "The Kettle")], [Link(0, 1, 1, 1, 0)]
    return Analysis("tales/café.txt", TEXT, chains, characters, quotations, chapters, links)


@pytest.fixture
def story_of():
    """Makes a result in which each pattern's matches are a character."""

    def make(text, *patterns, source="tale.txt"):
        chains = [make_chain(text, id, p, True, "svm", p) for id, p in enumerate(patterns)]
        for chain in chains:
            chain.name = chain.mentions[0].text
        return Analysis(source, text, chains, [Character(c.id, c.name, [], 0.9) for c in chains])

    return make


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("there is no chromium on PATH")
    with api.sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="module")
def context(browser):
    return browser.new_context(offline=True)


@pytest.fixture
def show(context, tmp_path):
    """Opens a report. The test fails on any console message, error, dialog or request."""
    page, path, trouble = context.new_page(), tmp_path / "report.html", []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))

    def open_report(*analyses, markup=None):
        path.write_text(markup or to_html(analyses), encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield open_report
    page.close()
    assert trouble == []
