"""Solutions by brute force, for checkers whose boards are no classic ones."""

from itertools import combinations

import pytest


def solutions(size, givens, unlike, tables):
    """Up to two. The cells of a group in `unlike` differ. A table has cells, and rows of digits for each."""
    solvers = pytest.importorskip("pysat.solvers")
    digits, cells = range(1, size + 1), range(len(givens))
    clauses = [[size * cell + digit for digit in digits] for cell in cells]
    rivals = clauses + [[size * cell + digit for cell in group] for group in unlike for digit in digits]
    clauses += [[-a, -b] for group in rivals for a, b in combinations(group, 2)]
    clauses += [[size * cell + given] for cell, given in enumerate(givens) if given]
    last = size * len(givens)
    for group, rows in tables:
        clauses.append(list(range(last + 1, last + 1 + len(rows))))
        for row in rows:
            last += 1
            for cell, allowed in zip(group, row, strict=True):
                clauses.append([-last, *(size * cell + digit for digit in allowed)])
    found = []
    with solvers.Cadical153(bootstrap_with=clauses) as solver:
        while len(found) < 2 and solver.solve():
            true = [literal for literal in solver.get_model()[: size * len(givens)] if literal > 0]
            found.append(tuple((literal - 1) % size + 1 for literal in true))
            solver.add_clause([-literal for literal in true])
    return found


def is_joined(places):
    reached = [min(places)]
    for y, x in reached:
        reached += {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)} & set(places) - set(reached)
    return len(reached) == len(places)
