from tests.support.houses import check_houses, lines


def check(puzzle):
    size, numbers = puzzle.size, puzzle.rules["regions"]
    regions = [[cell for cell, number in enumerate(numbers) if number == each] for each in set(numbers)]
    check_houses(lines(size) + regions, puzzle)
    for region in regions:
        left = {divmod(cell, size) for cell in region}
        reached = [left.pop()]
        for row, column in reached:
            beside = left & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            left -= beside
            reached += beside
        assert not left
