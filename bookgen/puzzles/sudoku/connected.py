"""Shapes that hang together. A shape is a set of bits, with a spare column so that no shift wraps a row."""

from collections.abc import Sequence


def is_connected(cells: Sequence[int], size: int) -> bool:
    """Whether these cells of a square grid hang together by their edges."""
    return in_one_piece(sum(1 << cell + cell // size for cell in cells), size + 1)


def grown(shape: int, width: int) -> int:
    return shape | shape << 1 | shape >> 1 | shape << width | shape >> width


def in_one_piece(shape: int, width: int) -> bool:
    reached = shape & -shape
    while (further := grown(reached, width) & shape) != reached:
        reached = further
    return reached == shape
