"""A block that fills a space exactly, and the least space that would hold it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from math import ceil, floor

from bookgen.model.record import Record
from bookgen.model.units import MM
from bookgen.pages.layout.flow import Item, Row, height_of, joined, page_of
from bookgen.pages.layout.page import Page, Role
from bookgen.pages.layout.rows import lowered, spaced
from bookgen.pages.layout.shapes import Box, line
from bookgen.pages.theme.inks import grey
from bookgen.products.daily.arranging import LEAST_COLUMN, Arrangement, Arranger, PlacedTiles
from bookgen.products.daily.grids import LEAST_LINE
from bookgen.products.daily.mosaic import GridTile
from bookgen.products.daily.parts import BlockContents, BlockParts

#: In millimetres: the longest length that a config can give.
LONGEST = 1016
#: Where the height is bookgen's to choose, cells are at least this large, if the width allows.
_EASY_CELL, _EASY_CELL_OF_MANY, _EASY_SOLUTION_CELL = 7.5 * MM, 6 * MM, 3.3 * MM
#: Longer lines of small type are hard to follow, so wider notes are set in columns.
_TEXT_COLUMN = 62 * MM
_PAD_LINES, _PAD_GREY = 6.5 * MM, 0.35
#: Keeps descenders and rules off the slot's foot.
_FOOT = 0.5


@dataclass(frozen=True)
class SlotSetter:
    parts: BlockParts
    #: By the shape of the contents, so that days with the same boards are arranged once, and alike.
    _shapes: dict[object, "_Shape"] = field(default_factory=dict)

    def block(self, contents: BlockContents, height: float, *, easy: bool = False) -> Page | None:
        """None if it does not fit. `easy` is for a height from `easy_height`."""
        shape, parts = self._shape(contents), self.parts
        if (arrangement := shape.best(height, easy)) is None:
            return None
        top, items = shape.top, list[Item]()
        if contents.puzzles:
            items += parts.masthead(contents.issue).draw(0, 0, {})
        items += self._tiles(contents, "puzzle", arrangement.puzzles, top)
        if box := arrangement.notes:
            items += _in_columns(parts, contents, _text_width(box.width)).draw(box.x, top + box.y, {})
        if placed := arrangement.solutions:
            for heading in parts.solutions_heading(contents, placed.laid.width):
                items += heading.draw(placed.x, top + placed.y - heading.height, {})
        items += self._tiles(contents, "answer", placed, top)
        if arrangement.pad:
            items += self._pad(arrangement.pad._replace(y=top + arrangement.pad.y))
        for credit in parts.credit(parts.width):
            items += credit.draw(0, height - credit.height, {})
        return page_of(parts.width, height, items)

    def fits(self, contents: BlockContents, height: float) -> bool:
        return self._shape(contents).fits(height, easy=False)

    def easy_height(self, contents: BlockContents) -> float:
        """The least at which every grid is comfortable, in whole millimetres."""
        return self._shape(contents).easy_height

    def _shape(self, contents: BlockContents) -> "_Shape":
        if (key := self.parts.shape_of(contents)) not in self._shapes:
            self._shapes[key] = _Shape(self.parts, contents)
        return self._shapes[key]

    def _tiles(
        self, contents: BlockContents, role: Role, placed: PlacedTiles | None, top: float
    ) -> Iterator[Item]:
        if placed is None:
            return
        for record, box in zip(contents.of(role), placed.laid.boxes, strict=True):
            x, y = placed.x + box.x, top + placed.y + box.y
            label = lowered(
                self.parts.tile_label(contents, record, role, floor(box.width), box.width), placed.laid.label
            )
            yield from label.draw(x, y, {})
            yield from self.parts.grid(contents.issue, record, role, box.width, 0).draw(
                x, y + label.height, {}
            )

    def _pad(self, box: Box) -> Iterator[Item]:
        title = self.parts.pad_title(box.width)
        yield from title.draw(box.x, box.y, {})
        room = box.height - 0.4 * title.height - LEAST_LINE / 2
        count, ink = max(1, round(room / _PAD_LINES)), grey(_PAD_GREY)
        for place in range(count):
            y = box.bottom - LEAST_LINE / 2 - place * room / count
            yield line((box.x, y), (box.right, y), LEAST_LINE, ink)


@dataclass(frozen=True)
class _Shape:
    """The room that one day's contents need, and so that of every day with the same boards and notes."""

    parts: BlockParts
    contents: BlockContents
    _best: dict[tuple[float, bool], Arrangement | None] = field(default_factory=dict)

    @cached_property
    def top(self) -> float:
        parts = self.parts
        return parts.masthead(self.contents.issue).height + 0.5 * parts.size if self.contents.puzzles else 0

    @cached_property
    def _taken(self) -> float:
        credit = self.parts.credit(self.parts.width)
        return self.top + (credit[0].gap + credit[0].height if credit else _FOOT)

    def best(self, height: float, easy: bool) -> Arrangement | None:
        if (height, easy) not in self._best:
            self._best[height, easy] = self._arrangers[easy].best(self.parts.width, height - self._taken)
        return self._best[height, easy]

    def fits(self, height: float, easy: bool) -> bool:
        return self._arrangers[easy].fits(self.parts.width, height - self._taken)

    @cached_property
    def easy_height(self) -> float:
        most = LONGEST * len((*self.contents.puzzles, *self.contents.solved))
        return round((least_millimetres(lambda height: self.fits(height, True), 0, 4 * most) or 0) * MM, 2)

    @cached_property
    def _arrangers(self) -> dict[bool, Arranger]:
        parts, contents = self.parts, self.contents
        notes = cache(lambda width: _in_columns(parts, contents, width).height)
        heading = height_of(parts.solutions_heading(contents, parts.width))
        return {
            easy: Arranger(
                [self._tile(record, "puzzle", easy) for record in contents.puzzles],
                [self._tile(record, "answer", easy) for record in contents.solved],
                (lambda width: notes(_text_width(width))) if parts.notes(contents, parts.width) else None,
                heading,
                parts.size,
                tight=easy,
            )
            for easy in (False, True)
        }

    def _tile(self, record: Record, role: Role, easy: bool) -> GridTile:
        parts, room = self.parts, self.parts.grids.room(record, role)
        cell = (
            _EASY_SOLUTION_CELL
            if role == "answer"
            else _EASY_CELL
            if room.columns < 10
            else _EASY_CELL_OF_MANY
        )
        wanted = max(room.columns * cell * easy, LEAST_COLUMN if role == "puzzle" else 0.8 * LEAST_COLUMN)
        label = cache(lambda width: parts.tile_label(self.contents, record, role, width, width).height)
        least = max(room.least_width, min(wanted, parts.width))
        return GridTile(room.columns, room.rows, least, lambda width: label(floor(width)))


def _text_width(width: float) -> float:
    """In steps, so that a search breaks the same lines less often."""
    return 4 * floor(width / 4)


def _in_columns(parts: BlockParts, contents: BlockContents, width: float) -> Row:
    """The notes in order, in as many columns as the width has room for, and as level as they can be."""
    gap = 1.25 * parts.size
    count = max(
        1,
        min(int(width / _TEXT_COLUMN), len(parts.notes(contents, width)) if width > 2 * _TEXT_COLUMN else 1),
    )
    each = (width + gap) / count - gap
    rows = parts.notes(contents, each)
    heights = sorted(height_of(rows[start:end]) for end in range(1, len(rows) + 1) for start in range(end))
    tallest = max(height_of([row]) for row in rows)
    columns = next(
        found for most in heights if most >= tallest and len(found := _columns(rows, most)) <= count
    )
    return spaced(map(joined, columns), each + gap)


def _columns(rows: Sequence[Row], most: float) -> list[list[Row]]:
    columns = [[rows[0]]]
    for row in rows[1:]:
        if height_of([*columns[-1], row]) > most + 1e-6:
            columns.append([])
        columns[-1].append(row)
    return columns


def least_millimetres(fits: Callable[[float], bool], too_small: float, most: int = LONGEST) -> int | None:
    """By halving, so the length that it returns has been tried. `fits` and `too_small` are in points."""
    low, high = floor(too_small / MM), most
    if high <= low or not fits(round(high * MM, 2)):
        return None
    while high - low > 1:
        middle = ceil((low + high) / 2)
        low, high = (low, middle) if fits(round(middle * MM, 2)) else (middle, high)
    return high
