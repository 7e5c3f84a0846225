from random import Random

import pytest

from bookgen.model.errors import BookgenError
from bookgen.model.marks import Badge
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.technique import Contradiction
from bookgen.puzzles.kinds.greater import KIND
from bookgen.puzzles.kinds.greater.signs import Signs
from bookgen.puzzles.solver import proof
from tests.puzzles.kinds.checkers.greater import check, grids
from tests.support.grading import assert_sound
from tests.support.making import count_givens, made
from tests.support.neighbours import (
    BOARD,
    assert_explained,
    finished_by,
    open_steps,
    problem_with,
    said,
    sample,
)

EMPTY = (None,) * 81


def found(name, signs, givens=()):
    grid = Candidates(BOARD, [dict(givens).get(cell) for cell in range(81)])
    return list(next(t for t in Signs(signs).techniques() if t.name == name).find(grid))


def test_a_chain_bounds_its_cells_from_both_ends():
    up, down = found("sign-chain", [(1, 0), (2, 1)])
    assert up.removals == ((1, 1), (2, 1), (2, 2))
    assert set(down.removals) == {(1, 9), (0, 8), (0, 9)}
    assert said(up).startswith("The signs rise through R1C1, R1C2 and R1C3, so the least")


def test_a_cell_larger_than_three_others_is_at_least_four():
    (step,) = found("sign-count", [(1, 0), (1, 2), (1, 10)])
    assert step.removals == ((1, 1), (1, 2), (1, 3))


def test_the_largest_digit_that_a_box_lacks_is_on_no_small_side():
    filled = {9: 9, 10: 1, 11: 2, 18: 3, 19: 4, 20: 5}
    (step,) = found("sign-scan", [(1, 0), (1, 2)], filled)[:1]
    assert said(step) == "The signs keep 8 out of R1C1 and R1C3, so its only place in box 1 is R1C2."


def test_a_broken_sign_is_a_contradiction():
    with pytest.raises(Contradiction) as broken:
        found("sign-chain", [(0, 1)], {0: 2, 1: 7})
    assert said(broken.value.step) == "But now R1C1 cannot be larger than R1C2."
    assert_explained(broken.value.step)


def test_every_open_step_is_sound_and_can_be_told():
    told = {}
    for slot in range(4):
        puzzle = sample("hard", slot, kind="greater")
        steps = list(open_steps(puzzle, Signs(puzzle.rules["greater"]).techniques()))
        assert_sound(steps, puzzle.solution)
        assert all(step.cells for step in steps)
        told |= {(step.technique, step.variant): step for step in steps}
    assert len(told) == 10
    for step in told.values():
        assert_explained(step)


@pytest.mark.parametrize("slot", range(4))
def test_easy_and_medium_keep_their_promises(slot):
    for level in ("easy", "medium"):
        puzzle = sample(level, slot, kind="greater")
        direct = Signs(puzzle.rules["greater"]).techniques()[:2]
        assert finished_by(puzzle, direct)
        assert finished_by(puzzle, direct, boxes_only=True) == (level == "easy")
        assert not finished_by(puzzle, ())


def test_signs_alone_can_make_a_puzzle():
    puzzle = made("hard", kind="greater", givens=(0, 0))
    assert count_givens(puzzle) == 0
    check(puzzle)


def test_search_proof_and_checker_agree_when_signs_are_dropped_or_turned():
    rng, counts = Random(1), set()
    puzzle = sample("medium", 0, kind="greater")
    for trial in range(12):
        signs = rng.sample(puzzle.rules["greater"], 108 - 6 * trial)
        if trial % 3 == 2:
            signs[0] = signs[0][::-1]
        problem, expected = problem_with("greater", puzzle.givens, greater=signs), grids(puzzle.givens, signs)
        for solutions in (KIND.solutions(problem), KIND.prove(problem)):
            assert len(solutions) == len(expected)
            assert all(digits[a] > digits[b] for digits in solutions for a, b in signs)
        counts.add(len(expected))
    assert counts == {0, 1, 2}


def test_a_ring_of_signs_has_no_solution():
    problem = problem_with("greater", EMPTY, greater=[(0, 1), (1, 10), (10, 9), (9, 0)])
    KIND.check(problem)
    assert KIND.solutions(problem) == KIND.prove(problem) == []
    with pytest.raises(BookgenError):
        KIND.grade(problem)


def test_the_plain_solver_gives_the_same_puzzle(monkeypatch):
    expected = sample("hard", 0, kind="greater")
    monkeypatch.setattr(proof, "_cadical", lambda: None)
    assert made("hard", kind="greater") == expected


def test_each_sign_is_marked_on_puzzle_and_answer():
    puzzle = KIND.example(9)
    assert (
        KIND.marks(puzzle)
        == KIND.answer_marks(puzzle)
        == tuple(Badge("sign", s) for s in puzzle.rules["greater"])
    )


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({}, "needs rules.greater"),
        ({"greater": [], "cages": []}, "has no cages"),
        *(({"greater": bad}, "not a list") for bad in (None, "01", 5, {"a": 1})),
        *(
            ({"greater": [bad]}, "two different cells from 0 to 80")
            for bad in (
                3,
                [],
                [1],
                [0, 1, 2],
                [0, 0],
                [80, 81],
                [-1, 0],
                [0, True],
                [0, 1.0],
                [[0], [1]],
                "01",
            )
        ),
        ({"greater": [[0, 1], [1, 0]]}, "twice"),
        *(({"greater": [bad]}, "neighbours in one box") for bad in ([0, 2], [2, 3], [8, 9], [0, 10])),
    ],
)
def test_malformed_rules_are_refused(rules, message):
    with pytest.raises(BookgenError, match=message):
        KIND.check(problem_with("greater", EMPTY, **rules))
