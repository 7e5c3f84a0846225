import random

import pytest

from bookgen.exchange.roster import read_roster, roster_of
from bookgen.exchange.roster_choice import Stated
from bookgen.exchange.roster_table import table_of_text
from bookgen.host.files import DISK
from bookgen.model import limits
from bookgen.model.errors import BookgenError

NAMES = ["Ana García", "José Núñez", "Zoë O’Neil"]
LEVELS = ["harder", "", "easy"]

PLAIN = [
    "Ana García\nJosé Núñez\nZoë O’Neil",
    "\n  Ana   García \n\nJosé\xa0Núñez\u200b\n\nZoë O’Neil\n\n",
    "Name\nAna García\nJosé Núñez\nZoë O’Neil\n",
    "Pupils\nName:\nAna García\nJosé Núñez\nZoë O’Neil\n",
    "1. Ana García\n2) José Núñez\n3 Zoë O’Neil\n",
    "# the Friday group\n- Ana García\n• José Núñez\n* Zoë O’Neil\n",
    "García, Ana\nNúñez, José\nO’Neil, Zoë\n",
    'Student\n"García, Ana"\n"Núñez, José"\n"O’Neil, Zoë"\n',
    "Alumno/a\nGarcía, Ana\nJosé Núñez\nO’Neil, Zoë\n",
    "Ana,García\nJosé,Núñez\nZoë,O’Neil\n",
    "Ana García;;\nJosé Núñez;;\n;;\nZoë O’Neil;;\n",
    "1,Ana García,a@example.com\n2,José Núñez,j@example.com\n3,Zoë O’Neil,z@example.com\n4,,\n",
    "Student,Student Name,Parent name\nS01,Ana García,X Y\nS02,José Núñez,X Z\nS03,Zoë O’Neil,Y Z\n",
    "LastName,FirstName,Class\nGarcía,Ana,Red\nNúñez,José,Red\nO’Neil,Zoë,Red\n",
    "Name,Age\nAna García,9\nNAME,AGE\nJosé Núñez,9\nName,Age\nZoë O’Neil,8\n",
]
LEVELLED = [
    "Name,Level\nAna García,harder\nJosé Núñez,\nZoë O’Neil,easy\n",
    "Ana García,Harder\nJosé Núñez\nZoë O’Neil, EASY\n",
    "Ana García,harder,asked\nJosé Núñez,-,new\nZoë O’Neil,easy,new\n",
    "García, Ana; harder\nNúñez, José\nO’Neil, Zoë; easy\n",
    "García, Ana, harder\nNúñez, José\nO’Neil, Zoë, easy\n",
    "sep=;\nLevel;Name\nchallenge;Ana García\nsame;José Núñez\neasy;Zoë O’Neil\n",
    "Lista de 4º B;;;\n;;;\nNº;Apellidos;Nombre;Nivel\n"
    "1;García;Ana;Más difícil\n2;Núñez;José;\n3;O’Neil;Zoë;facil\n",
    "Apellidos y nombre;Dificultad\nGarcía, Ana;ampliación\nNúñez, José;normal\nO’Neil, Zoë;Fácil\n",
    "Pupil's first name\tSurname\tGroup\nAna\tGarcía\tharder\nJosé\tNúñez\t\nZoë\tO’Neil\teasy\n",
    'Kid,Level\n"Ana García" ,"harder"\n"José Núñez",""\n"Zoë O’Neil",easy\n',
    "| Name | Level |\n|---|---|\n| Ana García | harder |\n| José Núñez | |\n| Zoë O’Neil | easy |\n",
]


def parse_roster(text, name):
    return roster_of(table_of_text(text, name), Stated(file=name))


def warnings(roster):
    return [str(each) for each in roster.said if each.severity == "warning"]


def read(text):
    return [(pupil.name, pupil.level) for pupil in parse_roster(text, "class.csv").pupils]


@pytest.mark.parametrize("text", PLAIN)
def test_names(text):
    assert read(text) == [(name, "") for name in NAMES]
    doubts = warnings(parse_roster(text, "class.csv"))
    assert ["may be the headings" in each for each in doubts] == [True] * text.startswith("Ana,García")


@pytest.mark.parametrize("text", LEVELLED)
def test_names_and_levels(text):
    assert read(text) == list(zip(NAMES, LEVELS, strict=True))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(("delimiter", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_as_spreadsheets_save_it(tmp_path, encoding, delimiter, end):
    path = tmp_path / "class.csv"
    path.write_bytes(LEVELLED[0].replace(",", delimiter).replace("\n", end).encode(encoding))
    pupils = read_roster(path, DISK, Stated()).pupils
    assert [(p.name, p.level, p.line) for p in pupils] == list(zip(NAMES, LEVELS, (2, 3, 4), strict=True))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Class 4B\n" + PLAIN[0], 1),
        ("4B\n" + PLAIN[0], 1),
        ("Year 4\n" + PLAIN[0], 1),
        ("Maths club,,\n" + PLAIN[11], 1),
        ("Lista de clase\n\n" + PLAIN[9], 1),
        (PLAIN[0] + "\nTotal: 3", 4),
        (PLAIN[13] + "Printed 2027-01-04,,\n", 5),
    ],
)
def test_a_title_or_total_found_by_guesswork_is_reported(text, line):
    roster = parse_roster(text, "class.csv")
    assert [pupil.name for pupil in roster.pupils] == NAMES
    [warning] = (each for each in warnings(roster) if "may be the headings" not in each)
    assert warning.startswith(f"warning: class.csv:{line}: ")


@pytest.mark.parametrize(
    "names",
    [
        ["Ana", "Ana"],
        ["Harper"],
        ["Pupil 1", "Pupil 2", "Pupil 10"],
        ["Pupil A", "Pupil B"],
        ["Ben", "Ana", "Ana 2"],
        ["Al", "Bo", "../../Cy", "=SUM(A)", "<b>Di</b>"],
    ],
)
def test_odd_names_are_names(names):
    assert [name for name, _ in read("\n".join(names))] == names


def test_surnames_that_look_like_heads_or_levels():
    rows = ["Al,Ng", "Bo,Last", "Cy,Hard", "Di,Medina", "Ed,Li"]
    assert read("\n".join(rows)) == [(row.replace(",", " "), "") for row in rows]
    assert read('Name\n"Sam Ng, Jr."') == [("Sam Ng, Jr.", "")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "Name,Level\nAna,easy\n\nBen,meduim\n",
            r'class.csv:4: unknown level "meduim". Did you mean "medium"',
        ),
        ("Nombre;Nivel\nAna;4º\n", r'class.csv:2: unknown level "4º".*level: none'),
        ("Ana,tricky\nBen\n", r'class.csv:1: unknown level "tricky"'),
        ("Ana,Easy\nBen,Tough\n", r'class.csv:2: unknown level "Tough"'),
        ("Ana\nBen,Hardr\n", r'class.csv:2: unknown level "Hardr"'),
        ('Ana\n"Ben\nCy\n', "class.csv:2: this line has a stray quotation mark"),
        ('Ana\n"Ben\nCy\nDi"\n', "class.csv:2: .* too long for a name"),
        ("Ana, Ben, Cy, Di, Ed\n", "one pupil on each line"),
        ("".join(f"Kid {c},Red\n" for c in "ABCDEFG"), "not clear which columns"),
        ("Name,Level,Difficulty\nAna,easy,hard\n", "two columns could be the level"),
        ("Name,Level\n", "no pupils"),
        ("", "no pupils"),
        ("A" * 101, "too long for a name"),
        ("Ana\n" * (limits.SHEETS + 1), "over the limit of 1,000 pupils"),
        ("Ana\n" * 200_000, "over the limit of 1,000 pupils"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, message):
    with pytest.raises(BookgenError, match=message):
        read(text)


def test_a_huge_file_and_a_zip_are_refused(tmp_path):
    for data, message in ((b"Ana\n" * 300_000, "over the limit of 1 MB"), (b"PK\x03\x04", "spreadsheet")):
        (tmp_path / "class.csv").write_bytes(data)
        with pytest.raises(BookgenError, match=message):
            read_roster(tmp_path / "class.csv", DISK, Stated())


def test_other_columns_tell_namesakes_apart_but_row_numbers_do_not():
    first, second = parse_roster("1,Ana,a@example.com\n2,Ana,b@example.com", "class.csv").pupils
    assert len(first.traits) == 1
    assert first.traits != second.traits
    assert "example" not in repr(first)


def test_random_tables_are_read_exactly():
    rng = random.Random(1)
    for _ in range(300):
        people = [
            (
                rng.choice(["Ana", "José Luis", "Zoë"]),
                f"Mc{'abcdefghijkl'[n]}-Ng",
                rng.choice(["", "easier", "hard"]),
            )
            for n in range(rng.randint(1, 12))
        ]
        rows = [("No.", "Email", "First name", "Surname", "Level")]
        rows += [(str(n), f"p{n}@example.com", *person) for n, person in enumerate(people, 1)]
        order, mark, quote = rng.sample(range(5), 5), rng.choice(",;\t"), rng.choice(["", '"'])
        lines = [mark.join(quote + row[index] + quote for index in order) for row in rows]
        lines.insert(rng.randint(0, len(lines)), rng.choice(["", mark * 4]))
        text = rng.choice(["", "Class 4B, autumn\n", "Pupils\n\n"]) + "\n".join(lines)
        assert read(text) == [(f"{first} {last}", level) for first, last, level in people], text


def test_damaged_rosters_give_pupils_or_a_message():
    rng, outcomes = random.Random(2), set()
    pieces = [*',;\t|"\n #-.:@1ñ\u200b', "\n\n", "Name", "Level", "easy", "sep=", "Total", ", "]
    for _ in range(3000):
        text = rng.choice(PLAIN + LEVELLED)
        for _ in range(rng.randint(1, 6)):
            at = rng.randint(0, len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.choice([0, 0, 1, 5, 40]) :]
        try:
            pupils = read(text)
        except BookgenError as error:
            assert str(error).startswith("class.csv:")
            outcomes.add("refused")
        else:
            assert pupils
            assert all(name.isprintable() and name == name.strip() != "" for name, _ in pupils), text
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def test_a_column_about_something_else_sets_no_level_and_is_remarked_on():
    roster = parse_roster("Name,Reading\nAl Bo,hard\nCy Do,easy\n", "c.csv")
    assert [pupil.level for pupil in roster.pupils] == ["", ""]
    assert '"Reading" is not used' in warnings(roster)[0]


def test_every_faulty_row_is_reported():
    with pytest.raises(BookgenError, match=r"(?s)c\.csv:2: .*c\.csv:4: "):
        parse_roster("Name,Level\nAl Bo,7\nCy Do,easy\nEd Fo,blue\n", "c.csv")


@pytest.mark.parametrize(
    ("others", "first"), [("Ana García", "Harper"), ("Ana García", "Sam"), ("Ana", "Sam")]
)
def test_a_first_name_after_a_comma_is_not_taken_for_a_misspelt_level(others, first):
    roster = roster_of(table_of_text(f"{others}\nLee, {first}\n{others}s\n", "class.txt"), Stated())
    assert [pupil.name for pupil in roster.pupils] == [others, f"{first} Lee", f"{others}s"]
    assert "column 2 + column 1" in str(roster.said[0])
