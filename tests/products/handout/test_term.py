"""A term prepared at once, the teacher's own groups, and what may change a sheet that is printed."""

import random
import re

import pytest

import bookgen
from bookgen.model.errors import BookgenError
from bookgen.verify.run import verify
from tests.support.books import page_texts
from tests.support.command import bookgen as command
from tests.support.handouts import School, report

ONE = "[{size: 6, level: medium, count: 1}]"
GROUPS = "groups: {Red: easier, Blue: usual, Green: {puzzles: [{size: 4, level: easy, count: 2}]}}"
CLASS = ["Ana,Red", "Ben,Blue", "Cy,green", "Di,"]


@pytest.fixture
def school(tmp_path):
    return School(tmp_path).enrol(*CLASS, header="Name,Group").write(ONE, GROUPS)


def on_paper(school):
    """Each page of every set's sheets as it reads, by the set and the name on it."""
    found = {}
    for entry in school.manifest["settings"]["sets"]:
        pages = page_texts(school.folder / entry["files"]["handouts"])
        for sheet in (sheet for sheet in entry["sheets"] if sheet["pages"]):
            found[entry["label"], sheet["pupil"]] = " ".join(pages[page - 1] for page in sheet["pages"])
    return found


def test_a_term_at_once_is_the_same_as_week_by_week(school, tmp_path):
    said = report(school.build(sets="week-09..week-11"))
    assert said.count("Class list: 4") == 1
    assert "week-10: Sheets: 4. Pages: 4." in said
    (tmp_path / "other").mkdir()
    other = School(tmp_path / "other").enrol(*CLASS, header="Name,Group").write(ONE, GROUPS)
    for label in ("week-09", "week-10", "week-11"):
        other.build(set=label)
    assert school.snapshot() == other.snapshot()
    assert school.build(sets=["Week 09..10, week-11"], locked=True).kept == 15
    assert school.snapshot() == other.snapshot()


def test_groups(school):
    assert "Groups: 1 in Red, 1 in Blue, 1 in Green." in report(school.build())
    got = [(r["pupil"], r["number"], r["size"], r["level"]) for r in school.records()]
    assert got == [
        ("Ana", 1, 6, "easy"),
        ("Ben", 2, 6, "medium"),
        ("Cy", 3, 4, "easy"),
        ("Cy", 4, 4, "easy"),
        ("Di", 5, 6, "medium"),
    ]
    key = " ".join(page_texts(school.folder / "key.pdf"))
    assert all(each in key for each in ("Ana (Red, easier)", "Ben (Blue)", "Cy (Green)"))
    assert not re.search("Red|Green|easier", " ".join(on_paper(school).values()))

    said = report(school.build("[{size: 6, level: easy, count: 1}]", GROUPS.replace("{", "{Grey: hard, ", 1)))
    assert "easier" not in " ".join(page_texts(school.folder / "key.pdf"))
    assert "nobody on the class list is in: Grey" in said


def test_three_groups_that_come_to_two_are_warned_of(tmp_path):
    school = School(tmp_path).enrol("Al;alto", "Bo;medio", "Cy;bajo", header="Nombre;Nivel")
    said = report(school.build("[{size: 6, level: easy, count: 1}]", dry_run=True))
    assert 'class.csv:3: pupils marked "harder" and "medium" get puzzles of the same level' in said


def test_update_changes_only_those_who_join_leave_or_move(school):
    school.build(sets="1..3")
    before = on_paper(school)
    school.enrol("Abe,Green", "Ana,Green", *CLASS[2:], header="Name,Group")
    assert "add --update" in report(school.build(sets="1,2"))
    assert on_paper(school) == before
    said = report(school.build(sets="2..3", update=True))
    assert "Print again: the key, and B1b in place of B1. New: Abe (B5). Left out: Ben (B2)." in said
    after = on_paper(school)
    assert {key for key in before | after if before.get(key) != after.get(key)} == {
        (week, name) for week in "23" for name in ("Abe", "Ana", "Ben")
    }
    assert 'the week "1" keeps the earlier level for Ana' in report(school.build(sets="1..3", locked=True))
    assert on_paper(school) == after
    school.enrol(*CLASS, header="Name,Group").build(sets="2..3", update=True)
    assert on_paper(school) == before


def test_rename_corrects_every_set_and_nothing_else(school):
    school.build(sets="1..2")
    before = on_paper(school)
    school.enrol("Anna Ng,Red", *CLASS[1:], "Ed,", header="Name,Group").write(ONE, GROUPS + "\nset: 3")
    done = command("build", school.config, "--rename", "ana", "Anna Ng")
    assert "is now Anna Ng, with the same puzzles, on sheets A1, B1" in done.stdout
    assert on_paper(school) == {
        (week, name.replace("Ana", "Anna Ng")): text.replace("Ana", "Anna Ng")
        for (week, name), text in before.items()
    }
    assert "Anna Ng" in " ".join(page_texts(school.folder / "key-1.pdf"))
    school.enrol("Anna Ng,Red", "Ana,", header="Name,Group")
    assert school.build(set="1", update=True).made == 1


def test_rename_and_redo_say_nothing_of_what_they_leave_alone(tmp_path):
    school = School(tmp_path).enrol("Al,easier", "Bo,", header="Name,Level")
    school.write("{size: 4, level: easy, count: 1}")
    assert "no level easier" in report(school.build(sets="1..2"))
    school.enrol("Al,easier", "Bob,", header="Name,Level")
    assert school.build(rename={"Bo": "Bob"}).warnings == ()
    assert "made before" in report(school.build(set="2"))
    assert "made before" not in report(school.build(set="2", redo=["1"]))


def test_rename_before_the_roster_is_corrected_and_among_namesakes(tmp_path):
    school = School(tmp_path).enrol("Al,1@x.org", "Al,2@x.org", "Bo,3@x.org", header="Name,Email").write(ONE)
    school.build(set="1")
    assert "the class list still has Bo" in report(school.build(rename={"Bo": "Bob"}))
    assert school.build(set="1", update=True).made == 0
    with pytest.raises(BookgenError, match="not clear which Al"):
        school.build(rename={"Al": "Alf"})
    school.enrol("Alf,2@x.org", "Al,1@x.org", "Bob,3@x.org", header="Name,Email").build(rename=("Al", "Alf"))
    assert list(school.sheets("1")) == [("Al", "A1"), ("Alf", "A2"), ("Bob", "A3")]


def test_a_name_that_is_now_read_better_keeps_its_sheet(tmp_path):
    school = School(tmp_path).enrol("Registered One", "Alpha Ann C", header="Name").write(ONE)
    school.build(set="1")
    school.build()
    before = on_paper(school)
    school.enrol("One,Registered,Pupil,", "Ann,Alpha,,C", header="Last Name,First Name,Preferred Name,Code")
    assert school.build(sets=["1"], locked=True).kept == 2
    assert on_paper(school) == before
    assert "Name changed, so print again: Pupil One (B1), Alpha Ann (B2)." in report(
        school.build(locked=True)
    )


def test_a_name_that_cannot_be_printed_leaves_its_line_blank(tmp_path):
    names = ["Pupil One", "תלמיד שני", "学生三"]
    school = School(tmp_path).enrol(*names, header="Name").write(ONE)
    warnings = school.build().warnings
    assert [("A2" in w and "right to left" in w, "A3" in w and "font lacks" in w) for w in warnings] == [
        (True, False),
        (False, True),
    ]
    before = school.sheets()
    assert list(before) == [("Pupil One", "A1"), (None, "A2"), (None, "A3")]
    assert school.enrol(*reversed(names), header="Name").build().made == 0
    assert school.sheets() == before
    assert "sheets B1, C1 have a blank line" in report(school.build(sets="1..2", dry_run=True))
    assert not verify(school.folder).faults


@pytest.mark.parametrize(
    ("more", "flags", "message"),
    [
        ("", {"sets": "a..b"}, "not a range of weeks"),
        ("", {"sets": "week-3..term-9"}, "not a range of weeks"),
        ("", {"sets": "9..1"}, "not a range of weeks"),
        ("", {"sets": "1..999999"}, "up to 60 weeks"),
        ("", {"sets": "a.1,a/1"}, "would write over"),
        ("", {"sets": "1..2", "fresh": True}, "cannot go with"),
        ("", {"sets": "1", "set": "2"}, "not both"),
        ("", {"rename": {"Al": "Bo"}}, "no sheet in this folder has a name"),
        ("", {"rename": "Al"}, "the old name and the new one"),
        ("groups: {Red: esier}", {}, r'class.yaml:\d+:\d+: unknown level "esier". Did you mean "easier"'),
        ("groups: {Red: {level: easy, puzzles: {easy: 1}}}", {}, "either a level"),
        ("groups: {Red: easy, RED: hard}", {}, "a name of its own"),
        ("groups: {Red: {puzles: {easy: 1}}}", {}, 'Did you mean "puzzles"'),
        ("groups: {Red: easy}\nsheets: 3", {}, "groups need a class list"),
    ],
)
def test_refusals(school, more, flags, message):
    with pytest.raises(BookgenError, match=message):
        school.build(ONE, more, **flags)
    assert not (school.folder / "puzzles.json").exists()


def live_through(school, rng, terms, weeks, size):
    """Each week something befalls one pupil. The weeks to come follow it, and no other sheet changes."""
    newcomers = (f"Pupil {a}{b}x" for a in "ABCDEFGH" for b in "abcdefghijklmnopqrstuvwxyz")
    pupils = {next(newcomers): rng.choice(["Red", "Blue", "Green"]) for _ in range(size)}

    def enrol():
        rows = [f"{name},{group}" for name, group in pupils.items()]
        school.enrol(*rng.sample(rows, len(rows)), header="Name,Group")

    enrol()
    before, events = {}, []
    for week in range(1, terms * weeks + 1):
        last = -(-week // weeks) * weeks
        if week % weeks == 1:
            school.build(sets=f"{week}..{last}")
            assert on_paper(school).items() > before.items()
            before = on_paper(school)
        events = events or rng.sample(["join", "leave", "move", "rename"], 4)
        event, who, new = events.pop(), rng.choice(list(pupils)), next(newcomers)
        group = pupils.pop(who) if event != "join" else "Green"
        if event == "move":
            pupils[who] = rng.choice(sorted({"Red", "Blue", "Green"} - {group}))
        elif event != "leave":
            pupils[new] = group
        enrol()
        if event == "rename":
            assert bookgen.build(school.config, jobs=1, rename={who: new}).made == 0
            after = on_paper(school)
            assert after == {
                (w, new if n == who else n): text.replace(who, new) for (w, n), text in before.items()
            }
        else:
            school.build(sets=f"{week}..{last}", update=True)
            after = on_paper(school)
            changed = {key for key in before | after if before.get(key) != after.get(key)}
            assert changed == {(str(w), new if event == "join" else who) for w in range(week, last + 1)}
        assert {name for label, name in after if label == str(week)} == set(pupils)
        before = after
        assert week % weeks or not verify(school.folder).faults


@pytest.mark.parametrize("more", ["", pytest.param("\nsame_for_all: true", marks=pytest.mark.thorough)])
def test_a_short_term(school, more):
    live_through(school.write(ONE, GROUPS + more), random.Random(1), terms=1, weeks=4, size=4)


@pytest.mark.thorough
def test_a_school_year(school):
    live_through(school, random.Random(2), terms=3, weeks=4, size=5)
