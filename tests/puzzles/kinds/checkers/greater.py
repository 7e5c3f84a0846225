from itertools import combinations, product

import pytest

from tests.support.houses import classic, count


def check(puzzle):
    houses, solution, signs = classic(9), puzzle.solution, puzzle.rules["greater"]
    assert all(sorted(solution[cell] for cell in house) == list(range(1, 10)) for house in houses)
    inner = {(a, b) for box in houses[18:] for a, b in combinations(box, 2) if b - a in (1, 9)}
    assert len(signs) == 108
    assert {tuple(sorted(sign)) for sign in signs} == inner
    assert all(solution[larger] > solution[smaller] for larger, smaller in signs)
    assert grids(puzzle.givens, signs) == [solution]
    assert count(houses, puzzle.givens) == 2


def grids(givens, signs):
    """Up to two solutions. Variable 9 x cell + digit says that the cell holds the digit."""
    digits = range(1, 10)
    groups = [[9 * cell + digit for digit in digits] for cell in range(81)]
    groups += [[9 * cell + digit for cell in house] for house in classic(9) for digit in digits]
    clauses = groups + [[-a, -b] for group in groups for a, b in combinations(group, 2)]
    clauses += [[9 * cell + given] for cell, given in enumerate(givens) if given]
    for (larger, smaller), a, b in product(signs, digits, digits):
        if a <= b:
            clauses.append([-(9 * larger + a), -(9 * smaller + b)])
    found = []
    with pytest.importorskip("pysat.solvers").Minisat22(bootstrap_with=clauses) as solver:
        while len(found) < 2 and solver.solve():
            true = [literal for literal in solver.get_model() if literal > 0]
            found.append(tuple((literal - 1) % 9 + 1 for literal in true))
            solver.add_clause([-literal for literal in true])
    return found
