from functools import cache
from itertools import permutations

from tests.support.arithmetic import check_tables
from tests.support.houses import classic, count


@cache
def true_rows():
    written = (
        f"{a}{b}{c}{d}{e}{f}{100 * (a + d) + 10 * (b + e) + c + f}"
        for a, b, c, d, e, f in permutations(range(1, 10), 6)
    )
    return [tuple(map(int, row)) for row in written if sorted(row) == list("123456789")]


def tables(rows):
    return [(range(9 * row, 9 * row + 9), true_rows()) for row in rows]


def check(puzzle):
    rows = puzzle.rules["sum_rows"]
    assert 1 <= len(set(rows)) == len(rows) <= 5
    assert all(sum(row // 3 == band for row in rows) <= 2 for band in range(3))
    check_tables(puzzle, tables(rows))
    assert count(classic(9), puzzle.givens) == 2
