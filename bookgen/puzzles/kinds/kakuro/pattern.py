"""Which squares are white. A pattern is its rows as text, without the clues' own top row and left column."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache
from random import Random

from bookgen.model.board import Board, House, square
from bookgen.puzzles.sudoku.connected import is_connected

WHITE, BLACK = ".", "#"
Pattern = tuple[str, ...]

_RUN = re.compile(r"\.+")
#: The least share of the squares that is white.
_WHITE_SHARE = 0.58
#: The most squares that one step may darken, so that they stay scattered.
_MOST_AT_ONCE = 6


def run_lengths(pattern: Sequence[str]) -> list[int]:
    lines = [*pattern, *map("".join, zip(*pattern, strict=True))]
    return [len(run) for line in lines for run in _RUN.findall(line)]


def reaches_every_line(pattern: Sequence[str]) -> bool:
    return all(WHITE in line for line in (*pattern, *zip(*pattern, strict=True)))


@lru_cache(maxsize=64)
def board_of(pattern: Pattern) -> Board:
    """Only the white squares are cells. The runs across come first, and each sort is in reading order."""
    places = [(y, x) for y, row in enumerate(pattern, 1) for x, sign in enumerate(row, 1) if sign == WHITE]
    cell_at, runs = {place: cell for cell, place in enumerate(places)}, list[House]()
    for way, (down, across) in (("across", (0, 1)), ("down", (1, 0))):
        starts = [(y, x) for y, x in places if (y - down, x - across) not in cell_at]
        for number, (y, x) in enumerate(starts, 1):
            cells = [cell_at[y, x]]
            while (place := (y + down * len(cells), x + across * len(cells))) in cell_at:
                cells.append(cell_at[place])
            runs.append(House(way, number, tuple(cells)))
    return Board(9, (), tuple(square(*place) for place in places), tuple(places), tuple(runs))


def draw_pattern(size: int, longest: int, rng: Random) -> Pattern | None:
    """Blackens squares, in opposite pairs, until no run is too long and no white patch too open."""
    white = {(y, x) for y in range(size) for x in range(size)}
    while crowded := _crowded(white, longest):
        options = (_without(white, place, size) for place in rng.sample(crowded, len(crowded)))
        gentle = (fewer for fewer in options if len(white) - len(fewer) <= _MOST_AT_ONCE)
        if not (white := next((fewer for fewer in gentle if _is_sound(fewer, size)), set())):
            return None
    return pattern_of(white, size)


def _is_sound(white: set[tuple[int, int]], size: int) -> bool:
    """No line is mostly dark, which keeps the dark squares from gathering in a corner."""
    lines = Counter(line for y, x in white for line in (("row", y), ("column", x)))
    is_spread = len(lines) == 2 * size and min(lines.values()) >= size // 2
    is_enough = len(white) >= _WHITE_SHARE * size * size
    return is_spread and is_enough and is_connected([y * size + x for y, x in white], size)


def pattern_of(white: Container[tuple[int, int]], size: int) -> Pattern:
    return tuple("".join(WHITE if (y, x) in white else BLACK for x in range(size)) for y in range(size))


def _crowded(white: set[tuple[int, int]], longest: int) -> list[tuple[int, int]]:
    """The squares of runs that are too long, and of large white blocks, which seldom have one filling."""
    found = set()
    for height, width in ((1, longest + 1), (longest + 1, 1), (3, 4), (4, 3), (2, 6), (6, 2)):
        for top, left in white:
            if (top + height - 1, left + width - 1) in white:
                block = {(top + y, left + x) for y in range(height) for x in range(width)}
                found |= block if block <= white else set()
    return sorted(found)


def _without(white: set[tuple[int, int]], place: tuple[int, int], size: int) -> set[tuple[int, int]]:
    """Without the square and its opposite, and any that would then be a run of one."""
    gone = {place, (size - 1 - place[0], size - 1 - place[1])}
    while gone:
        white = white - gone
        gone = {
            (y, x)
            for y, x in white
            if not (
                ((y, x - 1) in white or (y, x + 1) in white) and ((y - 1, x) in white or (y + 1, x) in white)
            )
        }
    return white
