"""A problem as clauses, written from the rules alone. Nothing here is shared with the engine."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from bookgen.model.board import Board
from bookgen.model.puzzle import Givens


class Formula:
    """A literal is a variable's number, or its negative for "not"; a clause says that one literal holds."""

    def __init__(self, board: Board, givens: Givens) -> None:
        self.board = board
        self.givens = givens
        self.clauses: list[Sequence[int]] = []
        self.variables = len(board.cells) * board.size
        digits = range(1, board.size + 1)
        # "At most one" takes a clause for each pair, 750,000 on a 25x25. Most are spared by leaving out
        # the variables that a given rules out, each of which gets a clause of its own that says so.
        false = self._ruled_out()
        self.clauses += [(-variable,) for variable in sorted(false)]
        groups = [[self.holds(cell, digit) for digit in digits] for cell in board.cells]
        groups += [
            [self.holds(cell, digit) for cell in house.cells] for house in board.houses for digit in digits
        ]
        for group in groups:
            self.exactly_one([variable for variable in group if variable not in false])

    def holds(self, cell: int, digit: int) -> int:
        """The variable that says that the cell holds the digit."""
        return cell * self.board.size + digit

    def fresh(self) -> int:
        """A new variable."""
        self.variables += 1
        return self.variables

    def add(self, literals: Iterable[int]) -> None:
        """At least one of the literals holds."""
        self.clauses.append(tuple(literals))

    def at_most_one(self, literals: Iterable[int]) -> None:
        self.clauses += combinations([-literal for literal in literals], 2)

    def exactly_one(self, literals: Sequence[int]) -> None:
        self.add(literals)
        self.at_most_one(literals)

    def _ruled_out(self) -> set[int]:
        """A given's cell holds no other digit, and no other cell of its houses holds its digit."""
        false = set()
        for cell, given in enumerate(self.givens):
            if given:
                false |= {
                    self.holds(cell, digit) for digit in range(1, self.board.size + 1) if digit != given
                }
        for house in self.board.houses:
            for cell in house.cells:
                if given := self.givens[cell]:
                    false |= {self.holds(other, given) for other in house.cells if other != cell}
        return false
