"""The three jobs, from an empty folder and through the screens. What they give is checked from outside."""

import json
import shutil
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import bookgen
from tests.support.command import bookgen as command

ROSTER = """Class 4B
First name,Surname,Table,Notes
Ana,García,Red,
Ben,O'Neil,Blue,asthma
Chloé,<b>Martin</b>,Blue,
Ms,Teacher,,
"""


@pytest.fixture(params=["computer", pytest.param("site", marks=pytest.mark.thorough)])
def server(request):
    return request.getfixturevalue("host" if request.param == "site" else "server")


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def puzzles_in(folder):
    return json.loads((folder / "puzzles.json").read_text(encoding="utf-8"))["puzzles"]


def is_sound(folder):
    return command("verify", folder).returncode == 0


def test_a_publisher_reaches_a_verified_book_and_cover(visit, tmp_path):
    person = visit()
    person.start("A book", "A gift")
    person.press("Fewer: Hard")
    person.press("More: Expert")
    person.pick("Bold")
    person.field("Page size").select_option(label="Paperback, 6 × 9 in")
    person.sees("56 puzzles")
    person.sees("a copy at KDP")
    person.build()
    person.sees("Upload this as the manuscript")
    person.sees("Upload this as the cover")

    unpacked = person.download_all(tmp_path / "unpacked")
    output = unpacked / "output" / "a-quiet-hour"
    levels = [each["level"] for each in puzzles_in(output) if each["kind"] == "classic"]
    assert levels == ["easy"] * 20 + ["medium"] * 20 + ["hard"] * 15 + ["expert"]
    assert list(PdfReader(output / "book.pdf").pages[0].mediabox) == [0, 0, 432, 648]
    assert is_sound(output)

    # It is the same product: from the seed alone, the command makes the same bytes.
    studio_s = {path.name: path.read_bytes() for path in output.iterdir()}
    seed = json.loads(studio_s["puzzles.json"])["seed"]
    shutil.rmtree(output)
    built = bookgen.build(unpacked / "a-quiet-hour.yaml", seed=seed)
    assert {path.name: path.read_bytes() for path in built.files} == studio_s
    assert {"book.pdf", "cover.pdf"} < studio_s.keys()

    person.tab("Pages")
    person.press("Hard")
    where = person.page.locator(".where").inner_text()
    person.page.close()
    later = visit()
    later.follow("A Quiet Hour")
    expect(later.page.locator(".where")).to_have_text(where)
    expect(later.page.get_by_role("radio", name="Bold")).to_be_checked()
    expect(later.button("Download all")).to_be_visible()


@pytest.mark.thorough
def test_an_editor_makes_a_month_and_then_the_next(visit, tmp_path):
    first = (date.today().replace(day=1) + timedelta(32)).replace(day=1)
    second = (first + timedelta(32)).replace(day=1)
    monday = first + timedelta(-first.weekday() % 7)
    skipped, special = monday + timedelta(7), monday + timedelta(8)

    def click(day):
        person.press(f"{day:%B} {day.day}, {day.year}.", exact=False)

    person = visit()
    person.start("A newspaper", "A weekday column")
    person.field("Saturday").select_option(label="Medium")
    click(skipped)
    person.pick("Skip this day")
    person.press("Done")
    click(special)
    person.pick("Special")
    person.page.get_by_role("dialog").get_by_label("Kind").select_option("x")
    person.press("Done")
    person.build()
    output = person.download_all(tmp_path / "first") / "output" / "daily-sudoku"
    sent = {path.name: path.read_bytes() for path in output.glob("2*.pdf")}
    by_date = {each["date"]: each for each in puzzles_in(output)}
    month = (first + timedelta(day) for day in range((second - first).days))
    assert list(by_date) == [str(day) for day in month if day.weekday() < 6 and day != skipped]
    assert [day for day, each in by_date.items() if each["kind"] == "x"] == [str(special)]

    person.page.close()
    person = visit()
    person.follow("Daily Sudoku")
    person.tab("Calendar")
    person.press("Mark as sent")
    expect(person.button(". Sent", exact=False)).to_have_count(len(sent))
    person.tab("Result")
    person.sees("Checked, and ready to print")
    person.tab("Calendar")
    person.press("Next month")
    person.sees(f"{second:%B %Y}")
    person.build()
    output = person.download_all(tmp_path / "second") / "output" / "daily-sudoku"
    assert {name: (output / name).read_bytes() for name in sent} == sent
    puzzles = puzzles_in(output)
    assert [each["number"] for each in puzzles] == list(range(1, len(puzzles) + 1))
    assert f"Solution to No. {len(sent)}" in text_of(output / f"{puzzles[len(sent)]['date']}.pdf")
    assert is_sound(output)

    # A replaced puzzle changes its own day, and the next, which carries its solution.
    person.tab("Calendar")
    click(date.fromisoformat(puzzles[-2]["date"]))
    person.press("Replace its puzzles")
    person.press("Go ahead")
    person.finish()
    again = person.page.get_by_role("heading", name="Send these again").locator("+ ul strong")
    expect(again).to_have_text([f"{each['date']}.pdf" for each in puzzles[-2:]])


@pytest.mark.thorough
def test_a_teacher_makes_a_class_set_from_a_roster_and_then_the_next_week(visit, tmp_path):
    person = visit()
    person.start("A class", "A term")
    person.press("Print the pupils' names on them")
    person.drop(person.page.get_by_text("Drop your class list here"), "4B.csv", ROSTER.encode("cp1252"))
    person.sees("4 pupils")
    person.field("A sheet for Ms Teacher").uncheck()
    person.sees("3 pupils · 1 row left out")
    person.field("A sheet for Ana García").uncheck()
    person.sees("2, from the class list")
    person.press("Undo")
    person.sees("3 pupils · 1 row left out")
    person.page.get_by_role("combobox", name="Table").select_option(label="Group")
    person.page.get_by_role("combobox", name="Red").select_option(label="One level easier")
    person.sees("3, from the class list")
    person.build()
    person.tab("Class")
    sheets = person.save("Sheets, Week 1")
    printed = text_of(sheets)
    assert all(name in printed for name in ("Ana García", "Ben O'Neil", "Chloé <b>Martin</b>"))
    assert "Teacher" not in printed
    assert "asthma" not in printed

    person.page.close()
    person = visit()
    person.follow("Friday puzzles")
    person.sees("3 pupils · 1 row left out")
    person.press("Next week")
    person.build()
    output = person.download_all(tmp_path / "unpacked") / "output" / "friday-puzzles"
    assert len(list((tmp_path / "unpacked").rglob("*corrected*"))) == 1
    settings = (tmp_path / "unpacked" / "friday-puzzles.yaml").read_text(encoding="utf-8")
    assert all(line in settings for line in ("level: Table", "Red: easier", "Blue: usual"))
    puzzles = puzzles_in(output)
    assert {(each["set"], each["pupil"], each["level"]) for each in puzzles} == {
        (week, name, "easy" if name == "Ana García" else "medium")
        for week in ("Week 1", "Week 2")
        for name in ("Ana García", "Ben O'Neil", "Chloé <b>Martin</b>")
    }
    assert len({each["id"] for each in puzzles}) == 24
    assert (output / "handouts-week-1.pdf").read_bytes() == sheets.read_bytes()
    assert is_sound(output)
    assert bookgen.build(tmp_path / "unpacked" / "friday-puzzles.yaml", locked=True).made == 0
