from itertools import permutations

from tests.support.arithmetic import check_tables
from tests.support.houses import classic, count

SIDES = [(a, b) for a in range(81) for b in range(a) if abs(a // 9 - b // 9) + abs(a % 9 - b % 9) == 1]


def check(puzzle):
    bars = {frozenset(pair) for pair in puzzle.rules["consecutive"]}
    assert bars <= set(map(frozenset, SIDES))
    pairs = list(permutations(range(1, 10), 2))
    tables = [
        (side, [(a, b) for a, b in pairs if (a - b in (1, -1)) == (set(side) in bars)]) for side in SIDES
    ]
    check_tables(puzzle, tables)
    assert count(classic(9), puzzle.givens) == 2
