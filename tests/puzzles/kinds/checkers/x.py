from tests.support.houses import check_houses, classic, count


def check(puzzle):
    check_houses([*classic(9), range(0, 81, 10), range(8, 73, 8)], puzzle)
    assert count(classic(9), puzzle.givens) == 2
