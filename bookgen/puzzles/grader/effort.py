"""Effort: how many minutes a puzzle takes a person.

The hardest step says little about that; as Radek Pelánek found, how few moves are open at each turn says
more. So the grid is filled in rounds, as by a reader who writes in every hidden single in sight and turns
to harder things only when there is none. Nothing is left to chance.
"""

from collections.abc import Iterator, Sequence
from math import fsum, sqrt

from bookgen.model.board import Board
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.ladder import Climb, Ladder
from bookgen.puzzles.grader.singles import BOX_SINGLE

#: minutes = FACTOR x scarcity ^ SCARCITY_POWER x strain ^ STRAIN_POWER. benchmarks/fit_effort.py fits these
#: to the times of Cloud Sudoku's players (Sheng-Wei Wang, IEEE Access 12, 2024; CC0).
FACTOR, SCARCITY_POWER, STRAIN_POWER = 7.02, 0.254, 0.124

#: How readily a reader spots a single in a line, and a naked one, if one in a box counts 1.
_LINE, _NAKED = 0.25, 0.1


def effort(ladder: Ladder, givens: Sequence[int | None], climb: Climb) -> float:
    """The expected minutes on a classic 9x9. On other boards it is fit only to put puzzles in order."""
    board = ladder.board
    # More cells take longer, and more digits make each look slower.
    scale = _area(board) * sqrt(board.size / 9)
    scarcity, strain = measures(board, givens, climb)
    minutes: float = scale * FACTOR * scarcity**SCARCITY_POWER * strain**STRAIN_POWER
    return round(minutes, 2)


def measures(board: Board, givens: Sequence[int | None], climb: Climb) -> tuple[float, float]:
    """Scarcity and strain, both as if the board had 81 cells.

    Scarcity grows with each round in which much of the grid is empty and little is open. Strain adds up
    how far the path's steps rise above a scan of the boxes. Both use `fsum`: `sum` rounds differently from
    Python 3.12 on.
    """
    area, cells = _area(board), len(board.cells)
    rounds = _rounds(Candidates(board, givens), climb)
    scarcity = fsum((empty / cells) ** 2 / (0.5 + moves / area) for empty, moves in rounds)
    strain = 1 + fsum(step.rating - BOX_SINGLE for step in climb.steps if step.rating > BOX_SINGLE) / area
    return scarcity, strain


def _area(board: Board) -> float:
    return len(board.cells) / 81


def _rounds(grid: Candidates, climb: Climb) -> Iterator[tuple[int, float]]:
    """For each round, the empty cells and the weight of the open moves. With none open, the path leads on."""
    packing = grid.packing
    path = (live for step in climb.steps if (live := grid.remainder(step)))
    while not grid.solved:
        empty, singles = grid.values.count(None), packing.singles(grid.state)
        if singles:
            boxes = grid.place_all(singles & packing.box_fields)
            lines = grid.place_all(singles & packing.line_fields)
            yield empty, boxes + _LINE * lines or _NAKED * grid.place_all(singles)
        elif step := next(path, None):
            grid.apply(step)
            yield empty, 0
        else:
            return
