"""Sudoku's rules written again for the tests, with nothing taken from bookgen."""

from itertools import combinations
from math import isqrt

import pytest


def lines(size):
    rows = [list(range(start, start + size)) for start in range(0, size * size, size)]
    return rows + [list(column) for column in zip(*rows, strict=True)]


def rectangle(size, top, left, height, width):
    return [row * size + column for row in range(top, top + height) for column in range(left, left + width)]


def classic(size):
    height = max(n for n in range(1, isqrt(size) + 1) if size % n == 0)
    width = size // height
    corners = [(top, left) for top in range(0, size, height) for left in range(0, size, width)]
    return lines(size) + [rectangle(size, top, left, height, width) for top, left in corners]


def overlapping(origins):
    """The cells of each 9x9, numbered in reading order over the whole board."""
    grids = [[(top + row, left + column) for row in range(9) for column in range(9)] for top, left in origins]
    places = sorted({place for grid in grids for place in grid})
    return [[places.index(place) for place in grid] for grid in grids]


def count(houses, givens):
    """The number of solutions, up to two."""
    solvers = pytest.importorskip("pysat.solvers")
    size = len(houses[0])
    digits = range(1, size + 1)
    live = [{given} if given else set(digits) for given in givens]
    for house in houses:
        for cell in house:
            live[cell] -= {givens[other] for other in house if other != cell}
    groups = [[cell * size + digit for digit in options] for cell, options in enumerate(live)]
    groups += [[c * size + digit for c in house if digit in live[c]] for house in houses for digit in digits]
    if not all(groups):
        return 0
    with solvers.Minisat22() as solver:
        for group in groups:
            solver.add_clause(group)
            solver.append_formula([-a, -b] for a, b in combinations(group, 2))
        if not solver.solve():
            return 0
        solver.add_clause(
            [-literal for literal in solver.get_model() if literal > 0 and _used(literal, live, size)]
        )
        return 2 if solver.solve() else 1


def _used(variable, live, size):
    cell, index = divmod(variable - 1, size)
    return index + 1 in live[cell]


def check_houses(houses, puzzle):
    """The solution fills every house, and no other does."""
    assert {cell for house in houses for cell in house} == set(range(len(puzzle.solution)))
    for house in houses:
        assert sorted(puzzle.solution[cell] for cell in house) == list(range(1, puzzle.size + 1))
    assert count(houses, puzzle.givens) == 1


def check_overlap(origins, cells, puzzle):
    grids = overlapping(origins)
    assert len(puzzle.givens) == cells
    assert list(puzzle.rules["grids"]) == origins
    check_houses([[grid[cell] for cell in house] for grid in grids for house in classic(9)], puzzle)
    assert any(count(classic(9), [puzzle.givens[cell] for cell in grid]) == 2 for grid in grids)
