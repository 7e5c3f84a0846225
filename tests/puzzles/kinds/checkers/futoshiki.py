from tests.support.houses import count, lines
from tests.support.tables import solutions


def check(puzzle):
    size, signs = puzzle.size, puzzle.rules["greater"]
    assert all(abs(a // size - b // size) + abs(a % size - b % size) == 1 for a, b in signs)
    falling = [([digit], range(1, digit)) for digit in range(2, size + 1)]
    assert solutions(size, puzzle.givens, lines(size), [(sign, falling) for sign in signs]) == [
        puzzle.solution
    ]
    assert count(lines(size), puzzle.givens) == 2
