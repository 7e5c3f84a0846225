"""A quick test for the tables in which `subsets.py` need not search, which are nearly all.

One int holds a counter for each choice of columns, of the rows that have all their marks there; another, of
those that have any. Adding up the rows then tries every choice at once. Each counter starts so far under its
top bit that it reaches it when there are rows enough.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial, reduce
from itertools import combinations
from operator import and_, or_

from bookgen.puzzles.grader.packing import POSITIONS, Lazy

#: Wider tables have too many choices, and would overflow the counters.
_COLUMNS = 9
_WIDTH, _TOP = 4, 8
_CHOICES = [choice for count in range(2, _COLUMNS - 1) for choice in combinations(range(_COLUMNS), count)]
_ONES = ((1 << _WIDTH * len(_CHOICES)) - 1) // ((1 << _WIDTH) - 1)
_TOPS = _ONES * _TOP
_NEEDED = sum(len(choice) << _WIDTH * at for at, choice in enumerate(_CHOICES))
_AS_MANY, _MORE = _TOPS - _NEEDED, _TOPS - _NEEDED - _ONES
#: By a number of rows, the top bits of the choices that have fewer columns.
_FEWER = [_TOPS & (1 << _WIDTH * bisect_left(_CHOICES, rows, key=len)) - 1 for rows in range(_COLUMNS + 1)]
_ALONE = {1 << column for column in range(_COLUMNS)}
_WITH_COLUMN = [
    sum(1 << _WIDTH * at for at, choice in enumerate(_CHOICES) if column in choice)
    for column in range(_COLUMNS)
]


def _choices(join: Callable[[int, int], int], marks: int) -> int:
    return reduce(join, [_WITH_COLUMN[column] for column in POSITIONS[marks]])


_with_all = Lazy(partial(_choices, and_), 1 << _COLUMNS).__getitem__
_with_any = Lazy(partial(_choices, or_), 1 << _COLUMNS).__getitem__


def may_have_set(table: tuple[int, ...]) -> bool:
    """False only if no rows, up to seven, fill as many columns and take a mark from another row."""
    if len(table) > _COLUMNS or not _ALONE.isdisjoint(table):
        return True
    rows = [*filter(None, table)]
    filled = sum(map(_with_all, rows), _AS_MANY) & _FEWER[len(rows)]
    return bool(filled and filled & sum(map(_with_any, rows), _MORE))
