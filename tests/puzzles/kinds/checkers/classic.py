from tests.support.houses import check_houses, classic


def check(puzzle):
    check_houses(classic(puzzle.size), puzzle)
