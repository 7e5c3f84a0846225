"""For kinds with a further rule: a count of solutions from tables of digits, and checks of their steps."""

from itertools import combinations
from math import isqrt

import pytest

from bookgen.locales import Words, languages
from bookgen.model.boards import classic_board
from bookgen.model.symbols import Symbols
from bookgen.puzzles.grader.explain import explain, technique_name
from bookgen.puzzles.grader.ladder import Candidates
from bookgen.puzzles.kinds import kind_named
from tests.support.houses import classic


def count_with_tables(givens, tables):
    """The number of solutions, up to two. `tables` pairs groups of cells with the rows they may hold."""
    solvers = pytest.importorskip("pysat.solvers")
    size = isqrt(len(givens))
    digits, last = range(1, size + 1), size**3
    groups = [[size * cell + digit for digit in digits] for cell in range(size**2)]
    groups += [[size * cell + digit for cell in house] for house in classic(size) for digit in digits]
    clauses = groups + [[-a, -b] for group in groups for a, b in combinations(group, 2)]
    clauses += [[size * cell + given] for cell, given in enumerate(givens) if given]
    for cells, rows in tables:
        support = {size * cell + digit: [] for cell in cells for digit in digits}
        for chosen, row in enumerate(rows, last + 1):
            for cell, digit in zip(cells, row, strict=True):
                clauses.append([-chosen, size * cell + digit])
                support[size * cell + digit].append(chosen)
        clauses += [[-held, *choices] for held, choices in support.items()]
        last += len(rows)
    with solvers.Cadical153(bootstrap_with=clauses) as solver:
        if not solver.solve():
            return 0
        solver.add_clause([-literal for literal in solver.get_model()[: size**3] if literal > 0])
        return 2 if solver.solve() else 1


def check_tables(puzzle, tables):
    """The solution keeps the houses and the tables, and no other does."""
    solution = puzzle.solution
    assert all(
        sorted(solution[cell] for cell in house) == list(range(1, puzzle.size + 1))
        for house in classic(puzzle.size)
    )
    assert all(tuple(solution[cell] for cell in cells) in rows for cells, rows in tables)
    assert count_with_tables(puzzle.givens, tables) == 1


def open_steps(puzzle, every):
    """All steps of the rule's techniques, taken or not, in every so many positions along the path."""
    kind = kind_named(puzzle.kind)
    ladder, rule = kind.ladder_and_rule(puzzle.size, puzzle.rules)
    grid, techniques, steps = Candidates(ladder.board, puzzle.givens), rule.techniques(), []
    for index, taken in enumerate(kind.path(puzzle)):
        if index % every == 0:
            steps += [step for technique in techniques for step in technique.find(grid)]
        grid.apply(taken)
    return steps


def assert_worded(steps):
    """Every variant among the steps has full sentences, a short name and a lesson. Returns the techniques."""
    assert all(step.cells for step in steps)
    samples = {
        (step.technique, step.variant, *(part.variant for part in step.trail[-1:])): step for step in steps
    }
    for words in map(Words, languages()):
        for step in samples.values():
            assert "{" not in explain(step, classic_board(9), words, Symbols())
            assert len(technique_name(step.technique, words)) < 28
            assert f"technique.{step.technique}.lesson" in words
    return {step.technique for step in steps}
