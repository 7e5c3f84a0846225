"""Cutting a solution into cages that keep a symmetry and repeat no digit."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from math import isqrt
from random import Random

from bookgen.puzzles.sudoku.symmetry import SYMMETRIES

Shape = frozenset[int]
#: The shape that each cell belongs to.
Layout = tuple[Shape, ...]


@cache
def _neighbours(size: int) -> list[list[int]]:
    places = list(product(range(size), repeat=2))
    return [
        [other for other, (y, x) in enumerate(places) if abs(row - y) + abs(column - x) == 1]
        for row, column in places
    ]


class Cutter:
    """Cages grow by joining neighbours. Every join is made at each of its images, to keep the symmetry."""

    def __init__(self, solution: Sequence[int], symmetry: str, sizes: Sequence[int], rng: Random) -> None:
        """A cage aims at one of `sizes`, drawn at random, and none grows beyond the largest."""
        self._solution, self._sizes, self._rng = solution, sizes, rng
        size = isqrt(len(solution))
        self._cells, self._neighbours, half = range(len(solution)), _neighbours(size), (size - 1) / 2
        points = (SYMMETRIES[symmetry](cell % size - half, cell // size - half) for cell in self._cells)
        self._image = [round(size * (y + half) + x + half) for x, y in points]

    def cut(self) -> Layout:
        return self._grow([frozenset([cell]) for cell in self._cells])

    def recut(self, layout: Layout, cell: int) -> Layout:
        """The layout with the cell's cage and one beside it, and their images, cut anew."""
        other = self._rng.choice(self._border(layout[cell]))
        loose = {image for each in layout[cell] | layout[other] for image, _ in self._images(each, each)}
        return self._grow([frozenset([each]) if each in loose else layout[each] for each in self._cells])

    def _grow(self, layout: list[Shape]) -> Layout:
        """Grows cages from the single cells, the most hemmed in first, so that few are stranded."""
        rng = self._rng
        waiting = [cell for cell in self._cells if len(layout[cell]) == 1]
        rng.shuffle(waiting)
        # For each cell that waits, how many single cells are beside it.
        room = {cell: [len(layout[n]) for n in self._neighbours[cell]].count(1) for cell in waiting}
        while room:
            cell = min(room, key=room.__getitem__)
            del room[cell]
            wanted = rng.choice(self._sizes)
            while len(layout[cell]) < wanted and (joined := self._extend(layout, cell)):
                for each in {each for image, _ in self._images(cell, cell) for each in joined[image]}:
                    if len(layout[each]) == 1:
                        room.pop(each, None)
                        for beside in room.keys() & self._neighbours[each]:
                            room[beside] -= 1
                layout = joined
        return tuple(layout)

    def _extend(self, layout: list[Shape], cell: int) -> list[Shape] | None:
        """Adds a single cell to this one's cage. A stranded cell joins the smallest cage that it can."""
        border = self._border(layout[cell])
        self._rng.shuffle(border)
        for other in sorted(border, key=lambda other: len(layout[other])):
            if 1 in (len(layout[cell]), len(layout[other])) and (joined := self._join(layout, cell, other)):
                return joined
        return None

    def _join(self, layout: list[Shape], cell: int, other: int) -> list[Shape] | None:
        layout = layout.copy()
        for first, second in self._images(cell, other):
            shape = layout[first] | layout[second]
            if not len({self._solution[each] for each in shape}) == len(shape) <= max(self._sizes):
                return None
            for each in shape:
                layout[each] = shape
        return layout

    def _images(self, cell: int, other: int) -> list[tuple[int, int]]:
        pairs = []
        while (cell, other) not in pairs:
            pairs.append((cell, other))
            cell, other = self._image[cell], self._image[other]
        return pairs

    def _border(self, shape: Shape) -> list[int]:
        """A cell that touches the shape twice is listed twice, which favours compact cages."""
        return [other for cell in sorted(shape) for other in self._neighbours[cell] if other not in shape]


def shapes(layout: Iterable[Shape]) -> list[tuple[int, ...]]:
    """The cells of each cage, in reading order."""
    return [tuple(sorted(shape)) for shape in dict.fromkeys(layout)]
