import json
from random import Random

import pytest

from bookgen.exchange.puzzles import parse_puzzles, read_puzzles
from bookgen.host.files import DISK
from bookgen.model import limits
from bookgen.model.errors import BookgenError
from tests.support.programs import public_data
from tests.support.puzzle_files import (
    BARE_EDGES,
    FORMS,
    MISPRINT,
    SEVENTEEN,
    givens,
    patterned,
    rows,
    sheet,
)


def read(text, **options):
    """Each entry's givens, or its place and error."""
    entries = parse_puzzles(text, "f", **options)
    return [entry.problem.givens if entry.problem else f"{entry.place}: {entry.error}" for entry in entries]


@pytest.mark.parametrize("puzzle", [SEVENTEEN, BARE_EDGES, "." * 81], ids=["usual", "bare edges", "empty"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_puzzle(form, puzzle):
    assert read(FORMS[form](puzzle)) == [givens(puzzle)]


@pytest.mark.parametrize("between", ["", "\n"])
@pytest.mark.parametrize("form", ["line", "sdk", "captioned", "ss", "commas", "tabs", "record"])
def test_many_puzzles_in_a_file(form, between):
    puzzles = [SEVENTEEN, MISPRINT, BARE_EDGES] * 4
    assert read(between.join(map(FORMS[form], puzzles))) == list(map(givens, puzzles))


@pytest.mark.parametrize(("size", "box_rows"), [(4, 2), (6, 2), (8, 2), (9, 3), (12, 3), (16, 4), (25, 5)])
def test_every_size(size, box_rows):
    line = patterned(size, box_rows)
    numbers = "\n".join(" ".join(f"{value or 0:2}" for value in givens(row)) for row in rows(line))
    for text in (line, line.lower(), f"{line} easy", "\n".join(rows(line)), sheet(line, ";"), numbers):
        assert read(text) == [givens(line)]


def test_sixteen_small_puzzles_are_not_one_large_one():
    assert read(f"{patterned(4, 2)}\n" * 16) == [givens(patterned(4, 2))] * 16


def test_a_kind_and_size_apply_to_bare_cells():
    (entry,) = parse_puzzles("1..\n.3.\n...", "f", kind="latin")
    assert (entry.problem.kind, entry.problem.size) == ("latin", 3)
    assert "has 81 cells" in read(SEVENTEEN, size=4)[0]
    assert "manifest record" in read(SEVENTEEN, kind="magic")[0]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (SEVENTEEN[1:], "80 cells"),
        (SEVENTEEN[1:] + " 3", "80 cells"),
        (SEVENTEEN[1:] + "," + "123456789" * 9, "80 cells"),
        ("O" + SEVENTEEN[1:], '"O" in row 1, column 1'),
        ("12345", "5 cells"),
        ("4.002E+80", "spreadsheet has rounded"),
        ("no idea what this is", "is not a puzzle"),
        ("0G" + patterned(16, 4)[2:], "0 seems to be"),
    ],
)
def test_a_bad_line_is_named_and_hides_nothing(bad, cause):
    first, second, third = read(f"My favourites\n{SEVENTEEN}\n{bad}\n{MISPRINT}\n")
    assert (first, third) == (givens(SEVENTEEN), givens(MISPRINT))
    assert second.startswith("f:3: ")
    assert cause in second


def test_a_bad_grid_or_record_hides_nothing():
    good, short = rows(SEVENTEEN), rows(SEVENTEEN)
    short[4] = short[4][1:]
    found = read("\n\n".join("\n".join(grid) for grid in (good[1:], short, good)))
    assert "f:1: this grid has 8 rows" in found[0]
    assert "f:14: this row has 8 cells" in found[1]
    assert found[2:] == [givens(SEVENTEEN)]
    record = FORMS["record"](SEVENTEEN)
    found = read(record[:50] + "\n" + record.replace("classic", "clasic") + record)
    assert "f:1: this JSON is damaged" in found[0]
    assert 'f:2: unknown kind "clasic"' in found[1]
    assert found[2:] == [givens(SEVENTEEN)]


def test_a_sheets_margins_are_dropped_only_where_that_is_safe():
    def with_margins(puzzle):
        return "," * 11 + "\n" + "".join(f",{row},,\n" for row in sheet(puzzle, ",").split()) + "," * 11

    assert read(with_margins(SEVENTEEN)) == [givens(SEVENTEEN)]
    assert "unclear where this grid lies" in read(with_margins(BARE_EDGES))[0]
    trimmed = "\n".join(row.rstrip("\t") for row in sheet(SEVENTEEN, "\t").split("\n"))
    assert read(trimmed) == [givens(SEVENTEEN)]
    assert "8 cells, not 9" in read(sheet(SEVENTEEN, ",").replace(",,", ",", 1))[0]


@pytest.mark.parametrize("first_row", [",n/a,,,,,,,", "#REF!,1,,,,,,,9", "a long note,,,,,,,,"])
def test_a_spoiled_first_row_does_not_leave_a_smaller_grid(first_row):
    (found,) = read("\n".join([first_row, *sheet(SEVENTEEN, ",").split()[1:]]))
    assert found.startswith("f:")


def test_a_tables_solution_is_never_taken_for_a_missing_puzzle():
    assert "f:3: this row has no puzzle" in read(FORMS["qqwing csv"](SEVENTEEN) + "," + "123456789" * 9)[1]
    assert read(f"Puzzle,Grid\n1,{SEVENTEEN}") == [givens(SEVENTEEN)]


@pytest.mark.parametrize("form", ["line", "commas", "record", "ipuz"])
def test_comments_and_code_fences_are_passed_over(form):
    assert read(f"# Monday\n```\n{FORMS[form](SEVENTEEN)}\n```\n") == [givens(SEVENTEEN)]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"kind": ["http://ipuz.org/sudoku/calcudoku#1"]}, "no kind of puzzle like"),
        ({"kind": ["http://ipuz.org/crossword#1"]}, "no kind of puzzle like"),
        ({"cages": [{"value": 3}]}, "does not list its"),
    ],
)
def test_ipuz_rules_that_we_cannot_read_are_not_dropped(more, cause):
    assert cause in read(json.dumps(json.loads(FORMS["ipuz"](SEVENTEEN)) | more))[0]


def test_ipuz_in_its_own_letters():
    puzzle = {"kind": ["http://ipuz.org/sudoku#1"], "charset": "WORD", "empty": "?"}
    assert read(json.dumps(puzzle | {"puzzle": [list("WO?D"), *[["?"] * 4] * 3]}))[0][:4] == (1, 2, None, 4)


def test_xml_entities_are_refused():
    text = f'<!DOCTYPE opensudoku [<!ENTITY p "{SEVENTEEN}">]><opensudoku><game data="&p;"/></opensudoku>'
    with pytest.raises(BookgenError, match="XML entities"):
        read(text)


def test_damaged_xml_keeps_what_came_before():
    first, second = read(FORMS["opensudoku"](SEVENTEEN)[:-8])
    assert first == givens(SEVENTEEN)
    assert "f:5: the XML is damaged" in second


def test_limits_and_empty_files(monkeypatch):
    with pytest.raises(BookgenError, match="found no puzzle"):
        read("Just a title\n")
    with pytest.raises(BookgenError, match="200,000 lines"):
        read("\n" * 200_001)
    with pytest.raises(BookgenError, match="newer bookgen"):
        read('{"format": 99, "puzzles": []}')
    with pytest.raises(BookgenError, match="found no puzzle"):
        read(" " * 1_000_000)  # a pattern that backtracks would never finish
    assert "nests too deeply" in read('{"a":' * 100_000)[0]
    monkeypatch.setattr(limits, "IMPORT_PUZZLES", 2)
    with pytest.raises(BookgenError, match="may have 2 puzzles"):
        read(f"{SEVENTEEN}\n" * 3)


@pytest.mark.parametrize(
    ("name", "count", "start"),
    [
        ("formats/qqwing-readable.txt", 1, "1..5..4.......9..8"),
        ("formats/qqwing.csv", 1, "1..5..4.......9..8"),
        ("formats/sample.ipuz", 1, ".12..7...8..9....6"),
        ("formats/sample.opensudoku", 100, "...81523....9....8"),
        ("formats/sample.sdk", 1, "2..1.5..3.54...71."),
        ("formats/sample.sdm", 100, "..4...2...25...83."),
        ("formats/sample.ss", 1, "1.....7...2....5.."),
        ("exchange-rated.txt", 716, ""),
        ("human-times.csv", 800, ""),
    ],
)
def test_other_programs_files(name, count, start):
    entries = read_puzzles(public_data(name), DISK)
    assert [entry.error for entry in entries] == [None] * count
    assert entries[0].problem.givens[: len(start)] == givens(start)


NOISE = [*'0159.-_*xAG ,;\t\n"|+#[]{}<>&:=\\é٣²\0', "null", "true", "1e999", "-1", "NaN", "\n\n", "9" * 5000]


@pytest.mark.parametrize("form", FORMS)
def test_damaged_files_never_raise_anything_else(form):
    rng = Random(form)
    for _ in range(120):
        text = FORMS[form](rng.choice([SEVENTEEN, BARE_EDGES])) * rng.randint(1, 2)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text = (
                text[:at] + rng.choice(NOISE) * rng.choice([0, 1, 1, 9]) + text[at + rng.choice([0, 1, 20]) :]
            )
        try:
            entries = parse_puzzles(text, "f")
        except BookgenError:
            continue
        assert entries
        assert all((entry.problem is None) != (entry.error is None) for entry in entries)


@pytest.mark.parametrize("form", FORMS)
def test_a_character_lost_or_doubled_never_moves_a_given(form):
    """Either the slip is reported, or the puzzle is read with at most the slip's own cell changed."""
    text, wanted = FORMS[form](SEVENTEEN), givens(SEVENTEEN)
    for at in Random(form).sample(range(len(text)), min(len(text), 120)):
        for spoiled in (text[:at] + text[at + 1 :], text[: at + 1] + text[at:]):
            try:
                found = read(spoiled)
            except BookgenError:
                continue
            if not any(isinstance(each, str) for each in found):
                assert sum(a != b for a, b in zip(found[0], wanted, strict=True)) <= 1, spoiled
