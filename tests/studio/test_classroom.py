"""The class table writes settings against the teacher's own file, and the command reads them the same way."""

import io
import re
import zipfile
from base64 import b64decode, b64encode
from dataclasses import replace

import pytest
import yaml
from playwright.sync_api import expect

import bookgen
from bookgen.puzzles.kinds import kind_named
from bookgen.studio import samples
from tests.exchange.test_roster_exports import EXPORTS, workbook
from tests.studio.test_jobs import is_sound, puzzles_in

CLASS = "product: handout\nsheets: 3\nset: Week 1\npuzzles: {size: 6, level: medium, count: 1}\n"
ROWS = [
    ["Class 4B"],
    ["First name", "Surname", "Table", "Class"],
    ["Ana", "García", "Red", "4B"],
    ["Ben", "Oneil", "Table 2", "4B"],
    ["Cy", "Ng", "Red", "4C"],
]


class Desk:
    def __init__(self, ask, folder):
        self.ask, self.folder = ask, folder
        state = ask("create", text=CLASS)
        self.project, self.text = state["project"], state["text"]

    def change(self, **change):
        reply = self.ask("save_roster", project=self.project, text=self.text, change=change)
        edit = {"project": self.project, "base": self.text, "text": self.text, "changes": reply["changes"]}
        edited = self.ask("edit", **edit)
        self.text = edited["text"]
        return reply | edited

    def drop(self, name, data):
        self.change(name=name, data=b64encode(data).decode())

    @property
    def settings(self):
        return yaml.load(self.text, yaml.BaseLoader)

    @property
    def shown(self):
        table = self.ask("roster", text=self.text)
        return [name for row, name in enumerate(table["names"]) if row not in table["left_out"]]

    def agrees_with_the_command(self):
        said = "\n".join(bookgen.build(self.folder / self.project, dry_run=True).summary)
        return f"Class list: {len(self.shown)}, from {self.shown[0]} to {self.shown[-1]}." in said


@pytest.fixture
def desk(ask):
    return Desk(ask, ask.folder)


def test_columns_groups_and_filters_are_settings_and_only_cells_and_ticks_make_a_copy(desk):
    desk.drop("4B.xlsx", data := workbook(Class=ROWS))
    desk.change(column=2, role="group")
    desk.change(column=3, role="only")
    desk.change(column=3, only=["4B"])
    file = desk.settings["roster"]["file"]
    assert desk.settings["roster"] == {
        "file": file,
        "name": ["First name", "Surname"],
        "level": "Table",
        "only": {"Class": "4B"},
    }
    assert desk.settings["groups"] == {"Red": "usual", "Table 2": "usual"}
    assert [path.name for path in (desk.folder / file).parent.iterdir()] == ["4B.xlsx"]
    assert desk.shown == ["Ana García", "Ben Oneil"]

    assert desk.change(row=1, column=1, text="O'Neil")["renamed"] == ["Ben Oneil", "Ben O'Neil"]
    desk.change(row=3, column=0, text="Di")
    desk.change(row=0, sheet=False)
    desk.change(row=2, sheet=True)
    assert desk.shown == ["Ben O'Neil", "Cy Ng", "Di"]
    assert desk.agrees_with_the_command()
    assert (desk.folder / file).read_bytes() == data

    desk.drop("spring.xlsx", workbook(Class=[row[::-1] for row in ROWS]))
    assert (desk.settings["roster"]["level"], len(desk.shown)) == ("Table", 3)


def test_one_corrected_copy_is_kept_and_an_earlier_one_can_come_back(desk):
    def go_back_to(text):
        desk.text = desk.ask("edit", project=desk.project, base=desk.text, text=text, changes=[])["text"]

    def copies():
        return sorted(path.name for path in desk.folder.rglob("*corrected*"))

    desk.drop("class.csv", b"Name\nAl\nBo\n")
    dropped = desk.text
    assert desk.change(row=0, column=0, text="Alf")["put_away"] is None
    first, [name] = desk.text, copies()
    earlier = desk.change(row=1, column=0, text="Bob")["put_away"]
    assert earlier["name"] == name and len(copies()) == 1 and desk.shown == ["Alf", "Bob"]

    desk.ask("upload", project=desk.project, **earlier)
    go_back_to(first)
    assert copies() == [name] and desk.shown == ["Alf", "Bo"]

    (desk.folder / "other.yaml").write_text(first, encoding="utf-8")
    assert desk.change(row=1, column=0, text="Bea")["put_away"] is None
    go_back_to(dropped)
    assert len(copies()) == 2
    packed = zipfile.ZipFile(io.BytesIO(b64decode(desk.ask("download", project=desk.project)["data"])))
    assert [each.rpartition("/")[2] for each in packed.namelist()] == ["class.csv", desk.project]


def test_a_class_hears_of_weeks_and_ticks_and_is_told_what_is_private(desk):
    desk.drop("class.csv", b"Name\nAl\nBo\n")
    desk.change(row=1, sheet=False)
    bookgen.build(desk.folder / desk.project, jobs=1)
    said = " ".join(
        each["text"] for each in desk.ask("view", project=desk.project, text=desk.text)["problems"]
    )
    assert "Week 1 was made before" in said and "has no tick" in said
    assert re.findall(r"(?i)\b(?:set|label|roster)\b", said) == []
    assert desk.ask("result", project=desk.project)["files"][-1]["use"] == "puzzles_private"


def test_facing_sheets_share_no_sample():
    blank = replace(example := kind_named("classic").example(6), givens=(None,) * len(example.givens))
    pages = [samples.for_drawing(5, page) for page in (1, 2, 3)]
    left, right, following = ({lend(blank).givens for _ in range(4)} for lend in pages)
    assert len(left | right) == len(right | following) == 8


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("text", "pupils"),
    [*(each[:2] for each in EXPORTS), ("Ng, Al\nLi, Bo\n", ["Al Ng", "Bo Li"]), ("Al\nBo\n", ["Al", "Bo"])],
)
def test_a_dropped_list_and_its_copy_are_read_as_the_command_reads_the_list(desk, text, pupils):
    desk.drop("class.csv", text.encode())
    assert desk.shown == pupils
    table = desk.ask("roster", text=desk.text)
    desk.change(row=min({*range(len(table["rows"]))} - {*table["left_out"]}), sheet=True)
    assert desk.shown == pupils
    assert desk.agrees_with_the_command()


@pytest.mark.thorough
def test_a_term_a_newcomer_and_a_corrected_name_by_pointer(visit, server):
    person = visit(CLASS)
    person.tab("Class")
    person.drop(person.page.get_by_text("Drop your class list here"), "4B.xlsx", workbook(Class=ROWS))
    person.sees("3 pupils")
    person.press("Prepare a term")
    person.page.get_by_role("combobox", name="How many").select_option(label="3 weeks")
    person.press("Make them")
    person.finish()
    [output] = (server.folder / "output").iterdir()

    def held():
        return {(each["set"], each["pupil"]): each["id"] for each in puzzles_in(output)}

    before = held()
    assert len(before) == 9
    person.tab("Class")
    person.press("Week 2")
    person.press("Add a pupil")
    person.field("First name, row 4").fill("Di")
    person.field("First name, row 4").press("Enter")
    person.press("Bring weeks up to date")
    expect(person.page.get_by_role("checkbox", name="Week 1")).not_to_be_checked()
    person.press("See what would change")
    person.sees("Di gets a sheet: Week 2, Week 3")
    assert held() == before
    person.press("Go ahead")
    person.finish()
    assert held().items() > before.items()
    assert held().keys() - before.keys() == {("Week 2", "Di"), ("Week 3", "Di")}

    before = held()
    person.tab("Class")
    person.field("Surname, row 2").fill("O'Neil")
    person.field("Surname, row 2").press("Enter")
    person.sees("Ben Oneil becomes Ben O'Neil, with the same puzzles: Week 1, Week 2, Week 3")
    person.press("Cancel")
    assert held() == before
    person.press("Ben Oneil is now Ben O'Neil")
    person.press("Go ahead")
    person.finish()
    assert held() == {(week, name.replace("Oneil", "O'Neil")): id for (week, name), id in before.items()}
    assert is_sound(output)

    person.tab("Class")
    for button, surname in (("Undo", "Oneil"), ("Redo", "O'Neil")):
        person.press(button)
        expect(person.field("Surname, row 2")).to_have_value(surname)
        assert len(list(server.folder.rglob("*corrected*"))) == 1


def test_a_problem_in_a_corrected_list_names_the_table_s_row_and_no_file(desk):
    desk.drop("4B.csv", b"Class 4B\nName,Level\nAna,\nBen,\n")
    desk.change(row=1, column=0, text="B" * 200)
    [problem] = desk.ask("view", project=desk.project, text=desk.text)["problems"]
    assert problem["text"].startswith("Class list, row 2: ")
