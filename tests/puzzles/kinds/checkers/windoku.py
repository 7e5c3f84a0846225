from tests.support.houses import check_houses, classic, count, rectangle


def check(puzzle):
    check_houses(classic(9) + [rectangle(9, top, left, 3, 3) for top in (1, 5) for left in (1, 5)], puzzle)
    assert count(classic(9), puzzle.givens) == 2
