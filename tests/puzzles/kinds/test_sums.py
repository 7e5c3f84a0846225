from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.marks import Badge
from bookgen.model.puzzle import Problem
from bookgen.puzzles.grader.ladder import Candidates
from bookgen.puzzles.kinds.sums import KIND
from bookgen.puzzles.kinds.sums.additions import additions
from tests.puzzles.kinds.checkers.sums import check, tables, true_rows
from tests.support.arithmetic import assert_worded, count_with_tables, open_steps
from tests.support.grading import assert_sound, parse
from tests.support.making import made, request


@cache
def sums(level, slot=0):
    return made(level, slot, kind="sums")


def top_row(line):
    return Problem(kind="sums", size=9, givens=parse(line.ljust(81, ".")), rules=FrozenMap({"sum_rows": [0]}))


def test_336_rows_qualify_and_each_answer_adds_up_to_18():
    assert sorted(additions()) == sorted(true_rows())
    assert len(additions()) == 336
    assert {sum(row[6:]) for row in additions()} == {18}


@pytest.mark.parametrize(
    ("line", "technique", "placed", "numbers"),
    [
        ("..8..9...", "adding-up", (8, 7), (8, 9, 17)),
        (".18..9.57", "adding-up", (4, 3), (1, 3, 5)),
        (".1..39...", "carry", (7, 5), (1, 3, 5)),
    ],
)
def test_a_column_of_218_plus_439_is_completed(line, technique, placed, numbers):
    problem = top_row(line)
    ladder, _ = KIND.ladder_and_rule(9, problem.rules)
    step = ladder.climb(problem.givens, 1.8).steps[0]
    assert (step.technique, step.placements, step.numbers) == (technique, (placed,), numbers)


def test_the_hundreds_cannot_pass_9():
    problem = top_row("")
    ladder, rule = KIND.ladder_and_rule(9, problem.rules)
    find = next(technique.find for technique in rule.techniques() if technique.name == "sum-candidates")
    step = next(find(Candidates(ladder.board, problem.givens)))
    assert set(step.removals) == {(0, 9), (3, 9), (6, 1), (6, 2)}


def test_every_open_step_is_sound_and_has_its_words():
    seen = set()
    for puzzle in (sums(level, slot) for level in ("medium", "hard", "expert") for slot in range(2)):
        steps = open_steps(puzzle, every=3)
        assert_sound(steps, puzzle.solution)
        seen |= assert_worded(steps)
    assert seen == {technique.name for technique in KIND.rule(9, puzzle.rules).techniques()}


@pytest.mark.parametrize("slot", range(4))
def test_medium_needs_only_singles_and_written_sums(slot):
    puzzle = sums("medium", slot)
    check(puzzle)
    ladder, _ = KIND.ladder_and_rule(9, puzzle.rules)
    promised = [
        t for t in ladder.techniques if t.name in ("hidden-single", "naked-single", "adding-up", "carry")
    ]
    grid = Candidates(ladder.board, puzzle.givens)
    while step := next((step for technique in promised for step in technique.find(grid)), None):
        grid.apply(step)
    assert tuple(grid.values) == puzzle.solution


def test_both_solvers_count_as_the_tests_own_does_when_a_given_is_spoiled():
    puzzle, rng, counts = sums("expert"), Random(3), set()
    for _ in range(12):
        givens, cell = list(puzzle.givens), rng.randrange(81)
        givens[cell] = rng.choice((puzzle.solution[cell], rng.randint(1, 9)))
        for cell in rng.sample(range(81), rng.choice((0, 20))):
            givens[cell] = None
        problem = replace(puzzle, givens=tuple(givens))
        expected = count_with_tables(givens, tables(puzzle.rules["sum_rows"]))
        assert len(KIND.prove(problem)) == len(KIND.solutions(problem)) == expected
        counts.add(expected)
    assert counts == {0, 1, 2}


@pytest.mark.parametrize(
    ("line", "count"), [("218439657", 2), ("218439675", 0), ("879465213", 0), ("8..6.....", 0)]
)
def test_a_row_must_add_up_without_overflowing(line, count):
    assert len(KIND.prove(top_row(line))) == len(KIND.solutions(top_row(line))) == count


@pytest.mark.parametrize(
    "rows", [None, 3, "012", [], [9], [-1], [True], [1.0], [[1]], [1, 1], [0, 1, 2], [0, 1, 3, 4, 6, 7]]
)
def test_malformed_rows_are_refused(rows):
    with pytest.raises(BookgenError, match="sum_rows"):
        KIND.check(replace(top_row(""), rules=FrozenMap({} if rows is None else {"sum_rows": rows})))


def test_the_marks_stand_between_the_boxes():
    assert KIND.marks(top_row("")) == (Badge("plus", (2, 3)), Badge("equals", (5, 6)))
    blank = KIND.blank(request("easy"))
    KIND.check(blank)
    assert len(KIND.marks(blank)) == 10
