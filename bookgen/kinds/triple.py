"""Three grids on a diagonal, each sharing four boxes with the next."""

from bookgen.kinds.levels import standard
from bookgen.kinds.overlapping import Overlapping
from bookgen.model.marks import Frame, Mark
from bookgen.model.puzzle import Problem


class Triple(Overlapping):
    name = "triple"
    origins = ((0, 0), (3, 3), (6, 6))
    symmetries = ("rotate180", "diagonal", "none")
    table = standard((62, 70), (50, 58), 54, exact=False)

    def marks(self, problem: Problem) -> tuple[Mark, ...]:
        """So much is shared that a reader could not tell the grids apart without their frames."""
        return tuple(map(Frame, self.grids))


KIND = Triple()
