"""Levels that take longer and longer, sections chosen by minutes, and ratings past the chains."""

import re
from dataclasses import replace
from itertools import pairwise, product
from statistics import fmean

import pytest

from bookgen.config.sections import Conditions
from bookgen.model.errors import BookgenError
from bookgen.model.record import Origin
from bookgen.puzzles.kinds import kind_named
from bookgen.store.grades import check_level, check_request, check_techniques
from bookgen.store.imports import meets
from bookgen.verify.run import verify
from tests.support.books import page_texts
from tests.support.houses import classic, count
from tests.support.making import count_givens, made, request

CLASSIC = kind_named("classic")


def test_each_classic_level_takes_longer_than_the_last():
    efforts = [[made(level, slot).effort for slot in range(16)] for level in CLASSIC.levels(9)]
    for easier, harder in pairwise(efforts):
        assert fmean(one > other for one, other in product(easier, harder)) <= 0.15


def test_a_slow_puzzle_is_quickened_within_its_level():
    for puzzle in (made("hard", slot, kind="triple") for slot in range(3)):
        assert 23 < puzzle.effort <= 44
        assert 2.5 <= puzzle.rating <= 4.0
        assert count_givens(puzzle) <= 54


@pytest.mark.parametrize(
    ("minutes", "levels"),
    [
        ((3, 6), {"easy", "medium"}),
        ((9, 10), {"medium"}),
        ((10.4, 12), {"hard"}),
        ((12, 16), {"hard", "expert"}),
        ((24, 60), {"diabolical"}),
    ],
)
def test_minutes_choose_the_levels_that_take_so_long(minutes, levels):
    puzzles = [made(slot=slot, minutes=minutes) for slot in range(4)]
    asked = CLASSIC.normalise(request(minutes=minutes))
    assert {puzzle.level for puzzle in puzzles} == set(CLASSIC.levels_for(asked)) == levels
    for puzzle in puzzles:
        assert minutes[0] <= puzzle.effort <= minutes[1]
        assert CLASSIC.promise(9, puzzle.level).holds(CLASSIC, puzzle)
        assert count_givens(puzzle) >= CLASSIC.fewest_givens(asked)


@pytest.mark.parametrize(
    "conditions",
    [{"level": "hard"}, {"rating": (4.2, 4.4)}, {"givens": (26, 28)}, {"kind": "windoku", "level": "hard"}],
)
def test_minutes_apply_together_with_other_conditions(conditions):
    assert meets(made(minutes=(11, 13), **conditions), conditions | {"minutes": (11, 13)})


@pytest.mark.parametrize(
    ("written", "meant"), [("12-18", (12, 18)), ("10", (9.5, 10.5)), ("4,5 a 6", (4.5, 6))]
)
def test_minutes_as_written(written, meant):
    assert Conditions.model_validate({"minutes": written}).request.minutes == meant


def test_a_stored_puzzle_must_take_the_minutes_of_its_request():
    puzzle, origin = made(minutes=(5, 6)), Origin(request(minutes=(5, 6)))
    check_request(puzzle, origin)
    assert not meets(puzzle, {"minutes": (6.5, 8)})
    with pytest.raises(BookgenError, match="minutes"):
        check_request(replace(puzzle, effort=7), origin)


@pytest.mark.parametrize("conditions", [{}, {"level": "diabolical"}])
def test_an_extreme_puzzle_needs_suppositions_but_none_inside_another(conditions):
    puzzle = made(rating=(8.0, 9.0), **conditions)
    assert 8.0 <= puzzle.rating <= 9.0
    assert CLASSIC.levels_for(CLASSIC.normalise(request(rating=(8.0, 9.0)))) == (puzzle.level,)
    assert count(classic(9), puzzle.givens) == 1
    check_level(puzzle)
    check_techniques(puzzle)
    trails = [step.trail for step in CLASSIC.path(puzzle) if step.trail]
    assert trails
    assert all(part.placements for trail in trails for part in trail[:-1])


def test_a_section_of_minutes_says_so_and_verify_holds_it_to_that(project):
    project.build("[{minutes: 3-5.5, count: 2}]")
    assert "Each puzzle should take about 3–5.5 minutes." in " ".join(page_texts(project.pdf))
    assert not verify(project.folder).faults
    manifest = project.folder / "puzzles.json"
    manifest.write_text(re.sub(r'("minutes": \[)[^\]]*', r"\g<1>9, 10", manifest.read_text()))
    assert any("minutes" in str(fault) for fault in verify(project.folder).faults)
