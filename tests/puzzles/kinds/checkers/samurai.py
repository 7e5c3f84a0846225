from tests.support.houses import check_overlap


def check(puzzle):
    check_overlap([(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)], 369, puzzle)
