"""How far some techniques get, for a kind that must see where they stick."""

from collections.abc import Sequence

from bookgen.puzzles.grader.ladder import Candidates, Technique
from bookgen.puzzles.grader.singles import single_fields


def solve_until_stuck(grid: Candidates, techniques: Sequence[Technique], cap: float) -> list[int]:
    """Takes steps rated up to `cap` until none is left, and returns the cells that are still empty."""
    useful = [each for each in techniques if each.rating <= cap]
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
