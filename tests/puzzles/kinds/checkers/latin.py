from tests.support.houses import check_houses, lines


def check(puzzle):
    check_houses(lines(puzzle.size), puzzle)
