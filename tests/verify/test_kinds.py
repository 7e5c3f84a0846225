"""Every kind and every set of symbols is read from the page, and each mark is missed if it is gone."""

import re

import pytest

from bookgen.puzzles.kinds import NAMES
from tests.support.spoil import DIGIT, built, other_digit

SECTIONS = [
    *(f"{{kind: {name}, level: easy, count: 1}}" for name in NAMES),
    *(f"{{level: easy, count: 1, symbols: {symbols}}}" for symbols in ("shapes", "colours", "GRANDTIME")),
    "{kind: magic, size: 4, level: hard, count: 2, numbers: [-20, 20]}",
]
CONFIG = f"""
title: Test
puzzles: [{", ".join(SECTIONS)}]
magic_squares: false
puzzles_per_page: 1
parts: {{how_to_play: false}}
"""
PATH = r"(?m)^q .*{}.* Q$"


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    return built(tmp_path_factory, f"{CONFIG}web: true")


@pytest.fixture
def book(good, tmp_path):
    return good.copy(tmp_path)


def test_every_kind_passes(good):
    assert good.faults() == []


def test_pencil_marks_are_told_from_givens_and_must_hold_the_solution(tmp_path_factory):
    sections = (
        "[{level: easy, count: 1}, {kind: killer, level: easy, count: 1}, {size: 4, level: easy, count: 1, "
    )
    book = built(tmp_path_factory, f"title: T\npencil_marks: true\npuzzles: {sections} symbols: shapes}}]")
    assert book.faults() == []
    book.edit(
        book.page(number=1), r"(?m)^0 g BT \S+ \S+ Td /F2.*", lambda line: re.sub(DIGIT, other_digit, line[0])
    )
    book.fails("puzzle 1", "pencil marks that rule out the solution")


def test_a_spoiled_mark_of_each_type(book):
    """All in one book, each in a puzzle of its own: verifying every kind takes a second."""
    spoils = [
        ({"kind": "greater"}, PATH.format("1 J 1 j"), "", "lacks the sign"),
        ({"kind": "killer"}, r"(Td /F2\+0 \S+ Tf )\(\d+\)", r"\1(46)", "should not have the cage of 46"),
        ({"kind": "sums"}, r"(?m)^q 1 g .* B Q\n.*", "", "lacks the + between"),
        ({"kind": "domino"}, r"(?s)(.*\n)q [^\n]* c [^\n]* Q", r"\1", "lacks the domino"),
        ({"kind": "x"}, r"(?m)^0\.\d+ g [^B]* f$", "", "lacks the shading"),
        ({"kind": "magic"}, r"Sum: \d+", "Sum: 1", "the note of its sum (1)"),
        ({"number": len(SECTIONS) + 1}, r"\(Use ", "(Try ", "lacks the note of its numbers"),
        ({"symbols": "shapes"}, PATH.format("h B"), "", "shows nothing for"),
        ({"symbols": "colours"}, r"(?m)^0 g [^B]* f$", "", "shows yellow for"),
        ({"symbols": "GRANDTIME"}, r"(Td /F2\+0 \S+ Tf )\(A\)", r"\1(Z)", "its symbols listed under it"),
        ({"kind": "star"}, DIGIT, other_digit, "shows"),
        ({"kind": "samurai"}, DIGIT, other_digit, "shows"),
    ]
    for wanted, old, new, _ in spoils:
        book.edit(book.page(**wanted), old, new)
    faults = book.faults()
    for wanted, _, _, cause in spoils:
        place = f"page {book.page(**wanted)}, puzzle {book.record(**wanted)['number']}:"
        assert any(place in fault and cause in fault for fault in faults), (wanted, faults)


def test_a_turned_sign_a_lost_cage_and_a_lost_tile(book):
    def turned(found):
        ax, ay, bx, by, cx, cy = map(float, found.groups())
        dx, dy = bx - (ax + cx) / 2, by - (ay + cy) / 2
        return f"1 j {ax + dx} {ay + dy} m {bx - dx} {by - dy} l {cx + dx} {cy + dy} l"

    book.edit(book.page(kind="greater"), r"1 j (\S+) (\S+) m (\S+) (\S+) l (\S+) (\S+) l", turned)
    book.edit(book.page(kind="killer"), PATH.format(" 0 d "), "")
    book.edit(book.page(kind="domino"), PATH.format(" c "), "")
    faults = "\n".join(book.faults())
    assert re.search("lacks the sign .* should not have the sign .* no solution as printed", faults)
    assert "lacks the cage" in faults
    assert "lacks the tile" in faults


def test_the_proof_uses_the_printed_marks(book):
    book.edit(book.page(kind="greater"), PATH.format("1 J 1 j"), "", count=0)
    book.edit(book.page(kind="sums"), r"(?m)^q 1 g .* B Q\n.*", "", count=0)
    faults = book.faults()
    assert all(re.search("more than one solution|not a well-formed", fault) for fault in faults)
    assert len(faults) == 2


def test_spoiled_lines(book):
    cell = book.record(kind="jigsaw")["placements"][0]["box"][2] / 9
    moved = r"(\n.* w 0 0 m )(\S+)( 0 l )\2"
    book.edit_lines(
        book.page(kind="jigsaw"), moved, lambda m: f"{m[1]}{float(m[2]) - cell}{m[3]}{float(m[2]) - cell}"
    )
    book.edit_lines(book.page(kind="triple"), r"q [^\n]* Q\s*\Z", "")
    book.edit_lines(book.page(kind="latin"), r" w \S+ \S+ m \S+ \S+ l", " w")
    faults = book.faults()
    assert len(faults) == 3
    for fault, cause in zip(
        faults, ("the lines of this puzzle's board", "heavy lines", "lacks the frame"), strict=True
    ):
        assert cause in fault


def test_the_playable_page_has_the_same_marks(book):
    book.edit_text("play.html", r'\["sign","",(\d+),(\d+)\]', r'["sign","",\2,\1]')
    book.edit_text("play.html", r'\["cage","\d+', '["cage","46')
    book.edit_text("play.html", r'"cells":\[0,1,', '"cells":[0,0,')
    book.edit_text("play.html", r'"key":"G"', '"key":"Z"')
    book.edit_text("play.html", r"Sum: \d+", "Sum: 1")
    faults = "\n".join(fault for fault in book.faults() if fault.startswith("play.html, puzzle"))
    for cause in ("lacks the sign", "cage of 46", "rows, columns or regions", "its symbols", "its notes"):
        assert cause in faults


def test_a_lost_or_changed_dot_bar_shape_or_thermometer(book):
    grey = r"(?m)^0\.\d+ g [^B\n]*{}[^B\n]* f$"
    book.edit(book.page(kind="kropki"), r"(?m)^q 1 g (.* c .* B Q)$", r"q 0 g \1")
    book.edit(book.page(kind="consecutive"), r"(?m)^q 1 g .* B Q$", "")
    book.edit(book.page(kind="odd-even"), grey.format(" c "), "")
    book.edit(book.page(kind="thermo"), grey.format(" c "), "")
    book.edit_text("play.html", r'\["thermometer","",(\d+),(\d+)', r'["thermometer","",\2,\1')
    faults = "\n".join(book.faults())
    assert re.search("lacks the white dot on .* should not have the black dot on", faults)
    assert re.search("lacks the bar on .* no solution as printed", faults)
    assert "lacks the circle on" in faults
    assert "the grid lacks the thermometer through R" in faults
    assert re.search("play.html.* should not have the thermometer", faults)


def test_a_lost_sign_or_dark_square_and_a_changed_clue(book):
    book.edit(book.page(kind="futoshiki"), r"(?m)^q .* m \S+ \S+ l \S+ \S+ l S Q$", "")
    book.edit(book.page(kind="calcudoku"), r"\((\d+)\+\)", lambda old: f"({int(old[1]) + 1}+)")
    book.edit(book.page(kind="kakuro"), r"\(1[0-6]\)", lambda old: f"({int(old[0][1:3]) + 1})")
    faults = "\n".join(book.faults())
    assert "lacks the sign" in faults
    assert re.search(r"lacks the cage of \d+\+.* should not have the cage of \d+\+", faults)
    assert re.search(r"lacks the sum 1\d for .* should not have the sum 1\d for .* as printed", faults)
    book.edit(book.page(kind="kakuro"), r"(?m)^0\.5 g .*? h ", "0.5 g ")
    assert re.search(r"lacks the sum .* and \d+ more", "\n".join(book.faults()))
