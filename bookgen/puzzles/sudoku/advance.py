"""How far the ladder gets, for a kind that must see where it sticks."""

from math import inf

from bookgen.puzzles.grader.ladder import Candidates, Ladder
from bookgen.puzzles.grader.singles import single_fields


def advance(grid: Candidates, ladder: Ladder, cap: float) -> list[int]:
    """Takes steps rated up to `cap` until none is left, and returns the cells that are still empty.

    It leaves out the direct steps, which a reader who was promised singles would not find.
    """
    useful = [each for each in ladder.techniques if each.rating <= cap and each.covered_from == inf]
    fields = single_fields(grid.packing, cap)
    grid.ceiling = cap
    grid.fill_singles(fields)
    while not grid.solved:
        found = ([step for step in each.find(grid) if step.rating <= cap] for each in useful)
        if not (steps := next(filter(None, found), None)):
            break
        for step in steps:
            grid.apply(step)
        grid.fill_singles(fields)
    return [cell for cell in grid.board.cells if not grid.value(cell)]
