"""A check of magic squares, written from the rule alone."""

from math import isqrt


def lines_of(cells):
    n = isqrt(len(cells))
    rows = [list(cells[start : start + n]) for start in range(0, n * n, n)]
    diagonals = [[row[i] for i, row in enumerate(way)] for way in (rows, rows[::-1])]
    return [*rows, *map(list, zip(*rows, strict=True)), *diagonals]


def magic_sum(cells):
    """The common sum; None unless the square is magic."""
    sums = set(map(sum, lines_of(cells)))
    return sums.pop() if len(sums) == 1 and len(set(cells)) == len(cells) else None
