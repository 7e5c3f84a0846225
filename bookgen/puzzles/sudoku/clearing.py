"""Making room for the rarest patterns.

A quad counts only in a house with eight empty cells, and a jellyfish only for a digit that eight rows lack:
with fewer, a smaller pattern does the same work. Few digs leave that much room unless they set out to.
"""

from random import Random

from bookgen.puzzles.sudoku.dig import Digger
from bookgen.puzzles.sudoku.symmetry import Group

_ROOM = 8
#: Larger boards have the room anyway, or more grids than one clearing would help.
_MOST_CELLS = 81


class Clearing:
    """The cells that a dig takes first and a move never gives back. Most techniques need none."""

    def __init__(self, digger: Digger, needs: str | None, rng: Random) -> None:
        self._digger = digger
        cells = _cells(digger, needs, rng)
        self._guards = digger.engine.fields.guards_of(tuple(cells))
        self.groups = {group for group in digger.groups if not cells.isdisjoint(group)} if cells else set()

    def shrinks(self, before: list[Group], after: list[Group]) -> bool:
        """Whether the change lets singles fill too many of the cells."""
        return bool(self.groups) and self._room(after) < min(_ROOM, self._room(before))

    def _room(self, kept: list[Group]) -> int:
        return (self._digger.engine.propagate(self._digger.state(kept)) & self._guards).bit_count()


def _cells(digger: Digger, needs: str | None, rng: Random) -> set[int]:
    board = digger.ladder.board
    if len(board.cells) <= _MOST_CELLS:
        if needs in ("naked-quad", "hidden-quad"):
            return set(rng.choice(board.houses).cells)
        if needs == "jellyfish":
            digit = rng.randint(1, board.size)
            return {cell for cell in board.cells if digger.solution[cell] == digit}
    return set()
