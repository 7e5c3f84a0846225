"""The second proof, by exact linear algebra. It shares no code with the maker, not even the list of lines.

A reader knows no range for the numbers, so trying those of a range would prove nothing. Instead the
lines' equations are reduced over the rationals. At full rank there is one completion at most. Otherwise
some unknowns are free: they take each number of the printed set in turn, or, with no set, any at all.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice
from math import lcm
from typing import NamedTuple

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Problem

MOST_TRIES = 500_000


class Expression(NamedTuple):
    """An unknown as (constant + the sum of weight x free unknown) / divisor."""

    constant: int
    weights: tuple[tuple[int, int], ...]
    divisor: int


def completions(problem: Problem, limit: int = 2) -> list[tuple[int, ...]]:
    """Up to `limit` ways to finish the square with whole numbers that all differ."""
    cells = problem.size**2
    known = {cell: number for cell, number in enumerate(problem.givens) if number is not None}
    taken, allowed = set(known.values()), problem.rules.get("numbers")
    if len(taken) < len(known) or (allowed and not taken <= set(allowed)):
        return []
    # The sum is one more unknown, numbered after the last cell.
    total = problem.rules.get("sum", sum(allowed) // problem.size if allowed else None)
    if total is not None:
        known[cells] = total
    lines = _lines(problem.size)
    unknowns = _in_order([[cells], *lines], known)
    fixed = _reduce(lines, known, unknowns, cells)
    if fixed is None or _must_repeat(fixed, unknowns, taken, cells):
        return []
    return list(islice(_Completer(cells, known, taken, allowed, unknowns, fixed).fill(0), limit))


def _lines(n: int) -> list[list[int]]:
    rows = [[row * n + column for column in range(n)] for row in range(n)]
    columns = [[row[column] for row in rows] for column in range(n)]
    return [*rows, *columns, [rows[i][i] for i in range(n)], [rows[i][-1 - i] for i in range(n)]]


def _in_order(lines: list[list[int]], known: dict[int, int]) -> list[int]:
    """The unknowns, taking next the line that is nearest to full, so that a wrong choice shows early."""
    order: list[int] = []
    while rests := [
        rest for line in lines if (rest := [c for c in line if c not in known and c not in order])
    ]:
        order += sorted(rests, key=len)[0]
    return order


def _reduce(
    lines: list[list[int]], known: dict[int, int], unknowns: list[int], total: int
) -> dict[int, Expression] | None:
    """An expression for each unknown that earlier ones fix; None if the equations contradict each other."""
    rows = []
    for line in lines:
        weights = {**dict.fromkeys(line, 1), total: -1}
        constant = sum(weight * known.get(cell, 0) for cell, weight in weights.items())
        rows.append([Fraction(weights.get(cell, 0)) for cell in unknowns] + [Fraction(constant)])
    pivots: dict[int, list[Fraction]] = {}
    for column in reversed(range(len(unknowns))):
        if row := next((row for row in rows if row[column]), None):
            rows.remove(row)
            row = [value / row[column] for value in row]
            for other in (*rows, *pivots.values()):
                if factor := other[column]:
                    other[:] = [mine - factor * value for mine, value in zip(other, row, strict=True)]
            pivots[column] = row
    if any(row[-1] for row in rows):
        return None
    return {unknowns[column]: _expression(row, unknowns[:column]) for column, row in pivots.items()}


def _expression(row: list[Fraction], earlier: list[int]) -> Expression:
    divisor = lcm(*(value.denominator for value in row))
    weights = tuple((cell, int(-value * divisor)) for cell, value in zip(earlier, row, strict=False) if value)
    return Expression(int(-row[-1] * divisor), weights, divisor)


def _must_repeat(fixed: dict[int, Expression], unknowns: list[int], taken: set[int], total: int) -> bool:
    """Whether two cells are equal however the free unknowns are chosen."""
    forms = [fixed.get(cell, Expression(0, ((cell, 1),), 1)) for cell in unknowns if cell != total]
    forms += (Expression(number, (), 1) for number in taken)
    return len(set(forms)) < len(forms)


class _Completer:
    """Gives each unknown, in order, every value open to it."""

    def __init__(
        self,
        cells: int,
        known: dict[int, int],
        taken: set[int],
        allowed: Sequence[int] | None,
        unknowns: list[int],
        fixed: dict[int, Expression],
    ) -> None:
        self.cells, self.values, self.taken, self.allowed = cells, known, taken, allowed
        self.unknowns, self.fixed = unknowns, fixed
        self.period = lcm(*(expression.divisor for expression in fixed.values()))
        self.tries = 0

    def fill(self, depth: int) -> Iterator[tuple[int, ...]]:
        if depth == len(self.unknowns):
            yield tuple(self.values[cell] for cell in range(self.cells))
            return
        self.tries += 1
        if self.tries > MOST_TRIES:
            raise BookgenError(say("puzzles.magic.too_hard"))
        cell = self.unknowns[depth]
        for number in self._options(cell, depth):
            self.values[cell] = number
            if cell == self.cells:  # the sum may equal a cell's number
                yield from self.fill(depth + 1)
            elif number not in self.taken:
                self.taken.add(number)
                yield from self.fill(depth + 1)
                self.taken.remove(number)

    def _options(self, cell: int, depth: int) -> Sequence[int]:
        if cell in self.fixed:
            constant, weights, divisor = self.fixed[cell]
            number, rest = divmod(constant + sum(weight * self.values[at] for at, weight in weights), divisor)
            return () if rest or (self.allowed and number not in self.allowed) else (number,)
        if self.allowed:
            return self.allowed
        # Any number will do. Each free unknown dwarfs those before it, so that no two cells meet by
        # chance, and runs twice through the remainders that decide whether the others are whole.
        start = 1000 ** (depth + 3)
        return range(start, start + 2 * self.period)
