"""Several classic 9x9 grids that share some of their boxes."""

from dataclasses import replace
from random import Random

from bookgen.model.board import Board, House, square
from bookgen.model.boards import block, classic_board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap, thaw
from bookgen.model.puzzle import Problem
from bookgen.puzzles.solver.count import find_solutions
from bookgen.puzzles.sudoku.base import Draft, SudokuKind
from bookgen.puzzles.sudoku.target import Target


class Overlapping(SudokuKind):
    #: Each grid's top row and left column.
    origins: tuple[tuple[int, int], ...]

    def __init__(self) -> None:
        places = sorted({place for origin in self.origins for place in block(*origin, 9, 9)})
        cell_at = {place: cell for cell, place in enumerate(places)}
        #: The cells of each grid.
        self.grids = [tuple(cell_at[place] for place in block(*origin, 9, 9)) for origin in self.origins]
        houses: dict[tuple[int, ...], House] = {}
        for number, grid in enumerate(self.grids, 1):
            for house in classic_board(9).houses:
                cells = tuple(grid[cell] for cell in house.cells)
                houses.setdefault(cells, replace(house, cells=cells, grid=number))
        self._board = Board(9, tuple(houses.values()), tuple(square(*p) for p in places), tuple(places))
        self.blank_rules = FrozenMap({"grids": self.origins})

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return self._board

    def check_rules(self, problem: Problem) -> None:
        if problem.rules not in (EMPTY, self.blank_rules):
            raise BookgenError(say("puzzles.rules.only_grids", kind=self.name, grids=thaw(self.origins)))

    def draw(self, target: Target, rng: Random) -> Draft | None:
        draft = super().draw(target, rng)
        return replace(draft, rules=self.blank_rules) if draft else None

    def matters(self, problem: Problem) -> bool:
        """A reader who finishes one grid at a time, even copying its shared digits on, gets stuck."""
        known, left = list(problem.givens), list(self.grids)
        while left:
            for grid in left:
                found = find_solutions(classic_board(9), tuple(known[cell] for cell in grid))
                if len(found) == 1:
                    break
            else:
                return True
            left.remove(grid)
            for cell, digit in zip(grid, found[0], strict=True):
                known[cell] = digit
        return False
