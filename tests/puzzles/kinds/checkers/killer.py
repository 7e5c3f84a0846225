from itertools import combinations, permutations

from tests.support.arithmetic import check_tables
from tests.support.houses import classic, count


def tables(cages):
    return [(cage["cells"], fillings(len(cage["cells"]), cage["sum"])) for cage in cages]


def fillings(cells, total):
    sets = (digits for digits in combinations(range(1, 10), cells) if sum(digits) == total)
    return [order for digits in sets for order in permutations(digits)]


def connected(cells):
    left = {divmod(cell, 9) for cell in cells}
    reached = [left.pop()]
    for row, column in reached:
        beside = left & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        left -= beside
        reached += beside
    return not left


def check(puzzle):
    cages = puzzle.rules["cages"]
    assert sorted(cell for cage in cages for cell in cage["cells"]) == list(range(81))
    assert all(connected(cage["cells"]) for cage in cages)
    check_tables(puzzle, tables(cages))
    assert puzzle.level == "easy" or not any(puzzle.givens)
    assert count(classic(9), puzzle.givens) == 2
