"""Futoshiki, calcudoku and kakuro: rules from a file, their settings, and puzzles written out by hand."""

import pytest

from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds import kind_named
from tests.support.making import made, request

ROWS = [{"cells": range(at, at + 4), "operation": "+", "value": 10} for at in (0, 4, 8, 12)]
CORNERS = ["..####", "..####", "##..##", "##..##", "####..", "####.."]
SUMS = {"pattern": CORNERS, "across": [3, 4] * 3, "down": [4, 3] * 3}


def stated(kind, rules):
    size, cells = (6, 12) if kind == "kakuro" else (4, 16)
    if kind == "calcudoku" and isinstance(rules["cages"], list):
        rules = {"cages": [cage | {"cells": list(cage["cells"])} for cage in rules["cages"]]}
    return Problem(kind=kind, size=size, givens=(None,) * cells, rules=FrozenMap(rules))


@pytest.mark.parametrize(
    ("kind", "rules", "complaint"),
    [
        ("futoshiki", {}, "greater"),
        ("futoshiki", {"greater": [(3, 4)]}, "not side by side"),
        ("futoshiki", {"greater": [(15, 19)]}, "not side by side"),
        ("calcudoku", {"cages": 3}, "must be a list"),
        ("calcudoku", {"cages": ROWS[1:]}, "cell 0 in no cage"),
        ("calcudoku", {"cages": [*ROWS, {"cells": [5], "value": 1}]}, "cell 5 twice"),
        ("calcudoku", {"cages": [ROWS[0] | {"operation": "-"}]}, "no digits make 10"),
        ("calcudoku", {"cages": [ROWS[0] | {"operation": "^"}]}, "cage 1 must have"),
        ("calcudoku", {"cages": [ROWS[0] | {"cells": [0, 2]}]}, "joined cells"),
        ("kakuro", {"pattern": CORNERS}, "across"),
        ("kakuro", SUMS | {"pattern": [".#####", *CORNERS[1:]]}, "every run 2 to 9"),
        ("kakuro", SUMS | {"down": [3]}, "6 whole numbers"),
        ("kakuro", SUMS | {"down": [18] * 6}, "2 different digits cannot make"),
    ],
)
def test_bad_rules_are_refused(kind, rules, complaint):
    with pytest.raises(BookgenError, match=complaint):
        kind_named(kind).check(stated(kind, rules))


@pytest.mark.parametrize(
    ("across", "down", "wanted"),
    [
        ([3, 4], [4, 3], {(1, 2, 3, 1)}),
        ([4, 4], [4, 4], {(1, 3, 3, 1), (3, 1, 1, 3)}),  # never 2 and 2
        ([3, 3], [4, 4], set()),
    ],
)
def test_a_kakuro_has_no_digit_twice_in_a_run(across, down, wanted):
    kind = kind_named("kakuro")
    rules = SUMS | {"across": across + SUMS["across"][2:], "down": down + SUMS["down"][2:]}
    for solve in (kind.solutions, kind.prove):
        assert {solution[:4] for solution in solve(stated("kakuro", rules))} == wanted


def test_a_cage_may_repeat_a_digit_off_its_lines():
    kind, square = kind_named("calcudoku"), (2, 1, 3, 4, 1, 2, 4, 3, 3, 4, 1, 2, 4, 3, 2, 1)
    cages = [{"cells": [cell], "value": digit} for cell, digit in enumerate(square) if cell not in (0, 1, 4)]
    problem = stated("calcudoku", {"cages": [*cages, {"cells": [0, 1, 4], "operation": "*", "value": 2}]})
    kind.check(problem)
    assert kind.solutions(problem) == kind.prove(problem) == [square]


@pytest.mark.parametrize("kind", ["calcudoku", "kakuro"])
def test_givens_cannot_be_asked_for(kind):
    with pytest.raises(SettingError, match="has no givens"):
        kind_named(kind).normalise(request("easy", kind=kind, givens=(2, 4)))


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("kind", "technique"),
    [("futoshiki", "inequality-fork"), ("calcudoku", "operation-digit"), ("kakuro", "run-pair")],
)
def test_a_kinds_own_technique_can_be_asked_for(kind, technique):
    assert technique in made(kind=kind, needs=technique).techniques
