"""Futoshiki, calcudoku and kakuro: rules from a file, their settings, and puzzles written out by hand."""

import pytest

from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds import kind_named
from tests.support.making import made, request

ROWS = [{"cells": range(at, at + 4), "op": "+", "value": 10} for at in (0, 4, 8, 12)]
CORNERS = [(y, x) for y in range(6) for x in range(6) if y // 2 == x // 2]


def kakuro(across=(3, 4), down=(4, 3)):
    """Three squares of four cells, of which the first has these sums."""
    sums = [*across, *down, *(3, 4, 4, 3) * 2]
    cells = [(at + a, at + b) for at in (0, 4, 8) for a, b in ((0, 1), (2, 3), (0, 2), (1, 3))]
    return {"places": CORNERS, "runs": [{"cells": c, "sum": n} for c, n in zip(cells, sums, strict=True)]}


def stated(kind, rules):
    size, cells = (6, 12) if kind == "kakuro" else (4, 16)
    if kind == "calcudoku" and isinstance(rules["operations"], list):
        rules = {"operations": [cage | {"cells": list(cage["cells"])} for cage in rules["operations"]]}
    return Problem(kind=kind, size=size, givens=(None,) * cells, rules=FrozenMap(rules))


@pytest.mark.parametrize(
    ("kind", "rules", "complaint"),
    [
        ("futoshiki", {}, "greater"),
        ("futoshiki", {"greater": [(3, 4)]}, "not side by side"),
        ("futoshiki", {"greater": [(15, 19)]}, "not side by side"),
        ("calcudoku", {"operations": 3}, "must be a list"),
        ("calcudoku", {"operations": ROWS[1:]}, "cell 0 in no cage"),
        ("calcudoku", {"operations": [*ROWS, {"cells": [5], "op": "=", "value": 1}]}, "cell 5 twice"),
        ("calcudoku", {"operations": [ROWS[0] | {"op": "-"}]}, "no digits make 10"),
        ("calcudoku", {"operations": [ROWS[0] | {"op": "^"}]}, "cage 1 must have"),
        ("calcudoku", {"operations": [ROWS[0] | {"cells": [0, 2]}]}, "joined cells"),
        ("kakuro", {"places": CORNERS}, "runs"),
        ("kakuro", kakuro() | {"places": CORNERS[1:]}, "every run 2 to 9"),
        ("kakuro", kakuro() | {"places": CORNERS[::-1]}, "reading order"),
        ("kakuro", kakuro() | {"places": [3, {"a": []}]}, "reading order"),
        ("kakuro", kakuro() | {"runs": kakuro()["runs"][:1] * 12}, "each of the 12 runs"),
        ("kakuro", kakuro(down=(18, 3)), "2 different digits cannot make"),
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
    rules = kakuro(across, down)
    for solve in (kind.solutions, kind.prove):
        assert {solution[:4] for solution in solve(stated("kakuro", rules))} == wanted


def test_a_cage_may_repeat_a_digit_off_its_lines():
    kind, square = kind_named("calcudoku"), (2, 1, 3, 4, 1, 2, 4, 3, 3, 4, 1, 2, 4, 3, 2, 1)
    cages = [
        {"cells": [cell], "op": "=", "value": digit}
        for cell, digit in enumerate(square)
        if cell not in (0, 1, 4)
    ]
    problem = stated("calcudoku", {"operations": [*cages, {"cells": [0, 1, 4], "op": "*", "value": 2}]})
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
