"""Where the puzzles, the notes and the solutions go in a space of a given size.

The puzzles are a mosaic at the top left. That leaves a column at their side, a band under them, and perhaps
a hole among them, and the notes and the solutions are tried in each. Of a few hundred such arrangements the
best has large puzzles, legible solutions and little waste. What is left over is ruled for readers' notes.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from math import fsum, inf, log
from typing import NamedTuple

from bookgen.model.units import MM
from bookgen.pages.layout.shapes import Box
from bookgen.products.daily.mosaic import GridTile, LaidTiles, Mosaic, mosaics

#: The narrowest column of text, and the least space that is worth ruling.
LEAST_COLUMN, _LEAST_PAD = 27 * MM, (22 * MM, 12 * MM)
#: Beyond these, a larger cell, or a broader space to write in, is of no more use to a reader.
_AMPLE_CELL, _AMPLE_SOLUTION_CELL, _AMPLE_PAD = 12 * MM, 5.5 * MM, 40 * MM
#: A solution must not be taken for the puzzle, so its cells are at most this share of the puzzle's.
_SOLUTION_SHARE = 0.6
#: The sizes at which a mosaic is tried, and how many of them after the largest that fits.
_SIZES, _FURTHER_SIZES = 24, 4


class PlacedTiles(NamedTuple):
    x: float
    y: float
    laid: LaidTiles


class Filling(NamedTuple):
    """What one free space is given. The solutions' heading stands over their place."""

    notes: Box | None = None
    solutions: PlacedTiles | None = None
    spare: tuple[Box, ...] = ()


class Arrangement(NamedTuple):
    puzzles: PlacedTiles | None
    notes: Box | None
    solutions: PlacedTiles | None
    pad: Box | None


@dataclass(frozen=True)
class Arranger:
    puzzles: Sequence[GridTile]
    solutions: Sequence[GridTile]
    #: The notes' height at a width; None where there are none.
    notes: Callable[[float], float] | None
    #: The height of the heading over the solutions.
    heading: float
    gap: float
    #: Whether no space may stay empty at the puzzles' side, or among the solutions.
    tight: bool

    def best(self, width: float, height: float) -> Arrangement | None:
        """None if nothing fits."""
        found = max(self._scored(width, height), key=lambda each: each[0], default=None)
        return found and found[1]

    def fits(self, width: float, height: float) -> bool:
        return any(self._scored(width, height))

    @cached_property
    def _solution_mosaics(self) -> list[Mosaic]:
        return mosaics(self.solutions, self.gap)

    @cached_property
    def _puzzle_mosaics(self) -> list[Mosaic]:
        return mosaics(self.puzzles, self.gap)

    def _scored(self, width: float, height: float) -> Iterator[tuple[float, Arrangement]]:
        if not self.puzzles and (laid := self._solutions_within(width, height, inf)):
            alone = PlacedTiles((width - laid.width) / 2, (height + self.heading - laid.height) / 2, laid)
            yield 0, Arrangement(None, None, alone, None)
        for mosaic in self._puzzle_mosaics:
            if (largest := mosaic.within(width, height)) is None:
                continue
            step, fitted = (largest.width - mosaic.least_width) / (_SIZES - 1), 0
            for smaller in range(_SIZES if step > 0.01 else 1):
                laid = mosaic.within(largest.width - smaller * step, height)
                found = list(self._around(laid, width, height)) if laid else []
                yield from found
                if (fitted := fitted + bool(found)) > _FURTHER_SIZES:
                    break

    def _around(self, laid: LaidTiles, width: float, height: float) -> Iterator[tuple[float, Arrangement]]:
        cap = min(_SOLUTION_SHARE * min(_cells(self.puzzles, laid)), _AMPLE_SOLUTION_CELL)
        for left, side, band in self._cuts(laid, width, height):
            hole = laid.hole and laid.hole._replace(x=laid.hole.x + left)
            spaces = [box for box in (hole, side, band) if box and min(box.width, box.height) > 0]
            for filled in self._fillings(spaces, cap):
                spare = [each for box in spaces for each in (filled[box].spare if box in filled else (box,))]
                pad = max(filter(_is_pad, spare), key=_area, default=None)
                is_flush = side in filled or laid.width > width - 0.01
                if not is_flush and (self.tight or (side and pad != side)):
                    continue
                arrangement = Arrangement(
                    PlacedTiles(left, 0, laid),
                    next((each.notes for each in filled.values() if each.notes), None),
                    next((each.solutions for each in filled.values() if each.solutions), None),
                    pad,
                )
                yield self._score(arrangement, laid, width * height), arrangement

    def _cuts(self, laid: LaidTiles, width: float, height: float) -> Iterator[tuple[float, Box | None, Box]]:
        """Where the puzzles start, the column at their side and the band under them. The corner goes to
        one or the other. Without a column, the puzzles stand in the middle."""
        right, under = laid.width + 1.25 * self.gap, laid.height + self.gap
        band = Box(0, under, width, height - under)
        yield (width - laid.width) / 2, None, band
        if width - right >= _LEAST_PAD[0]:
            yield 0, Box(right, 0, width - right, laid.height), band
            if band.height > 0:
                yield 0, Box(right, 0, width - right, height), band._replace(width=laid.width)

    def _score(self, arrangement: Arrangement, laid: LaidTiles, area: float) -> float:
        cells = [log(min(cell, _AMPLE_CELL)) for cell in _cells(self.puzzles, laid)]
        score, used = 2 * min(cells) + fsum(cells) / len(cells), list(laid.boxes)
        if arrangement.solutions:
            score += 0.8 * log(min(_cells(self.solutions, arrangement.solutions.laid)))
            used += arrangement.solutions.laid.boxes
        if arrangement.notes:
            used.append(arrangement.notes)
        pad = arrangement.pad
        ruled = 0.5 * _area(pad) * min(1, min(pad.width, pad.height) / _AMPLE_PAD) if pad else 0
        return score + 2.5 * (fsum(map(_area, used)) + ruled) / area

    def _fillings(self, spaces: Sequence[Box], cap: float) -> Iterator[dict[Box, Filling]]:
        if self.notes and self.solutions:
            for box in spaces:
                yield from (
                    {box: each}
                    for each in (self._over(box, cap), *self._beside(box, cap), *self._among(box))
                    if each
                )
            for one, other in permutations(spaces, 2):
                if (notes := self._notes_in(one)) and (solutions := self._solutions_in(other, cap)):
                    yield {one: notes, other: solutions}
        elif self.notes or self.solutions:
            for box in spaces:
                if filling := self._notes_in(box) if self.notes else self._solutions_in(box, cap):
                    yield {box: filling}
        else:
            yield {}

    def _notes_in(self, box: Box) -> Filling | None:
        if not self.notes or box.width < LEAST_COLUMN or (height := self.notes(box.width)) > box.height:
            return None
        rest = Box(box.x, box.y + height + self.gap, box.width, max(0, box.height - height - self.gap))
        return Filling(box._replace(height=height), None, (rest,))

    def _solutions_within(self, width: float, height: float, cap: float) -> LaidTiles | None:
        least_cell = max(tile.least_width / tile.columns for tile in self.solutions)

        def at_most(mosaic: Mosaic) -> float:
            """Solutions that would all but fill the width do fill it."""
            capped = mosaic.least_width * max(1, cap / least_cell)
            return width if width < 1.15 * capped else capped

        found = (mosaic.within(at_most(mosaic), height - self.heading) for mosaic in self._solution_mosaics)

        def merit(laid: LaidTiles) -> tuple[float, float]:
            cells = _cells(self.solutions, laid)
            return round(min(*cells, cap) - 0.1 * (max(cells) - min(cells))), -laid.height

        is_strict = self.tight and self.notes
        return max(
            (laid for laid in found if laid and not (is_strict and laid.hole)), key=merit, default=None
        )

    def _solutions_in(self, box: Box, cap: float) -> Filling | None:
        """At the foot. They stand at the right if that leaves room to write beside them."""
        if (laid := self._solutions_within(box.width, box.height, cap)) is None:
            return None
        over = box._replace(height=max(0, box.height - laid.height - self.heading - self.gap))
        beside = box._replace(width=max(0, box.width - laid.width - 1.25 * self.gap))
        if _is_pad(beside) and _area(beside) > _area(over):
            return Filling(
                None, PlacedTiles(box.right - laid.width, box.bottom - laid.height, laid), (beside,)
            )
        left = box.x + (box.width - laid.width) / 2
        return Filling(None, PlacedTiles(left, box.bottom - laid.height, laid), (over,))

    def _over(self, box: Box, cap: float) -> Filling | None:
        notes = self._notes_in(box)
        solutions = notes and self._solutions_in(notes.spare[0], cap)
        return solutions._replace(notes=notes.notes) if notes and solutions else None

    def _among(self, box: Box) -> Iterator[Filling]:
        """The solutions across the whole width, with the notes in the place of one more."""
        for mosaic in self._solution_mosaics:
            laid = mosaic.within(box.width, box.height - self.heading)
            if laid and laid.hole and laid.width > box.width - 0.01:
                placed = PlacedTiles(box.x, box.y + self.heading, laid)
                notes = self._notes_in(laid.hole._replace(x=box.x + laid.hole.x, y=placed.y + laid.hole.y))
                if notes and min(_cells(self.solutions, laid)) <= _AMPLE_SOLUTION_CELL:
                    yield notes._replace(solutions=placed)

    def _beside(self, box: Box, cap: float) -> Iterator[Filling]:
        """The notes at the left, level with the top of the solutions unless they need more."""
        gap = 1.25 * self.gap
        for column in (LEAST_COLUMN, 0.45 * box.width, 0.6 * box.width):
            if column < LEAST_COLUMN or not (
                laid := self._solutions_within(box.width - column - gap, box.height, cap)
            ):
                continue
            if notes := self._notes_in(box._replace(width=box.width - laid.width - gap)):
                placed = PlacedTiles(box.right - laid.width, box.bottom - laid.height, laid)
                if notes.notes and not _is_pad(notes.spare[0]):
                    top = min(placed.y - self.heading, box.bottom - notes.notes.height)
                    notes = notes._replace(notes=notes.notes._replace(y=top))
                yield notes._replace(solutions=placed)
                return


def _cells(tiles: Sequence[GridTile], laid: LaidTiles) -> list[float]:
    return [box.width / tile.columns for tile, box in zip(tiles, laid.boxes, strict=True)]


def _area(box: Box) -> float:
    return box.width * box.height


def _is_pad(box: Box) -> bool:
    return box.width >= _LEAST_PAD[0] and box.height >= _LEAST_PAD[1]
