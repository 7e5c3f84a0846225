"""The calendar's facts, and problems in the studio's words."""

import re

import pytest
from pypdf import PdfReader

import bookgen
from bookgen.model.progress import unwatched
from bookgen.products.job import Options
from bookgen.studio.building import build_project
from bookgen.studio.changes import with_changes
from bookgen.studio.projects import ProjectStore

DAILY = """product: daily
seed: 1
start: 2027-03-30
end: 2027-03-31
week: {mon-sun: {size: 4, level: easy}}
editions: {diario: {width: 60mm}}
"""


def test_made_days_stay_in_the_calendar_as_they_were_made(ask):
    def view(text):
        return ask("view", project="d.yaml", text=text)["facts"]

    def picture(text, day):
        return ask("page", project="d.yaml", text=text, stamp="", file=day["file"], number=1)["svg"]

    ask("create", text=DAILY, project="d.yaml")
    bookgen.build(ask.folder / "d.yaml")
    made = view(DAILY)
    assert not made["papers"][0]["has_past"]
    changes = [
        {"next": "month"},
        {"path": ["sent"], "value": "2027-03-30"},
        {"path": ["title"], "value": "New"},
    ]
    later = view(text := with_changes(DAILY, changes))
    assert later["papers"][0]["has_past"]
    assert [(day["date"], day["in_run"], day["made"], day["sent"]) for day in later["days"][:3]] == [
        ("2027-03-30", False, True, True),
        ("2027-03-31", False, True, False),
        ("2027-04-01", True, False, False),
    ]
    for before, after in ((made, later), (made["papers"][0], later["papers"][0])):
        assert picture(text, after["days"][0]) == picture(DAILY, before["days"][0])


@pytest.mark.parametrize(
    ("before", "after", "stands"),
    [
        ("", "# a comment", True),
        ("", "sent: 2027-03-30", True),
        ("sent: 2027-03-30", "sent: March 2027", True),
        ("sent: 2027-03-30", "", False),
        ("", "sent: 2027-03-30\ntitle: New", False),
        ("", "sent: soon", False),
        ("links: today", "links: today\nsent: 2027-03-30", False),
    ],
)
def test_a_result_stands_until_the_settings_ask_for_other_files(ask, before, after, stands):
    ask("create", text=DAILY + before, project="d.yaml")
    build_project(ProjectStore(ask.folder), "d.yaml", Options(jobs=1), unwatched)
    built = ask("result", project="d.yaml")["built"]
    state = ask("edit", project="d.yaml", base=DAILY + before, text=DAILY + after, changes=[])
    assert (state["built_as"] == built["version"]) == stands
    if stands:
        printed = {path: path.read_bytes() for path in ask.folder.rglob("2027-*.pdf")}
        bookgen.build(ask.folder / "d.yaml", jobs=1)
        assert printed and printed == {path: path.read_bytes() for path in ask.folder.rglob("2027-*.pdf")}


def test_a_winning_entry_is_shown_once_it_is_made_and_in_every_later_month(ask):
    def winners(text):
        days = ask("view", project="d.yaml", text=text)["facts"]["days"]
        return {day["date"]: day["winner"] for day in days if day["winner"]}

    text = DAILY + "dates: {2027-03-30: {contest: {closes: 2027-03-30}}}\n"
    ask("create", text=text, project="d.yaml")
    assert winners(text) == {}
    bookgen.build(ask.folder / "d.yaml", jobs=1)
    proof = PdfReader(ask.folder / "output" / "d" / "proof.pdf").pages[-1].extract_text()
    entry = re.search(r"The winning entry for No\. 1: \d, \d, \d", proof)[0]
    assert winners(with_changes(text, [{"next": "month"}])) == {"2027-03-30": entry}


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "text",
    [
        "title: T\npuzzles: {easy: 1}\nspine: 0.4in\nlisting: true\n",
        "title: T\npuzzles: {easy: 60}\nmost_pages: 8\n",
        "product: daily\nweek: easy\n",
        DAILY + "sent: 2027-04-02\npar_times: true\n",
    ],
)
def test_a_problem_names_no_flag_and_quotes_no_yaml(ask, text, language):
    said = [
        each["text"] for each in ask("view", project="a.yaml", text=text, languages=[language])["problems"]
    ]
    assert said
    assert [each for each in said if re.search(r"--\w|\w_\w|: (true|false)|(sent|spine):", each)] == []
