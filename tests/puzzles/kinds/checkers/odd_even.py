from tests.support.arithmetic import check_tables
from tests.support.houses import classic, count


def check(puzzle):
    odd, even = puzzle.rules["odd"], puzzle.rules["even"]
    assert set(puzzle.rules) == {"odd", "even"}
    assert not any(puzzle.givens[cell] for cell in odd + even)
    tables = [((cell,), [(d,) for d in range(1, 10) if d % 2 == (cell in odd)]) for cell in odd + even]
    check_tables(puzzle, tables)
    assert count(classic(9), puzzle.givens) == 2
