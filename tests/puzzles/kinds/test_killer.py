from copy import copy
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import FrozenMap, thaw
from bookgen.model.marks import Enclosure
from bookgen.model.puzzle import Problem
from bookgen.puzzles.grader.ladder import Candidates, Contradiction
from bookgen.puzzles.kinds.killer import KIND
from bookgen.puzzles.kinds.killer.cage import Cage
from bookgen.puzzles.kinds.killer.survey import Cages
from bookgen.puzzles.sudoku.totals import fit, fit_with_repeats, summing_to
from tests.puzzles.kinds.checkers.killer import check, tables
from tests.support.arithmetic import assert_worded, count_with_tables, open_steps
from tests.support.grading import assert_sound
from tests.support.making import made, request

NO_GIVENS = (None,) * 81


@cache
def killer(level, slot=0):
    return made(level, slot, kind="killer")


def with_cages(cages, givens=NO_GIVENS):
    return Problem(kind="killer", size=9, givens=givens, rules=FrozenMap({"cages": cages}))


def top_row_cut(*cages):
    """These cages, and one for the rest of each row. The ladder's view of it, before any step."""
    taken = {cell for cells, _ in cages for cell in cells}
    rows = [[cell for cell in range(start, start + 9) if cell not in taken] for start in range(0, 81, 9)]
    rests = [(cells, 5 * len(cells)) for cells in rows if cells]
    problem = with_cages([{"cells": cells, "sum": total} for cells, total in (*cages, *rests)])
    ladder, _ = KIND.ladder_and_rule(9, problem.rules)
    return {technique.name: technique.find for technique in ladder.techniques}, Candidates(
        ladder.board, NO_GIVENS
    )


def test_fitting_agrees_with_trying_every_arrangement():
    rng = Random(1)
    for _ in range(300):
        options = [rng.sample(range(1, 10), rng.randint(1, 6)) for _ in range(rng.randint(1, 4))]
        masks = tuple(sum(1 << digit - 1 for digit in digits) for digits in options)
        total = sum(map(rng.choice, options)) + rng.randint(0, 1)
        rows = [row for row in product(*options) if sum(row) == total]
        different = [row for row in rows if len(set(row)) == len(row)]
        found = fit_with_repeats(masks, total), fit(masks, summing_to(total, len(masks))).masks
        for kept, allowed in zip(found, (rows, different), strict=True):
            assert kept == tuple(sum({1 << row[n] - 1 for row in allowed}) for n in range(len(masks)))


def test_the_textbook_combinations():
    find, grid = top_row_cut(([0, 1], 4), ([2, 3, 4], 23), ([5, 6], 10))
    digits = {step.cells: step.digits for step in find["cage-combinations"](grid)}
    assert digits[0, 1] == (1, 3)
    assert digits[2, 3, 4] == (6, 8, 9)
    assert digits[5, 6] == (1, 2, 3, 4, 6, 7, 8, 9)


def test_the_rule_of_45_finds_an_innie_and_an_outie():
    find, grid = top_row_cut(([0, 1, 2, 3], 20), ([4, 5, 6, 7], 18), ([8, 17], 12))
    steps = find["rule-of-45"](grid)
    assert [(step.placements, step.numbers) for step in (next(steps), next(steps))] == [
        (((8, 7),), (45, 38, 7)),
        (((17, 5),), (45, 50, 5)),
    ]


@pytest.mark.parametrize("written", [{0: 1, 1: 4}, {0: 2, 1: 2}, {0: 4}, {0: 2}])
def test_a_cage_that_cannot_be_completed_is_a_contradiction(written):
    find, grid = top_row_cut(([0, 1], 4))
    for cell, digit in written.items():
        grid.place(cell, digit)
    with pytest.raises(Contradiction):
        list(find["cage-remainder"](grid))


def test_every_open_step_is_sound_and_has_its_words():
    seen = set()
    for puzzle in (killer("easy"), killer("medium"), killer("hard"), killer("expert"), killer("expert", 1)):
        steps = open_steps(puzzle, every=9)
        assert_sound(steps, puzzle.solution)
        seen |= assert_worded(steps)
    assert seen == {technique.name for technique in KIND.rule(9, puzzle.rules).techniques()}


def test_a_balance_holds_in_the_solution_wherever_the_path_has_got_to():
    puzzle, shapes = killer("hard"), set()
    cages = Cages([Cage(cage["cells"], cage["sum"]) for cage in puzzle.rules["cages"]], 9)
    values = list(NO_GIVENS)
    for cell in Random(3).sample(range(81), 60):
        values[cell] = puzzle.solution[cell]
        survey = cages.survey(values)
        for houses, innies, outies, known in survey.one_sided((1, 2, 3, 4)) + survey.two_sided:
            inner, outer = (sum(puzzle.solution[each] for each in side) for side in (innies, outies))
            assert known + inner - outer == 45 * len(houses)
            assert not any(values[each] for each in innies + outies)
            shapes.add((len(innies), len(outies)))
    assert shapes == {(1, 1), *((n, 0) for n in range(1, 5)), *((0, n) for n in range(1, 5))}


def test_a_digit_trapped_in_a_cage_decides_its_combination():
    find, grid = top_row_cut(([0, 1], 5))
    for cell in range(2, 9):
        grid.remove(cell, 1)
    step = next(find["trapped-digit"](grid))
    grid.apply(step)
    assert (step.digits, grid.candidates(0), grid.candidates(1)) == ((1,), (1, 4), (1, 4))


def test_trial_and_error_finishes_what_the_cages_alone_do_not():
    puzzle = killer("hard")
    ladder = copy(KIND.ladder(puzzle))
    kept = (
        "hidden-single",
        "naked-single",
        "cage-remainder",
        "cage-combinations",
        "cage-partners",
        "trial-and-error",
    )
    ladder.techniques = tuple(technique for technique in ladder.techniques if technique.name in kept)
    givens = list(puzzle.solution)
    for cell in range(81):
        givens[cell] = None
        if not ladder.finishes(givens, 2.3):
            break
    climb = ladder.climb(givens)
    assert climb.solved
    assert_sound(climb.steps, puzzle.solution)
    assert "trial-and-error" in assert_worded(climb.steps)


def test_the_rule_of_45_quotes_true_totals():
    puzzle = killer("hard")
    steps = [step for step in open_steps(puzzle, every=9) if step.technique == "innies-and-outies"]
    assert {step.variant for step in steps} == {"step", "outie"}
    for step in steps:
        whole, known, total = step.numbers
        assert whole == 45 * len(step.houses)
        assert total == abs(whole - known) == sum(puzzle.solution[cell] for cell in step.cells)


@pytest.mark.parametrize(("level", "easier"), [("medium", 1.2), ("hard", 2.3), ("expert", 4.0)])
def test_the_level_below_leaves_much_undone(level, easier):
    puzzle = killer(level)
    steps = KIND.ladder_and_rule(9, puzzle.rules)[0].climb(puzzle.givens, easier).steps
    assert sum(len(step.placements) for step in steps) <= 41


@pytest.mark.parametrize(
    ("symmetry", "image"),
    [
        ("rotate180", lambda row, column: (8 - row, 8 - column)),
        ("rotate90", lambda row, column: (column, 8 - row)),
        ("mirror", lambda row, column: (row, 8 - column)),
        ("diagonal", lambda row, column: (column, row)),
    ],
)
def test_cages_keep_the_symmetry_and_a_sensible_size(symmetry, image):
    puzzle = made("medium", kind="killer", symmetry=symmetry)
    check(puzzle)
    shapes = {frozenset(divmod(cell, 9) for cell in cage["cells"]) for cage in puzzle.rules["cages"]}
    assert {frozenset(image(*place) for place in shape) for shape in shapes} == shapes
    assert max(map(len, shapes)) <= 6
    assert sum(len(shape) == 1 for shape in shapes) <= 1


def test_both_solvers_count_as_the_tests_own_does_when_cages_are_spoiled():
    puzzle, rng, counts = killer("medium"), Random(2), set()
    for _ in range(12):
        cages = thaw(puzzle.rules["cages"])
        pairs = [cage for cage in cages if len(cage["cells"]) == 2 and 3 < cage["sum"] < 17]
        one, other = rng.sample(pairs, 2)
        if rng.random() < 0.3:
            one["sum"], other["sum"] = one["sum"] + 1, other["sum"] - 1
        else:
            cages = cages[rng.choice((1, 20)) :]
        problem, expected = with_cages(cages), count_with_tables(NO_GIVENS, tables(cages))
        assert len(KIND.prove(problem)) == len(KIND.solutions(problem)) == expected
        counts.add(expected)
    assert counts == {0, 1, 2}


def test_a_repeat_is_forbidden_even_where_no_house_forbids_it():
    solution = killer("easy").solution
    cell, other = next((a, b) for a in range(81) for b in range(a) if solution[a] == solution[b] == 5)
    problem = with_cages([{"cells": [cell, other], "sum": 10}], solution)
    assert KIND.prove(problem) == KIND.solutions(problem) == []


@pytest.mark.parametrize(
    ("first", "message"),
    [
        (7, "not a list of cells and a sum"),
        ({"cells": [0, 1, 2]}, "not a list of cells and a sum"),
        ({"cells": "012", "sum": 15}, "not a list of cells and a sum"),
        ({"cells": [0, 1, 81], "sum": 15}, "not on the board"),
        ({"cells": [0, 1, -1], "sum": 15}, "not on the board"),
        ({"cells": [0, True, [2]], "sum": 15}, "not on the board"),
        ({"cells": [], "sum": 0}, "connected"),
        ({"cells": [0, 1, 1, 2], "sum": 15}, "connected"),
        ({"cells": [8, 9], "sum": 15}, "connected"),
        ({"cells": [0, 1, 2], "sum": 25}, "cannot add up to 25"),
        ({"cells": [0, 1, 2], "sum": "15"}, "cannot add up"),
        ({"cells": [0, 1], "sum": 15}, "cell 2 is in 0 cages"),
        ({"cells": [0, 1, 2, 3], "sum": 15}, "cell 3 is in 2 cages"),
    ],
)
def test_a_malformed_cage_is_refused(first, message):
    _, *others = KIND.blank(request("easy")).rules["cages"]
    with pytest.raises(BookgenError, match=message):
        KIND.check(with_cages([first, *others]))


@pytest.mark.parametrize("rules", [{}, {"cages": 3}, {"cages": [], "sum_rows": [1]}])
def test_rules_that_are_not_cages_are_refused(rules):
    with pytest.raises(BookgenError, match="one rule is cages"):
        KIND.check(replace(with_cages([]), rules=FrozenMap(rules)))


def test_givens_are_for_easy_alone():
    with pytest.raises(SettingError, match="no givens above easy"):
        KIND.normalise(request("medium", kind="killer", givens=(10, 20)))
    puzzle = made(kind="killer", givens=(30, 31))
    assert (puzzle.level, puzzle.givens.count(None) in (50, 51)) == ("easy", True)


def test_the_marks_are_the_cages():
    puzzle = killer("medium")
    assert KIND.answer_marks(puzzle) == tuple(
        Enclosure("cage", c["cells"], str(c["sum"])) for c in puzzle.rules["cages"]
    )
    blank = KIND.blank(request("easy"))
    KIND.check(blank)
    assert sum(len(cage.cells) for cage in KIND.marks(blank)) == 81
