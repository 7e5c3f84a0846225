from itertools import combinations, product

import pytest

from tests.support.houses import classic, count

NEIGHBOURS = [(a, b) for a, b in combinations(range(81), 2) if abs(a // 9 - b // 9) + abs(a % 9 - b % 9) == 1]


def check(puzzle):
    houses, solution, tiling = classic(9), puzzle.solution, puzzle.extras["tiling"]
    tray, slots = puzzle.rules["dominoes"], puzzle.rules.get("slots", ())
    assert all(sorted(solution[cell] for cell in house) == list(range(1, 10)) for house in houses)
    assert set(tiling) <= set(NEIGHBOURS)
    empty = [cell for cell, given in enumerate(puzzle.givens) if given is None]
    assert sorted(cell for tile in tiling for cell in tile) == empty
    # In order and smaller digit first, the tray says nothing of where or how a domino lies.
    assert list(tray) == sorted({tuple(sorted(solution[cell] for cell in tile)) for tile in tiling})
    assert len(tray) == len(tiling)
    assert slots == (tiling if puzzle.level in ("easy", "medium") else ())
    assert answers(puzzle.givens, tray, slots) == [(solution, tiling)]
    assert count(houses, puzzle.givens) == 2


def answers(givens, tray, slots=()):
    """Up to two answers, each the digits and the tiles, for a tray of different dominoes.

    Variable 9 x cell + digit says that the cell holds the digit; later ones, that two cells are a tile.
    Tiles that cover the empty cells, show only the tray's pairs and repeat none have used the whole tray.
    """
    digits, tray = range(1, 10), {frozenset(pair) for pair in tray}
    empty = {cell for cell in range(81) if not givens[cell]}
    assert len(empty) == 2 * len(tray)
    tiles = {pair: 730 + index for index, pair in enumerate(p for p in NEIGHBOURS if empty.issuperset(p))}
    groups = [[9 * cell + digit for digit in digits] for cell in range(81)]
    groups += [[9 * cell + digit for cell in house] for house in classic(9) for digit in digits]
    groups += [[tile for pair, tile in tiles.items() if cell in pair] for cell in empty]
    clauses = groups + [[-a, -b] for group in groups for a, b in combinations(group, 2)]
    clauses += [[9 * cell + given] for cell, given in enumerate(givens) if given]
    clauses += [[tiles[slot]] for slot in slots]
    shows = {key: 1000 + index for index, key in enumerate(product(tiles, tray))}
    for (pair, tile), a, b in product(tiles.items(), digits, digits):
        shown = [shows[pair, frozenset((a, b))]] if {a, b} in tray else []
        clauses.append([-tile, -(9 * pair[0] + a), -(9 * pair[1] + b), *shown])
    clauses += [[-shows[p, domino], -shows[q, domino]] for domino in tray for p, q in combinations(tiles, 2)]
    found = []
    with pytest.importorskip("pysat.solvers").Cadical153(bootstrap_with=clauses) as solver:
        while len(found) < 2 and solver.solve():
            true = [literal for literal in solver.get_model() if 0 < literal < 730 + len(tiles)]
            grid = tuple((literal - 1) % 9 + 1 for literal in true[:81])
            found.append((grid, tuple(pair for pair, tile in tiles.items() if tile in true)))
            solver.add_clause([-literal for literal in true])
    return found
