"""The rule of the marked rows: the three boxes read ABC + DEF = GHI."""

from collections.abc import Iterable, Sequence
from itertools import product

from bookgen.model.board import House
from bookgen.model.marks import Badge, Mark
from bookgen.puzzles.grader.ladder import Technique
from bookgen.puzzles.kinds.sums import carries
from bookgen.puzzles.kinds.sums.additions import fitting, used
from bookgen.puzzles.solver.formula import Formula


class SumRule:
    def __init__(self, rows: Sequence[House]) -> None:
        self._rows = tuple(rows)

    def narrow(self, masks: list[int]) -> bool:
        for row in self._rows:
            if not (ways := fitting([masks[cell] for cell in row.cells])):
                return False
            for cell, mask in zip(row.cells, used(ways), strict=True):
                masks[cell] = mask
        return True

    def encode(self, formula: Formula) -> Iterable[int]:
        for row in self._rows:
            _encode_row(formula, row.cells)
        return ()

    def techniques(self) -> Sequence[Technique]:
        return carries.techniques(self._rows)

    def marks(self) -> tuple[Mark, ...]:
        return tuple(
            badge
            for row in self._rows
            for badge in (Badge("plus", row.cells[2:4]), Badge("equals", row.cells[5:7]))
        )


def _encode_row(formula: Formula, cells: Sequence[int]) -> None:
    """An adder: two digits and the carry in decide the digit below them and the carry out."""
    carry = [formula.fresh() for _ in range(4)]
    formula.add([-carry[0]])
    formula.add([-carry[3]])
    for place in range(3):
        first, second, answer = cells[place::3]
        for a, b, carried in product(range(1, 10), range(1, 10), (0, 1)):
            other_carry = -carry[place + 1] if carried else carry[place + 1]
            unless = [-formula.holds(first, a), -formula.holds(second, b), other_carry]
            tens, digit = divmod(a + b + carried, 10)
            formula.add([*unless, formula.holds(answer, digit)] if digit else unless)
            formula.add([*unless, carry[place] if tens else -carry[place]])
