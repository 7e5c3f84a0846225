"""A quick test for the tables in which `subsets.py` need not search, which are nearly all.

One int holds two counters for each choice of columns: of the rows that have all their
marks there, and of those that have any. Adding up the rows then tries every choice at once. Each counter
starts so far under its top bit that it reaches it when there are rows enough.
"""

from functools import reduce
from itertools import combinations
from operator import and_

from bookgen.puzzles.grader.packing import POSITIONS, Lazy, union

#: Wider tables have too many choices, and would overflow the counters.
_COLUMNS = 9
_WIDTH, _TOP = 4, 8
_CHOICES = [choice for count in range(2, _COLUMNS - 1) for choice in combinations(range(_COLUMNS), count)]
_SECOND = _WIDTH * len(_CHOICES)
_ONES = ((1 << _SECOND) - 1) // ((1 << _WIDTH) - 1)
_TOPS = _ONES * _TOP
_NEEDED = sum(len(choice) << _WIDTH * at for at, choice in enumerate(_CHOICES))
_START = _TOPS - _NEEDED | _TOPS - _NEEDED - _ONES << _SECOND
_ALONE = {1 << column for column in range(_COLUMNS)}
_WITH_COLUMN = [
    sum(1 << _WIDTH * at for at, choice in enumerate(_CHOICES) if column in choice)
    for column in range(_COLUMNS)
]


def _counts(marks: int) -> int:
    choices = [_WITH_COLUMN[column] for column in POSITIONS[marks]]
    return reduce(and_, choices) | union(choices) << _SECOND


_counts_of = Lazy(_counts, 1 << _COLUMNS).__getitem__


def may_have_set(table: tuple[int, ...]) -> bool:
    """False only if no rows, up to seven, fill as many columns and take a mark from another row."""
    if len(table) > _COLUMNS or not _ALONE.isdisjoint(table):
        return True
    counts = sum(map(_counts_of, filter(None, table)), _START)
    return bool(counts & _TOPS & counts >> _SECOND)
