"""Cages that make a value by an operation, and what a reader deduces from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from bookgen.model.marks import Enclosure
from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.grader.technique import Maker, make_technique
from bookgen.puzzles.solver.tuples import Clue, Tuples
from bookgen.puzzles.sudoku.clues import LINE_SCAN, NARROWING, PrintedClues, needed

Digits = tuple[int, ...]
#: For each cell of a cage, the places of the earlier ones that share its row or its column.
Shape = tuple[tuple[int, ...], ...]

#: Each operation as it is stored, and as it is printed. A cage of one cell has no sign.
SIGNS = {"=": "", "+": "+", "-": "−", "*": "×", "/": "÷"}
LAST = 1.1


class OperationCage(NamedTuple):
    cells: tuple[int, ...]
    op: str
    value: int

    def ways(self, size: int) -> Tuples:
        places = [divmod(cell, size) for cell in self.cells]
        shape = tuple(
            tuple(at for at, (y, x) in enumerate(places[:count]) if y == row or x == column)
            for count, (row, column) in enumerate(places)
        )
        return _ways(size, shape, self.op, self.value)


def values_of(digits: Digits) -> dict[str, int]:
    """What these digits make, by each operation that suits them."""
    if len(digits) == 1:
        return {"=": digits[0]}
    values, low, high = {"+": sum(digits), "*": prod(digits)}, min(digits), max(digits)
    if len(digits) == 2:
        values["-"] = high - low
        if not high % low:
            values["/"] = high // low
    return values


@lru_cache(maxsize=2048)
def _ways(size: int, shape: Shape, operation: str, value: int) -> Tuples:
    return Tuples(_fillings(size, shape).get((operation, value), ()))


@lru_cache(maxsize=64)
def _fillings(size: int, shape: Shape) -> dict[tuple[str, int], list[Digits]]:
    rows: list[Digits] = [()]
    for rivals in shape:
        rows = [(*row, d) for row in rows for d in sorted({*range(1, size + 1)} - {row[at] for at in rivals})]
    found = defaultdict(list)
    for row in rows:
        for made in values_of(row).items():
            found[made].append(row)
    return found


def cage_rule(size: int, cages: Sequence[OperationCage]) -> PrintedClues:
    clues = [Clue(cage.cells, cage.ways(size)) for cage in cages]
    marks = [Enclosure("wall", cage.cells, f"{cage.value}{SIGNS[cage.op]}") for cage in cages]
    more = (
        make_technique("operation-last", LAST, _last_cell, clues, covered_from=LINE_SCAN, basis="values"),
        make_technique("operation-digit", NARROWING, needed, clues, followed=False),
    )
    return PrintedClues("operation", clues, marks, more, narrowing=NAKED_SINGLE, single=LINE_SCAN)


def _last_cell(clues: Sequence[Clue], step: Maker, grid: Candidates) -> Iterator[Step]:
    """A cage has one empty cell, and only one digit there makes its value."""
    anything = (1 << grid.board.size) - 1
    for cells, tuples, _ in clues:
        values = [grid.values[cell] for cell in cells]
        if values.count(None) == 1:
            at = values.index(None)
            mask = tuples.fit(tuple([1 << value - 1 if value else anything for value in values]))[at]
            if mask.bit_count() == 1 and mask & grid.mask(cells[at]):
                placed = cells[at], mask.bit_length()
                yield step(variant="step" if cells[1:] else "alone", placements=(placed,), cells=cells)
