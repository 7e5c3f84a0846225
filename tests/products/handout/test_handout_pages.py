"""The finished files, read back by poppler and Ghostscript."""

import re

import pytest

from bookgen.api.build import build
from bookgen.config.starters import write_starter
from bookgen.locales import Words
from bookgen.model.errors import BookgenError
from bookgen.products import handout
from bookgen.puzzles import kinds
from tests.support.books import ink_boxes, page_texts, page_words, read_grid
from tests.support.handouts import MIXED, SIX, School, report
from tests.support.pictures import scanned
from tests.support.programs import ROOT

LONG = "María de los Ángeles Inmaculada Fernández de Córdoba y Álvarez de Toledo"


@pytest.fixture
def school(tmp_path):
    return School(tmp_path).enrol(f"{LONG},harder", "Łucja <b>&amp,easier", "Bo,")


@pytest.mark.parametrize(
    "more",
    [
        "page: a4",
        "language: es\nhalf_sheets: true",
        "page: a4\nhalf_sheets: true\nsame_for_all: true",
        "large_print: true\nlanguage: es",
    ],
)
def test_the_pages_hold_what_the_manifest_says(school, more):
    school.build(MIXED, more)
    entry = school.entry()
    words = {name: page_words(school.folder / name) for name in ("handouts.pdf", "key.pdf")}
    texts = {name: page_texts(school.folder / name) for name in words}
    sheets = {sheet["code"]: sheet for sheet in entry["sheets"]}
    for record in school.records():
        puzzle, answer = record["placements"]
        assert (puzzle["file"], answer["file"]) == ("handouts.pdf", "key.pdf")
        for spot, digits in ((puzzle, "givens"), (answer, "solution")):
            assert (
                read_grid(words[spot["file"]][spot["page"] - 1], spot["box"], record["size"])
                == record[digits]
            )
        sheet, text = sheets[record["sheet"]], texts["handouts.pdf"][puzzle["page"] - 1]
        assert puzzle["page"] in sheet["pages"]
        assert all(word in text.split() for word in (record["sheet"], *record["pupil"].split()))
        assert f"{record['sheet']} · {record['pupil'].split()[0]}" in " ".join(texts["key.pdf"])
        assert puzzle["box"][2] / record["size"] > 17.5
        if sheet["half"]:
            _, low, _, height = puzzle["box"]
            middle = entry["page"][1] / 2
            assert low > middle + 18 if sheet["half"] == "top" else low + height < middle - 18
    assert not re.search(
        "easy|easier|medium|hard|fácil|medio|difícil", " ".join(texts["handouts.pdf"]).lower()
    )
    width, height = entry["page"]
    for name in words:
        for left, bottom, right, top in ink_boxes(school.folder / name):
            assert min(left, bottom, width - right, height - top) >= 35.7
    if entry["large_print"]:
        assert (
            min(top - bottom for pages in words.values() for page in pages for _, _, top, _, bottom in page)
            > 17.99
        )


@pytest.mark.parametrize("kind", kinds.NAMES)
def test_every_kind_has_its_instructions_and_its_grids(school, kind):
    school.build(f"[{{kind: {kind}, level: easy, count: 1}}]", "sheets: 1\nsame_for_all: true")
    [text] = page_texts(school.folder / "handouts.pdf")
    size = kinds.kind_named(kind).default_size
    assert Words()(f"handout.rules.{kind}", each=f"each number from 1 to {size}") in text
    assert [spot["role"] for spot in school.records()[0]["placements"]] == ["puzzle", "answer"]


@pytest.mark.parametrize(
    ("symbols", "phrase"), [("shapes", "each shape"), ("colours", "each colour"), ("STAR", "hides a word")]
)
def test_symbols(school, symbols, phrase):
    school.build(f"[{{size: 4, level: easy, count: 1, symbols: {symbols}}}]", "sheets: 1")
    assert phrase in page_texts(school.folder / "handouts.pdf")[0]
    record = school.records()[0]
    grid = read_grid(page_words(school.folder / "handouts.pdf")[0], record["placements"][0]["box"], 4)
    assert {*grid} - {None} <= ({int(letter, 36) for letter in symbols} if symbols.isupper() else set())
    assert record["symbols"] == symbols


def test_labels_and_pencil_marks(school):
    school.build(SIX, "sheets: 1")
    plain = len(page_words(school.folder / "handouts.pdf")[0])
    school.build(SIX, "sheets: 1\npencil_marks: true\nlabels: {handout.name: Solver}")
    [text] = page_texts(school.folder / "handouts.pdf")
    assert "Solver" in text
    assert "tiny marks" in text
    assert len(page_words(school.folder / "handouts.pdf")[0]) > plain + 40
    built = school.build("[{kind: magic, count: 1}]", "sheets: 1\npencil_marks: true")
    assert "pencil_marks has no effect" in report(built)


def test_a_hidden_sum_has_a_place_to_be_written(school):
    school.build(
        "[{kind: magic, level: medium, count: 1}, {kind: magic, level: easy, count: 1}]", "sheets: 1"
    )
    (sheet,) = page_texts(school.folder / "handouts.pdf")
    assert (sheet.count("Sum:"), len(re.findall(r"Sum: \d", sheet))) == (2, 1)


def test_what_the_pupil_writes_is_largest_in_the_key(school):
    school.build("[{size: 4, level: hard, count: 1}]", "sheets: 1")
    (record,) = school.manifest["puzzles"]
    words = page_words(school.folder / "key.pdf")[0]
    heights = [
        round(abs(top - bottom), 1) for text, _, top, _, bottom in words if text in ("1", "2", "3", "4")
    ]
    assert heights.count(max(heights)) == record["givens"].count(None) > 8


def test_the_worksheet_has_blanks_and_the_key_fills_them(school):
    school.build(SIX, "magic_lesson: {orders: [3]}")
    assert "1 to 9 add up to ." in page_texts(school.folder / "worksheet.pdf")[0]
    key = page_texts(school.folder / "key.pdf")[school.entry()["lesson_page"] - 1]
    assert "1 to 9 add up to 45" in key
    assert "_" not in key


@pytest.mark.parametrize("url", ["https://example.com/4b/play.html", "https://example.com/4b"])
def test_the_web_page_names_no_pupil_and_the_code_opens_it(school, tmp_path, url):
    school.build("[{size: 6, level: medium, count: 1}]", f"web: {{url: '{url}'}}", set="Week 1")
    page = (school.folder / "play-week-1.html").read_text(encoding="utf-8")
    assert all(id in page for id in school.ids)
    assert not re.search("Inmaculada|ucja|harder|easier", page)
    found = scanned((school.folder / "handouts-week-1.pdf").read_bytes(), tmp_path)
    assert found == [f"https://example.com/4b/play-week-1.html#{school.ids[0]}"]


@pytest.mark.parametrize(
    ("puzzles", "more", "message"),
    [
        ("{easy: 8}", "half_sheets: true", r"class.yaml:5:\d+: .* do not fit half a page"),
        ("[{size: 25, level: easy, count: 1}]", "sheets: 1\nlarge_print: true", "turn large_print off"),
        ("{easy: 1}", "sheets: 1\npage: 3x3", "larger page|larger one"),
        ("{easy: 1}", "set: 第一周", "has no"),
        ("{easy: 61}", "", "over the limit of 60"),
        ("{easy: 20}", "sheets: 1000", "over the limit of 10,000"),
        ("{easy: 0}", "", "no puzzles"),
        ("{easy: 1}", "sheets: 2\nroster: class.csv", 'Remove "sheets" or "roster"'),
        ("{easy: 1}", "set: '..'", r"class.yaml:5:\d+: a week's name needs"),
    ],
)
def test_what_cannot_be_printed_is_refused_before_any_puzzle_is_made(
    school, monkeypatch, puzzles, more, message
):
    monkeypatch.setattr(handout, "make_missing", lambda *_: pytest.fail("puzzles were made"))
    with pytest.raises(BookgenError, match=message):
        school.build(puzzles, more)
    assert not school.folder.exists()


def test_the_starter_and_the_example_build(tmp_path):
    write_starter("handout", tmp_path / "handout.yaml")
    assert build(tmp_path / "handout.yaml", jobs=1).pages == 28
    assert build(ROOT / "configs" / "handout.yaml", tmp_path / "example", dry_run=True).pages == 28


def test_boards_that_are_too_high_side_by_side_take_a_page_each_and_one_that_is_too_large_is_named(school):
    more = "sheets: 1\npage: 11x8.5\nlarge_print: true\ntheme: bold"
    square = "{kind: magic, size: 6, level: easy, count: 1}"
    assert (
        school.build(f"[{square}, {{level: easy, pictures: sea, count: 1}}]", more, dry_run=True).pages == 2
    )
    with pytest.raises(BookgenError, match='"Triple sudoku" does not fit this page'):
        school.build(f"[{square}, {{kind: triple, level: easy, count: 1}}]", more, dry_run=True)
