from itertools import combinations, permutations

from tests.support.arithmetic import check_tables
from tests.support.houses import classic, count


def tables(cages, size=9):
    return [(cage["cells"], fillings(len(cage["cells"]), cage["sum"], size)) for cage in cages]


def fillings(cells, total, size=9):
    sets = (digits for digits in combinations(range(1, size + 1), cells) if sum(digits) == total)
    return [order for digits in sets for order in permutations(digits)]


def connected(cells, size=9):
    left = {divmod(cell, size) for cell in cells}
    reached = [left.pop()]
    for row, column in reached:
        beside = left & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        left -= beside
        reached += beside
    return not left


def check(puzzle):
    cages, size = puzzle.rules["cages"], puzzle.size
    assert sorted(cell for cage in cages for cell in cage["cells"]) == list(range(size**2))
    assert all(connected(cage["cells"], size) for cage in cages)
    check_tables(puzzle, tables(cages, size))
    assert puzzle.level == "easy" or not any(puzzle.givens)
    assert count(classic(size), puzzle.givens) == 2
