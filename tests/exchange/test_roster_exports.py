"""Lists as schools' programs export them: nobody is lost, and no row goes without a word."""

import io
import re
import zipfile

import pytest
import xlsxwriter
import yaml

from bookgen.exchange.roster import roster_of
from bookgen.exchange.roster_choice import Stated
from bookgen.exchange.roster_table import table_in
from bookgen.model import limits
from bookgen.model.errors import BookgenError

ONE, TWO, THREE, FOUR = (f"Pupil {number}" for number in ("One", "Two", "Three", "Four"))
ROLES = (
    "Name,StudentID,Role,UserName\nTeacher One,,instructor,t1\n"
    "Pupil One,501,student,p1\nPupil Two,502,student,p2\nPupil Three,503,student,p3\n"
)
GRADEBOOK = (
    "Last Name,First Name,Email Address,Quiz 1\nDate,,,12-Jan-2027\nPoints,,,100\n"
    "One,Pupil,one@example.com,90\nTwo,Pupil,two@example.com,80\nClass average,,,85\n"
)
WITHDRAWN = "First name,Last name,Status\nPupil,One,Active\nPupil,Two,Withdrawn\nPupil,Three,Active\n"
SIDE_BY_SIDE = "Name,,Name\nPupil One,,Pupil Three\nPupil Two,,Pupil Four\n"
UNKNOWN_HEADS = "Etunimi;Sukunimi\nPupil;One\nPupil;Two\n"

#: A roster, its pupils, and what a warning must name.
EXPORTS = [
    (ROLES, [ONE, TWO, THREE], ["Teacher One"]),
    (ROLES.partition("\n")[2].replace(",,", ",500,"), [ONE, TWO, THREE], ["Teacher One"]),
    (GRADEBOOK, [ONE, TWO], ["Date", "Points", "Class average"]),
    (GRADEBOOK.replace("Class average", "Keskiarvo"), [ONE, TWO], ["Keskiarvo"]),
    (GRADEBOOK + ",,Highest,90\n", [ONE, TWO], ["Highest 90"]),
    (GRADEBOOK + "Three,Pupil,,\n", [ONE, TWO, THREE], ["Date"]),
    ("Alumno;Nota\nPupil One;7\nMedia del grupo;6\nPupil Two;5\n", [ONE, TWO], ["Media del grupo"]),
    ('Student,ID\n Points Possible,\n"One, Pupil",1\n"Student, Test",2\n', [ONE], ["Possible", "Test"]),
    ("Nachname;Vorname;Klasse\nEins;Kind;5a\nZwei;Kind;5a\n", ["Kind Eins", "Kind Zwei"], []),
    ("Nom;Prénom\nOne;Pupil\nTwo;Pupil\n", [ONE, TWO], []),
    ("Etunimi;Sukunimi;Luokka\nPupil;One;5a\nPupil;Two;5a\n", [ONE, TWO], ["Etunimi"]),
    (UNKNOWN_HEADS, ["Etunimi Sukunimi", ONE, TWO], ["may be the headings"]),
    (SIDE_BY_SIDE, [ONE, TWO, THREE, FOUR], ["side by side"]),
    (SIDE_BY_SIDE.replace("\n", ",Notes\n", 1), [ONE, TWO, THREE, FOUR], ["side by side"]),
    (
        "No.,Name,Level,No.,Name,Level\n1,Pupil One,,3,Pupil Three,hard\n2,Pupil Two\n",
        [ONE, TWO, THREE],
        ["side"],
    ),
    ("Pupil One,,Pupil Three\nPupil Two,,Pupil Four\n", [ONE, TWO], [THREE]),
    ("Last Name,First Name,Preferred Name\nOne,Registered,Pupil\nTwo,Pupil,\n", [ONE, TWO], []),
    (
        "Name,Email,Section\nPupil One,1@x.org,Lecture\nPupil One,1@x.org,Lab\nPupil Two,2@x.org,Lab",
        [ONE, TWO],
        [],
    ),
    ("Name,Email\nPupil One,1@x.org\nPupil One,2@x.org\n", [ONE, ONE], []),
    ("Name,Parent email\nPupil One,p@x.org\nPupil Two,p@x.org\n", [ONE, TWO], []),
    ("Name,Class ID\nPupil One,7\nPupil One,7\n", [ONE, ONE], []),
    (
        "Student name,Student ID,First name,Last name\n"
        "Pupil One,1,Mum,Ash\nPupil One,1,Dad,Elm\nPupil Two,2,Pa,Oak",
        [ONE, TWO],
        [],
    ),
    ("Name,Parent\nPupil One,Mum Ash\nPupil One,Dad Elm\n", [ONE], ["same pupil"]),
    (WITHDRAWN, [ONE, THREE], [TWO]),
    (WITHDRAWN.replace("Withdrawn", "On leave"), [ONE, TWO, THREE], [TWO]),
    (
        "1001,Alpha,Ann,C,,1,1,a@example.org,aa1\n1002,Beta,Bob,C,,1,1,b@example.org,bb2",
        ["Alpha Ann", "Beta Bob"],
        [],
    ),
    (
        "Name,Level\nPupil One,#N/A\n#N/A,#N/A\n#¡REF!,\nPupil Two,\n",
        [ONE, TWO],
        ["#N/A #N/A", "REF", "usual"],
    ),
    ("Pupil One\nName\nPupil Two\n", [TWO], [ONE]),
    ("Name\nPupil One\nClass 4C\nPupil Two\n", [ONE, TWO], ["Class 4C"]),
    ("Name,Level\n,easy\nPupil One,\n", [ONE], ["has no name"]),
]


def read(data, file="class.csv", **stated):
    stated = Stated(file=file, **stated)
    return roster_of(table_in(data if isinstance(data, bytes) else data.encode(), file, stated.tab), stated)


def names(roster):
    return [pupil.name for pupil in roster.pupils]


def warned(roster):
    return "\n".join(str(each) for each in roster.said if each.severity == "warning")


def workbook(**tabs):
    """Written by another library than the one that reads it."""
    with xlsxwriter.Workbook(target := io.BytesIO(), {"in_memory": True}) as book:
        for title, rows in tabs.items():
            sheet = book.add_worksheet(title)
            for number, cells in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(number, 0, cells)
    return target.getvalue()


@pytest.mark.parametrize(("text", "pupils", "named"), EXPORTS, ids=range(len(EXPORTS)))
def test_every_row_is_a_pupil_or_is_named(text, pupils, named):
    roster = read(text)
    assert names(roster) == pupils
    assert all(each in warned(roster) for each in named)
    assert named or not warned(roster)
    said = "\n".join(map(str, roster.said))
    lines = {*map(int, re.findall(r"(?:csv:|line )(\d+)", said)), *(pupil.line for pupil in roster.pupils)}
    assert lines >= set(range(2 + ("Pupil One\nName" in text), len(text.splitlines()) + 1))

    separator = ";" if ";" in text else ","
    if '"' not in text:
        cells = [
            [int(c) if c.isdecimal() else c for c in line.split(separator)] for line in text.splitlines()
        ]
        assert names(read(workbook(Class=cells), "class.xlsx")) == pupils


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        (ROLES, [[ONE, TWO, THREE]]),
        (WITHDRAWN, [[ONE, THREE]]),
        (SIDE_BY_SIDE, [[ONE, TWO, THREE, FOUR], [ONE, TWO]]),
        (UNKNOWN_HEADS, [[ONE, TWO], ["Etunimi Sukunimi", ONE, TWO]]),
        ('Name,"Reading, 2027"\nPupil One,hard\n', [[ONE]]),
    ],
)
def test_the_line_that_a_warning_shows_settles_it(text, choices):
    lines = re.findall(r"roster: \{.*?\}+", warned(read(text)))
    for line, pupils in zip(lines, choices, strict=True):
        given = yaml.load(line, yaml.BaseLoader)["roster"]
        listed = {
            key: [value] if isinstance(value, str) else value for key, value in given.get("only", {}).items()
        }
        name = given.get("name", [])
        roster = read(
            text, name=[name] if isinstance(name, str) else name, level=given.get("level"), only=listed
        )
        assert (names(roster), warned(roster)) == (pupils, "")


def test_the_build_says_which_columns_it_took_and_what_only_leaves_out():
    said = "\n".join(map(str, read(ROLES, name=["username"], level="none", only={"role": ["STUDENT"]}).said))
    assert 'Names are from "UserName"; no column sets levels.' in said
    assert 'only some rows: "t1" (line 2)' in said
    roster = read("Calls,A,B,C\nPupil,Other,One,hard\n,Pupil,Two,\n", name=["Calls or A", "B"], level="4")
    assert [(pupil.name, pupil.level) for pupil in roster.pupils] == [(ONE, "hard"), (TWO, "")]


@pytest.mark.parametrize(
    ("stated", "message"),
    [
        ({"name": ["Nmae"]}, 'unknown column "Nmae"'),
        ({"level": "9"}, "Use one of: Name, StudentID, Role, UserName"),
        ({"only": {"Role": ["pupil"]}}, "The class list has: instructor, student"),
        ({"tab": "4B"}, "only an .xlsx file has tabs"),
        ({"groups": ["Red"], "level": "Role"}, '"student" is not one of your groups: Red'),
    ],
)
def test_what_is_stated_must_be_there(stated, message):
    with pytest.raises(BookgenError, match=message):
        read(ROLES, **stated)


def test_groups_find_their_column_unless_marks_could_be_taken_for_them():
    assert [p.group for p in read("Name,Quiz,Group\nAl,1,2\nBo,2,1", groups=["1", "2"]).pupils] == ["2", "1"]
    assert read("Name,Colour\nAl,BASICO", groups=["Básico"]).pupils[0].group == "Básico"
    with pytest.raises(BookgenError, match="which column holds your groups"):
        read("Name,Quiz\nAl,1\nBo,2", groups=["1", "2"])


def test_a_file_that_is_not_unicode_says_how_it_was_read():
    text = "Nombre\nNiño Número Uno\n"
    assert re.search("Windows-1252.*CSV UTF-8.*xlsx", warned(read(text.encode("mac-roman"))))
    assert not any(warned(read(text.encode(code))) for code in ("utf-8", "utf-8-sig", "utf-16"))


def test_a_workbook_with_several_tabs():
    data = workbook(Empty=[], A=[["Name"], [ONE]], B={2: ["Name"], 5: [TWO]})
    assert 'only the tab "A" is read, and not: B' in warned(read(data, "class.xlsx"))
    roster = read(data, "class.xlsx", tab="b")
    assert ([(p.name, p.line) for p in roster.pupils], warned(roster)) == ([(TWO, 6)], "")
    with pytest.raises(BookgenError, match='unknown tab "Other"'):
        read(data, "class.xlsx", tab="Other")


def test_workbooks_that_are_damaged_or_swell_are_refused():
    sound = workbook(A=[["Name"], [ONE]])
    with zipfile.ZipFile(swollen := io.BytesIO(sound), "a", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/media/blank", bytes(limits.WORKBOOK_BYTES))
    for data, message in (
        (sound[:-100], "cannot be read"),
        (sound.replace(b"xl/workbook.xml", b"xl/workbooc.xml"), "cannot be read"),
        (swollen.getvalue(), "over the limit"),
        (workbook(A={0: ["Name"], 1_000_000: [ONE]}), "over the limit"),
    ):
        with pytest.raises(BookgenError, match=message):
            read(data, "class.xlsx")
