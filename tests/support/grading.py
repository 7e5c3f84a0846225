"""Rated puzzles, odd boards and random puzzles on them, for the grader's tests."""

import json
from functools import cache
from itertools import islice
from math import inf
from random import Random

from bookgen.model.board import Board, House, square
from bookgen.model.boards import block, boxes, classic_board, grid, houses
from bookgen.puzzles.solver.engine import OutOfNodesError, engine_for
from bookgen.puzzles.solver.proof import prove
from tests.support.programs import ROOT

CLASSIC = classic_board(9)


def parse(line):
    return tuple(None if sign in ".0" else int(sign) for sign in line)


def read_rated(path):
    return [(parse(line.split()[0]), float(line.split()[1])) for line in path.read_text("utf-8").splitlines()]


RATED = read_rated(ROOT / "tests" / "data" / "rated.txt")


def rate(ladder, givens, cap=inf):
    """The quick pass's rating; None if steps up to `cap` do not finish."""
    climb = ladder.skim(givens, cap)
    return climb.rating if climb.solved else None


def rated(low, high=None):
    return [givens for givens, rating in RATED if low <= rating <= (high or low)]


def solution_of(givens, board=CLASSIC):
    """The only solution, by SAT."""
    (solution,) = prove(board, givens)
    return solution


def assert_sound(steps, solution):
    for step in steps:
        assert step.placements or step.removals, step
        assert all(solution[cell] == digit for cell, digit in step.placements), step
        assert all(solution[cell] != digit for cell, digit in step.removals), step


def _overlapping(origins):
    places = sorted({place for top, left in origins for place in block(top, left, 9, 9)})
    found = {}
    for number, (top, left) in enumerate(origins, 1):
        for house in CLASSIC.houses:
            cells = tuple(places.index((top + cell // 9, left + cell % 9)) for cell in house.cells)
            found.setdefault(cells, House(house.type, house.number, cells, number))
    return Board(9, tuple(found.values()), tuple(square(*place) for place in places), tuple(places))


def _star():
    data = json.loads((ROOT / "tests" / "data" / "star.json").read_text("utf-8"))
    found = [
        House(name, number, tuple(cells))
        for name, key in (("box", "boxes"), ("line", "lines"))
        for number, cells in enumerate(data[key], 1)
    ]
    polygons = tuple(tuple(map(tuple, corners)) for corners in data["corners"])
    return Board(9, tuple(found), polygons, tuple(divmod(cell, 9) for cell in range(54)))


def _jigsaw():
    layout = "aaabbbb" "aacccbb" "daccceb" "dacfeee" "ddfffee" "ddfggge" "dffggg" "g"  # fmt: skip
    shapes = [[divmod(cell, 7) for cell in range(49) if layout[cell] == name] for name in "abcdefg"]
    return grid(7, houses("region", 7, shapes))


@cache
def odd_board(name):
    diagonals = [[(i, i) for i in range(9)], [(i, 8 - i) for i in range(9)]]
    windows = [block(top, left, 3, 3) for top in (1, 5) for left in (1, 5)]
    return {
        "4x4": lambda: classic_board(4),
        "8x8": lambda: classic_board(8),
        "latin-3": lambda: grid(3),
        "latin-7": lambda: grid(7),
        "jigsaw": _jigsaw,
        "x": lambda: grid(9, boxes(9) + houses("diagonal", 9, diagonals)),
        "windoku": lambda: grid(9, boxes(9) + houses("window", 9, windows)),
        "star": _star,
        "twins": lambda: _overlapping([(0, 0), (3, 3)]),
    }[name]()


ODD_BOARDS = ("4x4", "8x8", "latin-3", "latin-7", "jigsaw", "x", "windoku", "star", "twins")


def _random_solution(board, rng):
    for _ in range(100):
        givens = [None] * len(board.cells)
        for cell in rng.sample(board.cells, min(board.size - 2, 5)):
            givens[cell] = rng.randint(1, board.size)
        if found := prove(board, tuple(givens), limit=1):
            return found[0]
    raise AssertionError("the board cannot be filled")


def random_puzzle(board, seed, keeps=None):
    """Givens and solution, dug while `keeps(givens)`, or else while a short search proves it unique."""
    engine, rng = engine_for(board), Random(seed)

    def unique(givens):
        try:
            return len(list(islice(engine.search(engine.load(givens), 40), 2))) == 1
        except OutOfNodesError:
            return False

    solution = _random_solution(board, rng)
    givens = list(solution)
    for cell in rng.sample(board.cells, len(givens)):
        givens[cell] = None
        if not (keeps or unique)(givens):
            givens[cell] = solution[cell]
    return tuple(givens), solution
