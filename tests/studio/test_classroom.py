"""The class table writes settings against the teacher's own file, and the command reads them the same way."""

from base64 import b64encode

import pytest
import yaml
from playwright.sync_api import expect

import bookgen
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
        self.text = self.ask("edit", **edit)["text"]
        return reply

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
        return f"Roster: {len(self.shown)}, from {self.shown[0]} to {self.shown[-1]}." in said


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
