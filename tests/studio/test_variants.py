"""Editions and volumes in the studio."""

import pytest
import yaml

from bookgen.model.errors import BookgenError
from bookgen.studio.changes import shown, with_changes
from bookgen.verify.run import verify
from tests.support.variants import BOOK, SMALL, Publisher

BOTH = SMALL + "editions: {a4: {page: a4}}\nvolumes: [{}, {puzzles: {easy: 3}}]\n"


def test_a_count_of_volumes_stays_a_count_until_one_differs():
    assert shown("volumes: 2")["data"] == {"volumes": [{}, {}]}
    three = with_changes("volumes: 2  # so far\n", [{"path": ["volumes", 2], "value": {}}])
    assert three == "volumes: 3  # so far\n"
    own = with_changes(three, [{"path": ["volumes", 1, "cover", "colour"], "value": "teal"}])
    assert yaml.safe_load(own) == {"volumes": [{}, {"cover": {"colour": "teal"}}, {}]}


def test_an_edition_stays_when_its_last_setting_goes():
    text = with_changes("editions: {a-b: {page: a4}}", [{"path": ["editions", "a-b", "page"], "value": None}])
    assert yaml.safe_load(text) == {"editions": {"a-b": {}}}


def test_an_edition_is_renamed_where_it_stands_and_in_every_volume():
    text = (
        "editions:\n  big:  # for Gran\n    page: a4\n  plain: {}\n"
        "volumes: [{}, {editions: {big: {subtitle: Two}, own: {}}}]\n"
    )
    assert with_changes(text, [{"edition": "big", "name": "large"}]) == text.replace("big", "large")
    assert with_changes(text, [{"edition": "plain", "name": "b"}]) == text.replace("plain", "b")
    for taken in ("plain", "own"):
        with pytest.raises(BookgenError, match=f"already called {taken}"):
            with_changes(text, [{"edition": "big", "name": taken}])


@pytest.mark.parametrize(
    ("more", "setting", "ways"),
    [
        ("printer: kdp", "puzzles", ["Print it at home"]),
        ("printer: kdp\nvolumes: 2", "puzzles", ["Print it at home"]),
        ("editions: {hard: {printer: kdp, binding: hardcover}}", "editions.hard", []),
    ],
)
def test_a_thin_book_is_told_so_at_the_right_place_and_without_yaml(ask, more, setting, ways):
    text = SMALL + "page: 6x9\n" + more
    [problem] = ask("view", project="my.yaml", text=text, edition="hard")["problems"]
    assert problem in ask("view", project="my.yaml", text=text)["problems"]
    assert (problem["setting"], [way["label"] for way in problem["ways_out"]]) == (setting, ways)
    assert problem["text"].endswith("add hints or pages of your own.")


@pytest.mark.parametrize(
    ("volume", "edition", "seen"), [(2, "a4", (3, 595)), (2, "", (3, 612)), (9, "x", (2, 612))]
)
def test_the_chosen_volume_and_edition_are_shown(ask, volume, edition, seen):
    which = {"project": "my.yaml", "text": BOTH, "volume": volume, "edition": edition}
    view = ask("view", **which)
    page = ask("page", **which, stamp=view["stamp"], file="book.pdf", number=1)
    assert (view["facts"]["puzzles"], round(page["width"])) == seen


def test_the_files_are_listed_and_a_build_asks_before_any_go(ask):
    mine = Publisher(ask.folder)
    mine.build(BOTH)
    files = ask("result", project="my.yaml")["files"]
    assert {each["name"] for each in files} == mine.contents().keys()
    mine.config.write_text(SMALL + "editions: {}\nvolumes: 2", encoding="utf-8")
    assert ask("build", project="my.yaml")["losses"] == (
        "volume-1: The files of the edition a4",
        "volume-2: The files of the edition a4",
        "volume-2: Puzzle 3 is left out",
    )


def test_a_build_asks_before_a_puzzle_gets_another_number(ask):
    mine, text = Publisher(ask.folder), "title: T\nmagic_squares: false\npuzzles: {}\n"
    mine.build(text.format("{easy: 2, medium: 2, hard: 1}"))
    for counts, going, listed in (
        ("{easy: 3, medium: 2, hard: 1}", 0, ("Puzzles 3 to 5 become 4 to 6",)),
        ("{easy: 3, medium: 3, hard: 1}", 0, ("Puzzles 3 to 4 become 4 to 5", "Puzzle 5 becomes 7")),
        ("{easy: 1, medium: 3, hard: 1}", 1, ("Puzzle 2 is left out", "Puzzles 3 to 4 become 2 to 3")),
    ):
        mine.config.write_text(text.format(counts), encoding="utf-8")
        assert ask("build", project="my.yaml") == {"losses": listed, "going": going, "has_files": False}


@pytest.mark.thorough
def test_one_volume_is_built_alone_and_a_replacement_stays_within_it(visit, server):
    person, folder = visit(BOTH), server.folder / "output" / "mine"
    person.press("Editions and volumes")
    person.press("Rename a4")
    person.page.get_by_role("dialog").get_by_role("textbox").fill("Europe")
    person.press("Rename")
    person.press("Build alone: Volume 2")
    person.finish()
    person.sees("Only volume 2 was built")
    assert (folder / "volume-2" / "europe" / "book.pdf").is_file()
    first = server.puzzles("mine/volume-2")

    person.press("Show Volume 2")
    person.press("Puzzle 1")
    person.press("Replace this puzzle")
    person.press("Go ahead")
    person.finish()
    assert server.puzzles("mine/volume-2")[0]["id"] != first[0]["id"]
    person.press("Take the replacement back")
    person.press("Go ahead")
    person.finish()
    assert server.puzzles("mine/volume-2") == first
    assert not (folder / "volume-1" / "book.pdf").exists()


@pytest.mark.thorough
def test_a_book_becomes_a_series_in_two_editions(visit, tmp_path):
    person = visit(SMALL + "puzzles_per_page: 6\n")
    person.press("Editions and volumes")
    person.field("Add an edition…").select_option(label="Large print")
    person.press("Make it a series")
    person.field("Change a setting in Volume 2").select_option(label="Subtitle")
    person.page.get_by_role("group", name="Volume 2").get_by_label("Subtitle", exact=True).fill("Again")
    person.field("Edition shown").select_option("large-print")
    person.build()
    folder = person.download_all(tmp_path / "zip") / "output" / "mine"
    assert verify(folder).faults == []
    settings = yaml.safe_load((tmp_path / "zip" / "mine.yaml").read_bytes())
    assert settings["editions"]["large-print"]["puzzles_per_page"] == 2
    assert b"Again" in (folder / "volume-2" / "puzzles.json").read_bytes()
    assert (folder / "volume-2" / "large-print" / "book.pdf").is_file()


@pytest.mark.parametrize(
    ("edition", "setting", "values"),
    [
        ("large_print: true, page: 7x10", "puzzles_per_page", [4]),
        ("printer: kdp, binding: hardcover", "page", ["5.5x8.5", "6x9", "6.14x9.21", "7x10", "8.25x11"]),
    ],
)
def test_what_an_edition_inherits_and_cannot_have_is_mended_in_that_edition(ask, edition, setting, values):
    text = f"{BOOK}puzzles: {{easy: 450}}\npuzzles_per_page: 6\neditions: {{own: {{{edition}}}}}"
    [problem] = errors_in(ask, text)
    changes = [way["changes"] for way in problem["ways_out"]]
    assert changes == [[{"path": ["editions", "own", setting], "value": value}] for value in values]
    assert errors_in(ask, with_changes(text, changes[-1])) == []


def errors_in(ask, text):
    return [
        each for each in ask("view", project="my.yaml", text=text)["problems"] if each["severity"] == "error"
    ]
