"""Correcting labels in the report and saving them, in a real Chromium."""

from chainanimacy import load
from chainanimacy.readers.corpora.own import read_own_corpus


def save(page, folder):
    with page.expect_download() as started:
        page.click("#save")
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def relabel(chain, animate):
    chain.animate, chain.score = animate, float(animate)
    for mention in chain.mentions:
        mention.animate, mention.reason = animate, "user"


def test_corrections_are_saved_as_a_result_with_nothing_else_changed(show, story, tmp_path):
    page = show(story)
    page.click("#doubts-panel summary")
    page.locator("#doubts button").first.click()
    page.click("text=Correct to animate")
    assert page.text_content("#verdict") == "the kettle is animate"
    page.click("#cast >> text=brother")
    page.keyboard.press("c")
    assert page.text_content("#save") == "Save 2 corrections"
    path = save(page, tmp_path)

    relabel(story.chains[3], True)
    relabel(story.chains[1], False)
    story.characters, story.links = story.characters[:1], []
    assert path.name == "café.corrected.json"
    assert load(path) == [story]
    assert [labelled.animate for labelled in read_own_corpus(path)] == [[True, False, False, True]]

    page = show(*load(path))
    page.click("#text .mention >> text='it'")
    assert page.text_content("#reason") == "A reader corrected this label."


def test_an_undone_correction_leaves_no_trace(show, story, tmp_path):
    page = show(story)
    page.click("#cast button")
    page.click("text=Correct to inanimate")
    page.click("text=Undo the correction")
    assert load(save(page, tmp_path)) == [story]


def test_several_stories_keep_their_own_corrections(show, story, story_of, sample, tmp_path):
    fable = story_of("A fox ran.", "A fox")
    page = show(story, fable, sample)
    page.select_option("#stories", index=1)
    page.click("#cast >> text=A fox")
    page.click("#correct")
    page.select_option("#stories", index=0)
    assert page.text_content("h1") == "café.txt"
    path = save(page, tmp_path)

    relabel(fable.chains[0], False)
    fable.characters = []
    assert path.suffix == ".jsonl"
    assert load(path) == [story, fable, sample]
