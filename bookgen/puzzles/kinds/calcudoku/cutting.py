"""Cutting a solution into cages, and making a cage say more where a reader would get stuck."""

from collections.abc import Sequence
from random import Random

from bookgen.puzzles.kinds.calcudoku.cages import OperationCage, values_of
from bookgen.puzzles.sudoku.connected import is_connected

#: How readily each operation is chosen where it suits. Few pairs divide, so those that do mostly say so.
_WEIGHTS = {"=": 1, "+": 3, "*": 3, "-": 4, "/": 12}
#: The largest value that a label has room for.
LARGEST = 999


def cut(solution: Sequence[int], size: int, lengths: Sequence[int], rng: Random) -> list[OperationCage]:
    """Each cage grows to one of the `lengths`, if it can. Cells with few free neighbours go first, so that
    few are left alone."""
    free, cages = set(range(size * size)), []

    def beside(cell: int) -> list[int]:
        across = [other for other in (cell - 1, cell + 1) if other // size == cell // size]
        return [other for other in (*across, cell - size, cell + size) if other in free]

    order = rng.sample(sorted(free), len(free))
    while order := [cell for cell in order if cell in free]:
        cells = [min(order, key=lambda cell: len(beside(cell)))]
        free.remove(cells[0])
        for _ in range(rng.choice(lengths) - 1):
            if options := [other for cell in cells for other in beside(cell)]:
                cells.append(rng.choice(options))
                free.remove(cells[-1])
        cages.append(_labelled(cells, solution, rng))
    return cages


def tightened(cage: OperationCage, solution: Sequence[int], size: int, rng: Random) -> list[OperationCage]:
    """The cage with an operation that leaves fewer ways to fill it, or else cut in two."""
    ways = len(cage.ways(size).rows)
    others = [OperationCage(cage.cells, *made) for made in _values(cage.cells, solution).items()]
    if tighter := [other for other in others if len(other.ways(size).rows) < ways]:
        return [rng.choice(tighter)]
    cuts = [
        (part, rest)
        for bits in range(1, 1 << len(cage.cells) - 1)
        for part in [[cell for at, cell in enumerate(cage.cells) if bits >> at & 1]]
        for rest in [[cell for cell in cage.cells if cell not in part]]
        if is_connected(part, size) and is_connected(rest, size)
    ]
    evenest = min(rng.sample(cuts, len(cuts)), key=lambda parts: max(map(len, parts)))
    return [_labelled(cells, solution, rng) for cells in evenest]


def _values(cells: Sequence[int], solution: Sequence[int]) -> dict[str, int]:
    values = values_of(tuple(solution[cell] for cell in cells))
    return {operation: value for operation, value in values.items() if value <= LARGEST}


def _labelled(cells: Sequence[int], solution: Sequence[int], rng: Random) -> OperationCage:
    values = _values(cells, solution)
    (operation,) = rng.choices(list(values), [_WEIGHTS[each] for each in values])
    return OperationCage(tuple(sorted(cells)), operation, values[operation])
