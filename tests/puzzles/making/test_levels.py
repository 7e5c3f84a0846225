"""What each level of the classic 9x9 promises, checked with code that is not ours."""

import subprocess
from functools import cache
from statistics import fmean

import pytest

from bookgen.puzzles.kinds import kind_named
from tests.support.houses import classic, count
from tests.support.making import count_givens, line, made
from tests.support.programs import need

TABLE = {
    "easy": (1.0, 1.2, 38, 42),
    "medium": (1.5, 2.3, 30, 34),
    "hard": (2.5, 4.0, 17, 28),
    "expert": (4.2, 6.2, 17, 28),
    "diabolical": (6.5, 7.4, 17, 28),
}
PARTNERS = {
    "rotate180": lambda row, column: (8 - row, 8 - column),
    "rotate90": lambda row, column: (column, 8 - row),
    "mirror": lambda row, column: (row, 8 - column),
    "diagonal": lambda row, column: (column, row),
    "none": lambda row, column: (row, column),
}


@cache
def section(level):
    return [made(level, slot) for slot in range(12)]


def qqwing(puzzles, *options):
    text = "".join(line(puzzle.givens) + "\n" for puzzle in puzzles)
    command = [need("qqwing"), "--solve", "--csv", *options]
    output = subprocess.run(command, input=text, capture_output=True, encoding="ascii", check=True).stdout
    head, *rows = [row.split(",") for row in output.splitlines()]
    assert len(rows) == len(puzzles)
    return [dict(zip(head, row, strict=False)) for row in rows]


@pytest.mark.parametrize("level", TABLE)
def test_ratings_and_givens(level):
    low, high, least, most = TABLE[level]
    assert all(low <= p.rating <= high and least <= count_givens(p) <= most for p in section(level))
    assert len({puzzle.solution for puzzle in section(level)}) == 12
    assert level == "easy" or len({puzzle.rating for puzzle in section(level)}) > 1


@pytest.mark.parametrize("level", TABLE)
def test_qqwing_finds_the_one_solution(level):
    for puzzle, row in zip(section(level), qqwing(section(level), "--count-solutions"), strict=True):
        assert (row["Solution"], row["Solution Count"]) == (line(puzzle.solution), "1")


@pytest.mark.parametrize("level", TABLE)
def test_singles_finish_easy_and_medium_and_nothing_harder(level):
    by_singles = {row["Difficulty"] in ("Simple", "Easy") for row in qqwing(section(level), "--stats")}
    assert by_singles == {level in ("easy", "medium")}


def test_medium_spreads_above_hidden_singles():
    assert sum(puzzle.rating > 1.5 for puzzle in section("medium")) >= 4


@pytest.mark.parametrize("level", ["hard", "expert", "diabolical"])
def test_no_pair_of_givens_can_go(level):
    for puzzle in section(level)[:4]:
        for cell in (cell for cell in range(41) if puzzle.givens[cell]):
            fewer = [
                None if other in (cell, 80 - cell) else given for other, given in enumerate(puzzle.givens)
            ]
            assert count(classic(9), fewer) == 2


@pytest.mark.parametrize("symmetry", PARTNERS)
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_symmetry(symmetry, level):
    # Two patterns, since one may have a further symmetry by chance.
    puzzles = [made(level, slot, symmetry=symmetry) for slot in range(2)]
    pattern = {(p.id, *divmod(cell, 9)) for p in puzzles for cell, given in enumerate(p.givens) if given}
    holding = {
        name
        for name, partner in PARTNERS.items()
        if {(which, *partner(*at)) for which, *at in pattern} == pattern
    }
    assert holding == {symmetry, "none"} | ({"rotate180"} if symmetry == "rotate90" else set())


@pytest.mark.parametrize(
    ("name", "size"), [("classic", 4), ("classic", 6), ("latin", 3), ("latin", 5), ("jigsaw", 5)]
)
def test_a_small_boards_levels_rise_in_effort(name, size):
    levels = kind_named(name).levels(size)
    easy, medium, hard = ([made(level, n, kind=name, size=size).effort for n in range(8)] for level in levels)
    assert fmean(easy) < fmean(medium) < fmean(hard)
    assert size == 3 or (max(easy) < min(medium) and max(medium) < min(hard))
