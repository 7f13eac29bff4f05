"""Reading the report, in a real Chromium."""

import random

import pytest

from chainanimacy.analysis import Chain, LabelledMention
from chainanimacy.animacy.model import REASONS
from chainanimacy.document import Chapter
from chainanimacy.writers.html import EXPLANATIONS

expect = pytest.importorskip("playwright.sync_api").expect

MARKED_TEXT = """() => {
  const words = {};
  for (const node of document.querySelectorAll("#text .mention"))
    words[node.dataset.mention] = (words[node.dataset.mention] ?? "") + node.textContent;
  return Object.values(words);
}"""


def squeeze(text):
    return "".join(text.split())


def test_every_reason_has_plain_words():
    assert set(EXPLANATIONS) == {*REASONS, "user", "cast-file"}


def test_a_real_result_shows_its_cast_and_all_its_text(show, sample):
    page = show(sample)
    names = [character.name for character in sample.characters]
    for place in ("#cast", "#chart"):
        assert page.locator(f"{place} .name").all_text_contents() == names
    expect(page.locator("#network .place")).to_have_count(len(names))
    expect(page.locator("#network .link")).to_have_count(len(sample.links))
    assert squeeze(page.text_content("#text")) == squeeze(sample.text)


def test_choosing_a_character_steps_through_its_mentions_and_wraps(show, story):
    page = show(story)
    page.click("#cast >> text=Zoë")
    assert page.locator(".chosen").all_text_contents() == ["Zoë", "her", "she", "Zoë"]
    for button, position, words in [
        *[("#next", 2, "her"), ("#cast >> text=Zoë", 3, "she"), ("#previous", 2, "her")],
        *[("#previous", 1, "Zoë"), ("#previous", 4, "Zoë"), ("#next", 1, "Zoë")],
    ]:
        page.click(button)
        assert page.text_content("#position") == f"Mention {position} of 4"
        assert page.text_content(".current") == words
    assert "Speaks tobrother\xa0(1)" in page.text_content("#profile")


def test_a_mention_shows_its_label_and_reason(show, story):
    page = show(story)
    page.click("#text .mention >> text='him'")
    assert page.text_content("#verdict") == "him is animate"
    assert "as a living being" in page.text_content("#reason")
    page.click("#text .mention >> text='her'")
    page.click("#overlaps >> text=her brother")
    assert page.text_content("#verdict") == "her brother is animate"


def test_inanimate_chains_can_be_switched_on(show, story):
    page = show(story)
    stove = page.locator("#text .mention >> text=the stove")
    stove.click()
    expect(stove).to_have_css("border-bottom-style", "none")
    expect(page.locator("#chosen")).to_be_hidden()
    page.check("#inanimate")
    expect(stove).to_have_css("border-bottom-style", "dashed")
    stove.click()
    assert page.text_content("#verdict") == "the stove is inanimate"
    assert "not alive" in page.text_content("#reason")


def test_a_character_keeps_its_colour_inside_an_inanimate_mention(show, story_of):
    story = story_of("Ann lost Ann’s hat, said Tom.", "Ann", "Tom", "Ann’s hat")
    story.chains[2].animate, story.characters = False, story.characters[:2]
    marks = show(story).locator("#text .cast")
    expect(marks).to_have_count(3)
    ann, inside, tom = marks.evaluate_all("all => all.map(m => getComputedStyle(m).background)")
    assert ann == inside != tom


def test_the_keyboard_reaches_everything(show, story):
    page = show(story)
    for keys, words in [
        ("Tab ArrowDown Enter", "her brother"),
        ("ArrowRight", "him"),
        ("k", "she"),
        ("i k", "the\nkettle"),
        ("Escape j", "Zoë"),
    ]:
        for key in keys.split():
            page.keyboard.press(key)
        assert page.text_content(".current") == words
    page.press("#network [aria-label=brother]", "Enter")
    assert page.text_content(".current") == "her brother"


def test_nested_crossing_and_discontinuous_mentions_cover_their_own_letters(show, story_of):
    rng = random.Random(0)
    text = "".join(rng.choices(["fox ", "🦊", "e\u0301", "\n\n", "<b>", "&amp; ", "\r\n"], k=150))
    story, expected = story_of(text), []
    for id in range(80):
        base = rng.randrange(len(text) - 30)
        start, gap, resume, end = sorted(rng.sample(range(base, base + 30), 4))
        pieces = ((start, gap), (resume, end)) if id % 3 == 0 else ()
        mention = LabelledMention(start, end, text[start:end], True, "svm", pieces)
        story.chains.append(Chain(id, "fox", True, 0.9, [mention]))
        expected.append("".join(text[slice(*piece)] for piece in pieces) or mention.text)
    page = show(story)
    page.wait_for_selector("#text .mention", state="attached")
    marked = page.evaluate(MARKED_TEXT)
    assert sorted(filter(None, map(squeeze, marked))) == sorted(
        filter(None, map(squeeze, expected))
    )
    assert squeeze(page.text_content("#text")) == squeeze(text)


def test_a_long_book_is_marked_only_where_it_is_read(show, story_of):
    minor = [f"Guest{letter}" for letter in "ABCDEFGHIJK"]
    text = "The fox ran on, far over the hills.\n\n" * 3000 + f"It met {', '.join(minor)}."
    page = show(story_of(text, "fox", *minor))
    page.fill("#search", "guestk")
    page.click("#cast button")
    expect(page.locator(".current")).to_have_text("GuestK")
    expect(page.locator(".current")).to_be_in_viewport()
    assert page.locator("#chart .name").last.text_content() == "GuestK"
    strip = page.locator("#chart svg").first
    strip.click()
    expect(page.locator(".current")).to_be_in_viewport()
    assert 1450 < int(page.text_content("#position").split()[1].replace(",", "")) < 1550
    assert page.locator("#text .mention").count() < 1200


def test_the_chapter_menu_goes_to_a_heading_and_the_arrow_comes_back(show, story_of):
    chapter = "\n\n" + "The fox ran on, far over the hills.\n\n" * 300
    titles = ["North", "South", "East"]
    story = story_of("".join(title + chapter for title in titles), "fox")
    story.chapters = [Chapter(at := story.text.index(t), at + len(t), t) for t in titles]
    page = show(story)
    page.select_option("#chapters", label="East")
    expect(page.locator("h3", has_text="East")).to_be_in_viewport()
    page.click("#top")
    expect(page.locator("#chart")).to_be_in_viewport()


def test_markup_in_a_story_or_a_name_stays_text(show, story_of):
    markup = "</script><!--<script>alert(1)</script><img src=x onerror='alert(2)'>\"{{ 1 }}"
    story = story_of(markup, ".+", source="<img src=x onerror=alert(3)>\"'.txt")
    story.characters[0].aliases = [markup]
    page = show(story, story)
    page.click("#cast button")
    for place in ("#text", "#cast .name", "#profile dd"):
        assert page.text_content(place) == markup
    assert page.text_content("h1") == story.source
    assert page.locator("img").count() == 0


def test_it_fits_a_phone_in_light_and_dark(show, story):
    story.characters[0].name = story.source = "Zoë" * 50
    page = show(story, story)
    page.set_viewport_size({"width": 320, "height": 640})
    page.click("#cast button")
    page.click("#correct")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    mention, inspector = (page.locator(part).bounding_box() for part in (".current", "#inspector"))
    assert 0 < mention["y"] < inspector["y"] - mention["height"]
    for scheme, paper in [("light", "rgb(251, 249, 244)"), ("dark", "rgb(25, 24, 23)")]:
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("body")).to_have_css("background-color", paper)


def test_empty_results_say_so(show, story_of):
    assert "No stories" in show().inner_text("body")
    page = show(story_of(""))
    page.keyboard.press("j")
    assert "No characters" in page.inner_text("body") and "no text" in page.inner_text("body")


def test_results_draw_themselves_side_by_side_in_a_notebook(show, story, sample):
    page = show(markup=f"<meta charset=utf-8>{story._repr_html_()}{sample._repr_html_()}")
    first, second = (page.locator("iframe").nth(index).content_frame for index in (0, 1))
    first.locator("#cast >> text=brother").click()
    expect(first.locator(".current")).to_have_text("her brother")
    expect(second.locator("h1")).to_have_text("the-lantern.txt")
    expect(second.locator("#chosen")).to_be_hidden()
