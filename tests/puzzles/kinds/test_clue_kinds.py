"""Odd-even, consecutive, kropki, thermo and the small killer: rules from a file, and their own techniques."""

import pytest

from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds import kind_named
from tests.support.making import made


@pytest.mark.parametrize(
    ("kind", "rules", "complaint"),
    [
        ("odd-even", {"odd": [0]}, "even"),
        ("odd-even", {"odd": [81], "even": []}, "odd must be a list of cells"),
        ("odd-even", {"odd": [4], "even": [4]}, "mark cell 4 twice"),
        ("consecutive", {"consecutive": [(8, 9)]}, "not side by side"),
        ("consecutive", {"consecutive": [], "white": []}, "white"),
        ("kropki", {"white": [(0, 1)], "black": [(1, 0)]}, "two marks"),
        ("kropki", {"white": 3, "black": []}, "white"),
        ("thermo", {"thermometers": 3}, "must be a list"),
        ("thermo", {"thermometers": [(0, 1), (3, 5)]}, "thermometer 2"),
        ("thermo", {"thermometers": [(0, 1), (1, 2)]}, "mark cell 1 twice"),
    ],
)
def test_bad_rules_are_refused(kind, rules, complaint):
    with pytest.raises(BookgenError, match=complaint):
        kind_named(kind).check(Problem(kind=kind, size=9, givens=(None,) * 81, rules=FrozenMap(rules)))


@pytest.mark.parametrize(
    ("cage", "complaint"),
    [({"cells": [0, 1], "sum": 12}, "cannot add up to 12"), ({"cells": [36], "sum": 1}, "0 to 35")],
)
def test_a_small_killer_has_only_its_own_cells_and_digits(cage, complaint):
    problem = Problem(kind="killer", size=6, givens=(None,) * 36, rules=FrozenMap({"cages": [cage]}))
    with pytest.raises(BookgenError, match=complaint):
        kind_named("killer").check(problem)


@pytest.mark.parametrize(("kind", "key"), [("consecutive", "consecutive"), ("kropki", "black")])
def test_an_edge_without_a_mark_says_something_too(kind, key):
    puzzle = made("easy", kind=kind)
    rules = FrozenMap({**puzzle.rules, key: puzzle.rules[key][1:]})
    unmarked = Problem(kind=kind, size=9, givens=puzzle.solution, rules=rules)
    assert kind_named(kind).solutions(unmarked) == kind_named(kind).prove(unmarked) == []


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("kind", "technique"),
    [
        ("odd-even", "parity-count"),
        ("consecutive", "bar-run"),
        ("kropki", "dot-marks"),
        ("thermo", "thermometer-marks"),
    ],
)
def test_a_kinds_own_technique_can_be_asked_for(kind, technique):
    assert technique in made(kind=kind, needs=technique).techniques
