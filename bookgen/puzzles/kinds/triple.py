"""Three grids on a diagonal, each sharing four boxes with the next."""

from bookgen.model.marks import Enclosure, Mark
from bookgen.model.puzzle import Problem
from bookgen.puzzles.sudoku.levels import standard, timed
from bookgen.puzzles.sudoku.overlapping import Overlapping


class Triple(Overlapping):
    name = "triple"
    origins = ((0, 0), (3, 3), (6, 6))
    symmetries = ("rotate180", "diagonal", "none")
    table = timed(
        standard((62, 70), (50, 58), 54, exact=False), (6.5, 10), (9.5, 23), (23, 44), (39, 55), (51, 85)
    )

    def marks(self, problem: Problem) -> tuple[Mark, ...]:
        """So much is shared that a reader could not tell the grids apart without their frames."""
        return tuple(Enclosure("frame", cells) for cells in self.grids)


KIND = Triple()
