"""Editions and volumes in the studio."""

import pytest
import yaml

from bookgen.studio.changes import shown, with_changes
from bookgen.verify.run import verify
from tests.support.variants import SMALL, Publisher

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


@pytest.mark.thorough
def test_a_book_becomes_a_series_in_two_editions(visit, tmp_path):
    person = visit(SMALL)
    person.press("Editions and volumes")
    person.field("Add an edition…").select_option(label="Large print")
    person.press("Make it a series")
    person.field("Change a setting in Volume 2").select_option(label="Subtitle")
    person.page.get_by_role("group", name="Volume 2").get_by_label("Subtitle", exact=True).fill("Again")
    person.field("Edition shown").select_option("large-print")
    person.build()
    folder = person.download_all(tmp_path / "zip") / "output" / "mine"
    assert verify(folder).faults == []
    assert b"Again" in (folder / "volume-2" / "puzzles.json").read_bytes()
    assert (folder / "volume-2" / "large-print" / "book.pdf").is_file()
