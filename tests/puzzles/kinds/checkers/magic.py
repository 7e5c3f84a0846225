from tests.support.houses import lines


def check(puzzle):
    size, square = puzzle.size, puzzle.solution
    diagonals = [range(0, size * size, size + 1), range(size - 1, size * size - 1, size - 1)]
    (total,) = {sum(square[cell] for cell in line) for line in lines(size) + diagonals}
    assert puzzle.rules.get("sum", total) == total
    assert len(set(square)) == size * size
    assert sorted(puzzle.rules.get("numbers", square)) == sorted(square)
