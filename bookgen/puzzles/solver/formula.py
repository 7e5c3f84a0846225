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
        #: For each cell, the digits that the givens leave it. "At most one" takes a clause for each pair,
        #: 750,000 on a 25x25, and most are spared by leaving the other digits out.
        self.options = self._options()
        groups = [[self.holds(cell, digit) for digit in digits] for cell, digits in enumerate(self.options)]
        for house in board.houses:
            places: dict[int, list[int]] = {digit: [] for digit in range(1, board.size + 1)}
            for cell in house.cells:
                for digit, variable in zip(self.options[cell], groups[cell], strict=True):
                    places[digit].append(variable)
            groups += places.values()
        for group in dict.fromkeys(map(tuple, groups)):
            self.exactly_one(group)

    def deny_the_rest(self) -> None:
        """Says that each digit left out is false, for the sake of other clauses that may name it."""
        for cell, options in enumerate(self.options):
            digits = range(1, self.board.size + 1)
            self.clauses += [(-self.holds(cell, digit),) for digit in digits if digit not in options]

    def digits(self, true: set[int]) -> tuple[int, ...]:
        """The solution in which these literals hold."""
        size = self.board.size
        return tuple(
            [
                digit
                for cell, digits in enumerate(self.options)
                for digit in digits
                if cell * size + digit in true
            ]
        )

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

    def _options(self) -> list[list[int]]:
        """A given's cell holds no other digit, and no other cell of its houses holds its digit."""
        options = [{given} if given else set(range(1, self.board.size + 1)) for given in self.givens]
        for house in self.board.houses:
            given = [self.givens[cell] for cell in house.cells]
            taken = {digit for digit in given if digit}
            for cell, digit in zip(house.cells, given, strict=True):
                if not digit or given.count(digit) > 1:
                    options[cell] -= taken
        return [sorted(digits) for digits in options]
