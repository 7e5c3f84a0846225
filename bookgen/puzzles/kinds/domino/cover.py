"""Tilings of a grid whose digits are known. Each is an exact cover: of the cells, and of the pieces."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from random import Random

from bookgen.puzzles.solver.engine import OutOfNodesError
from bookgen.puzzles.sudoku.neighbours import EDGES, Pair

#: The unequal pairs of digits.
FULL_SET: tuple[Pair, ...] = tuple(combinations(range(1, 10), 2))

Piece = tuple[int, ...]

# About a third of all grids have no such tiling, and a new grid is cheaper than finding that out.
_DRAW_NODES = 300


def face(digits: Sequence[int], piece: Piece) -> Piece:
    """The digits on a piece, the smaller first."""
    return tuple(sorted(digits[cell] for cell in piece))


def random_tiling(solution: Sequence[int], rng: Random) -> list[Piece] | None:
    """The full set and a single cell of each digit, laid on the grid; None if a short search fails."""
    pieces: list[Piece] = [*EDGES, *((cell,) for cell in range(81))]
    rng.shuffle(pieces)
    faces = [*FULL_SET, *((digit,) for digit in range(1, 10))]
    with suppress(OutOfNodesError):
        return next(covers(solution, pieces, [*range(81), *faces], _DRAW_NODES), None)
    return None


def covers(
    digits: Sequence[int], pieces: Sequence[Piece], items: Sequence[Hashable], budget: int
) -> Iterator[list[Piece]]:
    """Each choice of pieces that uses every item once and no others. An item is a cell or a face."""
    users = dict.fromkeys(items, 0)
    uses = [(*piece, face(digits, piece)) for piece in pieces]
    for index, used in enumerate(uses):
        if all(item in users for item in used):
            for item in used:
                users[item] |= 1 << index
    # The pieces chosen, those still open as bits, and for each item not yet covered the pieces that use it.
    stack: list[tuple[list[Piece], int, list[int]]] = [([], -1, list(users.values()))]
    for _ in range(budget):
        chosen, live, needs = stack.pop()
        if not needs:
            yield sorted(chosen)
        fewest = min((need & live for need in needs), key=int.bit_count, default=0)
        while fewest:
            index = fewest.bit_length() - 1
            fewest ^= 1 << index
            rest = live
            for item in uses[index]:
                rest &= ~users[item]
            stack.append(([*chosen, pieces[index]], rest, [need for need in needs if not need >> index & 1]))
        if not stack:
            return
    raise OutOfNodesError
