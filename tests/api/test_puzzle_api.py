import dataclasses

import pytest

from bookgen.api.puzzles import generate, grade, solve
from bookgen.model.errors import BookgenError
from tests.support.puzzle_files import CLASH, MISPRINT, SEVENTEEN, SEVENTY_SEVEN, SIXTEEN, givens, rows


def test_a_puzzle_may_be_given_in_any_shape():
    cells = givens(SEVENTEEN)
    solved = solve(SEVENTEEN)
    assert solved.solutions == 1
    assert all(given in (None, digit) for given, digit in zip(cells, solved.solution, strict=True))
    assert all(sorted(row) == list(range(1, 10)) for row in rows(solved.solution))
    shapes = [cells, [cell or 0 for cell in cells], list(SEVENTEEN), rows(cells), rows(SEVENTEEN)]
    for shape in (*shapes, "\r\n".join(rows(SEVENTEEN)), {"givens": list(cells)}):
        assert solve(shape) == solved
    with pytest.raises(dataclasses.FrozenInstanceError):
        solved.solutions = 2


def test_clashing_givens_are_named():
    solved = solve(CLASH)
    assert (solved.solutions, solved.solution, solved.cells) == (0, None, (0, 1))
    assert "1 repeats in row 1, at row 1 column 1 and row 1 column 2" in solved.fault


def test_no_solution_without_a_clash():
    graded = grade("12345678." + "........9" + "." * 63)
    assert (graded.solutions, graded.level, graded.cells) == (0, None, ())
    assert "no given repeats" in graded.fault


def test_the_cells_in_which_two_solutions_differ():
    assert solve(SEVENTY_SEVEN).cells == (0, 1, 27, 28)
    assert "row 1 column 1, row 1 column 2, row 4 column 1 and row 4 column 2" in solve(SEVENTY_SEVEN).fault
    assert len(solve(SIXTEEN).cells) == 18  # every 8 and every 9
    assert (solve(MISPRINT).solutions, solve(MISPRINT).solution) == (2, None)


@pytest.mark.parametrize("size", [4, 9, 16, 25])
def test_an_empty_grid_has_several_solutions(size):
    assert grade("." * size**2).solutions == 2


def test_steps_come_in_either_language():
    english, spanish = (solve(SEVENTEEN, explain=True, language=code).steps for code in ("en", "es"))
    assert len(english) == len(spanish) >= SEVENTEEN.count(".")
    assert not set(english) & set(spanish)
    assert solve(SEVENTEEN).steps == ()


@pytest.mark.parametrize(("kind", "size"), [("classic", 9), ("classic", 6), ("magic", 4)])
def test_generated_puzzles_solve_and_grade_as_they_say(kind, size):
    puzzles = generate("Difícil", 3, kind=kind, size=size, seed=5)
    assert len({puzzle.id for puzzle in puzzles}) == 3
    assert generate("hard", 2, kind=kind, size=size, seed=5) == puzzles[:2]
    for puzzle in puzzles:
        assert solve(puzzle).solution == puzzle.solution
        assert (grade(puzzle).level, grade(puzzle).rating) == ("hard", puzzle.rating)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: generate("meduim"), 'Did you mean "medium"'),
        (lambda: generate(3), "level must be a name"),
        (lambda: generate("easy", 0), "from 1 to 10,000"),
        (lambda: generate("easy", 10_001), "from 1 to 10,000"),
        (lambda: generate("easy", None), "count must be"),
        (lambda: generate("easy", seed="1"), "seed must be"),
        (lambda: generate("easy", jobs=0), "jobs must be"),
        (lambda: generate("easy", size=7), "7"),
        (lambda: solve(None), "not a puzzle"),
        (lambda: solve([1, 2, 3]), "has 3 cells"),
        (lambda: solve([1.5] * 81), "no digit"),
        (lambda: solve([[1, 2], [3]]), "do not make a square"),
        (lambda: solve({"givens": [10] * 81}), "puzzle: "),
        (lambda: solve(SEVENTEEN, language="xx"), "unknown language"),
        (lambda: grade(SEVENTEEN[1:]), "80 cells"),
        (lambda: grade(f"{SEVENTEEN}\n{SIXTEEN}"), "more here than one puzzle"),
    ],
)
def test_bad_arguments_get_our_own_error(call, message):
    with pytest.raises(BookgenError, match=message):
        call()
