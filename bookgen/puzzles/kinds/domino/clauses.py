"""The dominoes as clauses, written from the rule alone. Nothing here is shared with the search."""

from collections import defaultdict
from collections.abc import Sequence

from bookgen.puzzles.solver.formula import Formula
from bookgen.puzzles.sudoku.neighbours import Pair


def encode_dominoes(formula: Formula, tray: Sequence[Pair], slots: Sequence[Pair]) -> list[int]:
    """A variable for each two empty neighbours, "these are a tile", and one for each way to fill it. Ways
    that repeat a given in some house are left out, which spares most of the clauses."""
    givens, board = formula.givens, formula.board
    empty = {board.places[cell]: cell for cell in board.cells if not givens[cell]}
    seen = {
        cell: {givens[peer] for house in board.houses if cell in house.cells for peer in house.cells}
        for cell in empty.values()
    }
    tiles = {
        (cell, empty[beside]): formula.fresh()
        for (row, column), cell in empty.items()
        for beside in ((row, column + 1), (row + 1, column))
        if beside in empty
    }
    uses: dict[Pair, list[int]] = {pair: [] for pair in tray}
    # For a tile's variable, or a digit's, the ways that would make it true.
    reasons: defaultdict[int, list[int]] = defaultdict(list)
    for (first, second), tile in tiles.items():
        for pair in tray:
            for a, b in (pair, pair[::-1]):
                if a not in seen[first] and b not in seen[second]:
                    uses[pair].append(way := formula.fresh())
                    for implied in (tile, formula.holds(first, a), formula.holds(second, b)):
                        formula.add([-way, implied])
                        reasons[implied].append(way)
    digits = (formula.holds(cell, digit) for cell in empty.values() for digit in range(1, board.size + 1))
    for variable in (*tiles.values(), *digits):
        formula.add([-variable, *reasons[variable]])
    for ways in uses.values():
        formula.exactly_one(ways)
    for cell in empty.values():
        formula.exactly_one([tile for cells, tile in tiles.items() if cell in cells])
    for slot in slots:
        formula.add([tiles[slot]] if slot in tiles else [])
    return list(tiles.values())
