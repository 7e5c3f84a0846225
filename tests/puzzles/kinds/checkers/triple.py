from tests.support.houses import check_overlap


def check(puzzle):
    check_overlap([(0, 0), (3, 3), (6, 6)], 171, puzzle)
