"""Reloads, two tabs, a stopped studio and other editors: nothing is lost, and the page says what happened."""

import pytest
from playwright.sync_api import expect

from tests.support.studio import Server, eventually

pytestmark = pytest.mark.thorough

SMALL = "title: Mine  # for Ana\npuzzles: {easy: 2}\nmagic_squares: false\n"
#: Its build outlasts a test.
SLOW = "title: Slow\nseed: 1\npuzzles: {diabolical: 2000}\nmagic_squares: false\n"


def start_building(person):
    person.press("Build")
    person.sees("Making puzzles")


def test_a_build_goes_on_through_a_reload_and_leaves_the_preview_free(visit, server):
    person = visit(SLOW)
    start_building(person)
    person.page.reload()
    expect(person.page.get_by_role("progressbar")).to_be_visible()
    person.press("Answers")
    expect(person.page.locator(".sheet[data-current]").first).to_be_visible()
    assert not (server.folder / "output" / "mine" / "book.pdf").exists()
    person.press("Cancel")
    person.sees("The last build was cancelled")

    person.field("Diabolical").fill("60")
    person.settle()
    with person.page.expect_response(lambda answer: '"ask":"build"' in (answer.request.post_data or "")):
        person.press("Build")
    person.page.reload()
    person.sees("Checked, and ready to print")
    assert len(server.puzzles("mine")) == 60


def test_a_cancelled_build_changes_no_file(visit, server):
    person = visit(SMALL)
    person.build()
    before = {path: path.read_bytes() for path in (server.folder / "output" / "mine").iterdir()}
    person.field("Diabolical").fill("2000")
    person.settle()
    start_building(person)
    person.press("Cancel")
    person.sees("The last build was cancelled. No file was changed.")
    person.sees("These files are from an earlier build")
    expect(person.page.get_by_text("ready to print")).to_have_count(0)
    assert {path: path.read_bytes() for path in (server.folder / "output" / "mine").iterdir()} == before


def test_a_build_asks_before_it_drops_or_replaces_a_puzzle(visit, server):
    person = visit(SMALL)
    person.build()
    first = [each["id"] for each in server.puzzles("mine")]
    person.tab("Pages")
    person.press("Puzzle 2")
    person.sees("Hidden single")
    person.press("Replace this puzzle")
    person.sees("Puzzle 2 is replaced")
    person.press("Go ahead")
    person.finish()
    assert len(set(first) - {each["id"] for each in server.puzzles("mine")}) == 1
    person.press("Take the replacement back")
    person.press("Go ahead")
    person.finish()
    assert [each["id"] for each in server.puzzles("mine")] == first

    person.press("Fewer: Easy")
    person.settle()
    person.sees("These files are from an earlier build")
    person.press("Build")
    person.sees("is left out")
    person.press("Cancel")
    assert [each["id"] for each in server.puzzles("mine")] == first


def test_two_tabs_and_an_editor_each_see_the_others_changes(visit, server):
    one = visit(SMALL)
    two = visit(fragment="#project=mine.yaml")
    two.field("Author").fill("Ana")
    one.sees("was changed elsewhere")
    expect(one.field("Author")).to_have_value("Ana")

    # From here on the first tab does not notice, until it saves.
    held = []
    one.page.route(
        "**/ask",
        lambda route: held.append(route) if '"watch"' in route.request.post_data else route.continue_(),
    )
    eventually(lambda: one.page.wait_for_timeout(20) or held)
    server.write("mine.yaml", server.read("mine.yaml") + "hints: true  # by hand\n")
    one.field("Subtitle").fill("Two")
    one.sees("Both changes are kept")
    assert server.read("mine.yaml") == SMALL + "author: Ana\nhints: true  # by hand\nsubtitle: Two\n"

    theirs = server.read("mine.yaml").replace("Mine", "Theirs")
    server.write("mine.yaml", theirs)
    one.field("Title").fill("Ours")
    one.sees("Choose a version")
    assert server.read("mine.yaml") == theirs
    one.press("Use the other version")
    expect(one.field("Title")).to_have_value("Theirs")
    one.press("Undo")
    eventually(lambda: server.read("mine.yaml") == theirs.replace("Theirs", "Ours"))


def test_a_stopped_studio_loses_neither_a_change_nor_the_word_of_its_build(visit, server):
    person = visit(SLOW)
    start_building(person)
    server.stop()
    person.sees("stopped in the middle of a build")
    person.field("Title").fill("Typed in the dark")
    person.sees("Not saved")
    person.page.close()
    again = Server(server.folder, server.port)
    try:
        person = visit(fragment="#project=mine.yaml", address=again.address)
        person.sees("They are now")
        assert "title: Typed in the dark" in server.read("mine.yaml")
        person.tab("Result")
        person.sees("The last build was")
    finally:
        again.stop()


def test_deleting_asks_first_and_can_be_undone(visit, server):
    open_project = visit(SMALL)
    person = visit()
    person.press("Delete Mine")
    person.press("Cancel")
    assert server.read("mine.yaml") == SMALL
    person.press("Delete Mine")
    person.press("Delete")
    person.sees("“Mine” is deleted")
    assert not (server.folder / "mine.yaml").exists()
    open_project.sees("has been deleted or renamed")
    person.press("Undo")
    expect(person.page.get_by_role("link", name="Mine")).to_be_visible()
    assert server.read("mine.yaml") == SMALL
