import json
import shutil

import pytest

from bookgen.api.build import build
from tests.support.spoil import DIGIT, built, other_digit, words

CONFIG = """
product: handout
roster: class.csv
puzzles: [{size: 4, level: easy, count: 1}, {kind: magic, size: 3, level: easy, count: 1}]
"""
ROSTER = {"class.csv": "name,level\nAna,\nBo,\nCy,harder\n"}


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    more = "web: {url: 'https://example.org/play.html'}\nmagic_lesson: true"
    return built(tmp_path_factory, CONFIG + more, files=ROSTER)


@pytest.fixture
def sheets(good, tmp_path):
    return good.copy(tmp_path)


def test_a_good_set_passes(good):
    assert good.faults() == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("harder", "easier", 'should call sheet A3 "harder"'),
        (r"Cy [^T]*\)Tj", "Cy)Tj", 'should call sheet A3 "harder"'),
        (r"Ana\)Tj", r"Ana \\(easier\\))Tj", 'calls sheet A1 "easier", which it is not'),
    ],
)
def test_what_the_key_says_of_a_sheets_level(sheets, old, new, cause):
    sheets.forget_pages()
    sheets.edit(1, old, new, "key.pdf")
    [fault] = sheets.faults()
    assert cause in fault


def test_an_earlier_key_that_calls_a_sheet_easier_in_vain_gets_a_warning(sheets):
    sheets.forget_pages()
    with sheets.manifest() as data:
        data["settings"]["sets"][0]["sheets"][0]["level"] = "easier"
    assert (sheets.faults(), sheets.report().warnings) == ([], [])
    sheets.edit(1, r"Ana\)Tj", r"Ana \\(easier\\))Tj", "key.pdf")
    [warning] = sheets.report().warnings
    assert (sheets.faults(), 'calls sheet A1 "easier"' in str(warning)) == ([], True)


def test_two_sets_of_half_sheets(tmp_path_factory):
    sheets = built(tmp_path_factory, f"{CONFIG}half_sheets: true", files=ROSTER, set="one")
    build(sheets.folder.parent / "config.yaml", sheets.folder, jobs=1, set="two")
    assert sheets.faults() == []
    sheets.edit(1, r"(?s)\(Ana\)(.*)\(Bo\)", r"(Bo)\1(Ana)", "handouts-two.pdf")
    sheets.fails("handouts-two.pdf, page 1", 'sheet B1 does not have "Ana"')
    shutil.copy(sheets / "key-two.pdf", sheets / "key-one.pdf")
    sheets.fails("key-one.pdf, page 1, puzzle 1", "not under its sheet, A1 Ana")


def test_only_declared_repeats_are_allowed(tmp_path_factory):
    sheets = built(tmp_path_factory, f"{CONFIG}same_for_all: true", files=ROSTER)
    assert sheets.faults() == []
    with sheets.manifest() as data:
        data["settings"]["sets"][0]["same_for_all"] = False
    sheets.fails("handouts.pdf, page 2, puzzle 1", "it repeats")
    with sheets.manifest() as data:
        data["settings"]["sets"][0]["reused"] = [record["id"] for record in data["puzzles"]]
    assert sheets.faults() == []


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("handouts.pdf", DIGIT, other_digit, "puzzle 1: the grid shows"),
        ("handouts.pdf", "Sheet A1", "Sheet A2", 'does not have "Sheet A1"'),
        ("handouts.pdf", r"Tf \(1\)Tj ET", "Tf (3)Tj ET", 'numbered "3"'),
        ("handouts.pdf", r"(?m)^0 g [^B]{2000,} f$", "", "QR code"),
        ("key.pdf", DIGIT, other_digit, "puzzle 1: the answer shows"),
        ("key.pdf", "A1 ", "A3 ", "not under its sheet, A1 Ana"),
        ("key.pdf", r"Ana\)", "Bo)", "not under its sheet, A1 Ana"),
        ("worksheet.pdf", r"\Z", "30 -99 1 1 re f", "inside the margin of 0.5 in"),
    ],
)
def test_a_spoiled_page(sheets, name, old, new, cause):
    sheets.edit(1, old, new, name)
    sheets.fails(f"{name}, page 1", cause)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"level": "harder"}, "sheet A1 does not have the puzzles that its level or its group calls for"),
        ({"plan": [{"request": {"kind": "x", "size": 9}, "count": 2}]}, "its level or its group"),
        ({"pupil": "שני"}, "printed backwards"),
    ],
)
def test_a_sheet_that_is_not_what_its_pupil_should_get(sheets, change, cause):
    with sheets.manifest() as data:
        data["settings"]["sets"][0]["sheets"][0] |= change
    sheets.fails("handouts.pdf, page 1", cause)


def test_sheets_out_of_order(sheets):
    sheets.swap_pages(1, 2, "handouts.pdf")
    sheets.fails("page 1", 'does not have "Sheet A1"')
    sheets.fails("page 2, puzzle 3", "the grid shows")


def test_no_answers_on_the_sheets(sheets):
    solution = " ".join(map(str, sheets.record(number=1)["solution"]))
    sheets.paint(1, words(solution, 50, 40), "handouts.pdf")
    sheets.fails("puzzle 1", "its answer is written on the sheet")
    with sheets.pdf("handouts.pdf") as writer:
        writer.append(sheets / "key.pdf", [0])
    sheets.fails("handouts.pdf, page 4", "a grid that belongs to no sheet")


def test_names_that_take_two_lines_in_the_keys_columns(tmp_path_factory):
    names = [f"{first} de la Concepción Featherstonehaugh" for first in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
    sheets = built(tmp_path_factory, CONFIG, files={"class.csv": "\n".join(["name", *names])})
    assert sheets.faults() == []
    sheets.edit(1, r"\(Featherstonehaugh\)", "(Fanshaw)", "key.pdf")
    sheets.fails("key.pdf", f"not under its sheet, A1 {names[0]}")


def test_futoshikis_side_by_side_do_not_run_into_one(tmp_path_factory):
    sheets = built(
        tmp_path_factory, "product: handout\nsheets: 9\npuzzles: [{kind: futoshiki, level: easy, count: 4}]"
    )
    assert sheets.faults() == []
    records = json.loads((sheets / "puzzles.json").read_text(encoding="utf-8"))["puzzles"]
    (left, _, width, _), (right, *_) = (record["placements"][0]["box"] for record in records[:2])
    assert right - left - width > width / 7  # more than a cell
