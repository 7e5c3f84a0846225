from itertools import pairwise, product

from tests.support.arithmetic import check_tables
from tests.support.houses import classic, count

RISING = [(a, b) for a, b in product(range(1, 10), repeat=2) if a < b]


def check(puzzle):
    lines = puzzle.rules["thermometers"]
    assert len({cell for line in lines for cell in line}) == sum(map(len, lines))
    steps = [step for line in lines for step in pairwise(line)]
    assert all(abs(a // 9 - b // 9) + abs(a % 9 - b % 9) == 1 for a, b in steps)
    check_tables(puzzle, [(step, RISING) for step in steps])
    assert count(classic(9), puzzle.givens) == 2
