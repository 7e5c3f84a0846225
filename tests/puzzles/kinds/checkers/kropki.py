from itertools import permutations

from tests.puzzles.kinds.checkers.consecutive import SIDES
from tests.support.arithmetic import check_tables
from tests.support.houses import classic, count

PAIRS = list(permutations(range(1, 10), 2))
WHITE = [pair for pair in PAIRS if max(pair) == min(pair) + 1]
BLACK = [pair for pair in PAIRS if max(pair) == min(pair) * 2]
NEITHER = [pair for pair in PAIRS if pair not in WHITE + BLACK]


def check(puzzle):
    white, black = ({frozenset(pair) for pair in puzzle.rules[key]} for key in ("white", "black"))
    assert white ^ black == white | black <= set(map(frozenset, SIDES))
    check_tables(
        puzzle, [(s, WHITE if set(s) in white else BLACK if set(s) in black else NEITHER) for s in SIDES]
    )
    assert count(classic(9), puzzle.givens) == 2
