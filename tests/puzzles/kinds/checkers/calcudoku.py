from itertools import product
from math import prod

from tests.support.houses import lines
from tests.support.tables import is_joined, solutions


def makes(cage, digits):
    low, high, value = min(digits), max(digits), cage["value"]
    return {
        "=": len(digits) == 1 and low == value,
        "+": sum(digits) == value,
        "*": prod(digits) == value,
        "-": len(digits) == 2 and low + value == high,
        "/": len(digits) == 2 and low * value == high,
    }[cage["op"]]


def check(puzzle):
    size, cages, tables = puzzle.size, puzzle.rules["operations"], []
    assert sorted(cell for cage in cages for cell in cage["cells"]) == list(range(size * size))
    assert not any(puzzle.givens)
    for cage in cages:
        assert is_joined([divmod(cell, size) for cell in cage["cells"]])
        ways = product(range(1, size + 1), repeat=len(cage["cells"]))
        tables.append((cage["cells"], [[[digit] for digit in way] for way in ways if makes(cage, way)]))
    assert solutions(size, puzzle.givens, lines(size), tables) == [puzzle.solution]
