"""All that the dominoes' techniques strike, in one step and without the arguments."""

from collections.abc import Iterator, Sequence

from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.technique import Maker, Technique, make_technique
from bookgen.puzzles.kinds.domino.options import TileOptions
from bookgen.puzzles.sudoku.neighbours import Pair, masks_of
from bookgen.puzzles.sudoku.sweeping import SWEEP
from bookgen.puzzles.sudoku.totals import ruled_out


class Sweeper:
    """It keeps its outlines from one sweep to the next, so it serves one grid only."""

    def __init__(self, options: TileOptions, tray: Sequence[Pair]) -> None:
        self._options, self._tray = options, tray

    def technique(self) -> Technique:
        return make_technique("dominoes-left", SWEEP, self._sweep)

    def giving(self, cells: Sequence[int]) -> "Sweeper":
        """One for a copy of the grid, in which these cells, if any, are a domino that is given."""
        options = self._options.copy()
        if cells:
            options.give((cells[0], cells[1]))
        return Sweeper(options, self._tray)

    def _sweep(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        masks, options = masks_of(grid), self._options
        options.narrow(masks)
        options.settle(self._tray)
        cells = [cell for cell, value in enumerate(grid.values) if not value]
        if removals := ruled_out(grid, cells, [options.digits(cell, masks[cell]) for cell in cells]):
            yield step(removals=removals)
