from itertools import combinations

from tests.support.tables import is_joined, solutions


def white_of(rules):
    return list(rules["places"])


def runs_of(rules, key):
    """The cells of each run across, or of each run down, with its sum."""
    white, runs = white_of(rules), []
    for cell, (y, x) in enumerate(white):
        before = (y, x - 1) if key == "across" else (y - 1, x)
        if before in white:
            next(run for run in runs if white.index(before) in run).append(cell)
        else:
            runs.append([cell])
    sums = {run["cells"]: run["sum"] for run in rules["runs"]}
    return [(run, sums[tuple(run)]) for run in runs]


def check(puzzle):
    white, last = white_of(puzzle.rules), puzzle.size - 1
    assert {(last - y, last - x) for y, x in white} == set(white)
    assert is_joined(white)
    assert len(white) > puzzle.size**2 / 2
    assert puzzle.givens == (None,) * len(white)
    runs, tables = runs_of(puzzle.rules, "across") + runs_of(puzzle.rules, "down"), []
    assert len(runs) == len(puzzle.rules["runs"])
    for cells, total in runs:
        assert 2 <= len(cells) <= 9
        sets = (each for each in combinations(range(1, 10), len(cells)) if sum(each) == total)
        tables.append((cells, [[digits] * len(cells) for digits in sets]))
    assert solutions(9, puzzle.givens, [cells for cells, _ in runs], tables) == [puzzle.solution]
