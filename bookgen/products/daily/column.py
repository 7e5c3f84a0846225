"""A block of one puzzle and one solution, as high as it needs to be.

In one column, in two, and in a wide space with one puzzle:

    Sudoku              Sudoku          date      Sudoku                     date
    date                No. 8          level      No. 8          level  rules
    No. 8     level     +------------------+      +------------------+
    +-------------+     |      puzzle      |      |                  |  Solution
    |   puzzle    |     |                  |      |      puzzle      |  +-------+
    +-------------+     +------------------+      |                  |  |       |
    rules               rules      Solution       +------------------+  +-------+
       Solution                    +-------+      credit
       +-------+                   |       |
       +-------+        credit     +-------+
    credit
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bookgen.model.record import Record
from bookgen.model.units import MM
from bookgen.pages.layout.flow import Row, height_of, joined, page_of
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.rows import apart, beside, fitting_across, in_lines, spaced
from bookgen.pages.layout.text import Align
from bookgen.products.daily.arranging import LEAST_COLUMN
from bookgen.products.daily.parts import BlockContents, BlockParts
from bookgen.products.daily.phrases import Phrase

# A solution stands beside its puzzle only where the puzzle's cells stay this comfortable.
_WIDE_CELL, _WIDE_BLOCK = 7.5 * MM, 110 * MM
_SMALL_SOLUTION, _LARGE_SOLUTION = 33 * MM, 42 * MM


@dataclass(frozen=True)
class ColumnSetter:
    parts: BlockParts

    def block(self, contents: BlockContents, *, is_combined: bool) -> Page:
        """What a short tray or note leaves of the usual height stays blank at the foot."""
        rows = self._rows(contents, is_combined)
        height = max(height_of(rows), height_of(self._padded._rows(contents, is_combined)))
        return page_of(self.parts.width, round(height, 2), list(joined(rows).draw(0, 0, {})))

    @cached_property
    def _padded(self) -> "ColumnSetter":
        return ColumnSetter(replace(self.parts, grids=replace(self.parts.grids, padded=True)))

    def _rows(self, contents: BlockContents, is_combined: bool) -> list[Row]:
        parts, width = self.parts, self.parts.width
        if not contents.puzzles:
            return [self._solutions(contents.solved, width)[1], *parts.credit(width)]
        if is_combined:
            return [parts.masthead(contents.issue), *self._combined(contents)]
        puzzle, notes = self._puzzle(contents, width), parts.notes(contents, width)
        return [parts.masthead(contents.issue), puzzle, *notes, *parts.credit(width)]

    def _puzzle(self, contents: BlockContents, width: float) -> Row:
        parts, issue, [record] = self.parts, contents.issue, contents.puzzles
        grid = parts.grid(issue, record, "puzzle", width, 0.2 * parts.size)
        return replace(joined([parts.label(issue, record, width), grid]), gap=0.4 * parts.size)

    def _combined(self, contents: BlockContents) -> list[Row]:
        """Space on a page is dear, so the notes stand beside the solutions where that is shorter."""
        width, gap = self.parts.width, self.parts.size
        side = min(max(0.44 * width, _SMALL_SOLUTION), _LARGE_SOLUTION, width)
        used, solutions = self._solution(contents, side, "left")
        left = width - used - gap
        if self._is_wide(contents.puzzles[0], left - gap / 2):
            puzzle = self._puzzle(contents, left - gap / 2)
            column = apart(self.parts.notes(contents, used), [solutions], puzzle.height, gap)
            return [beside([(0, puzzle), (width - used, column)], puzzle.gap), *self.parts.credit(width)]
        centred_width, centred = self._solution(contents, side, "centre")
        under = beside([((width - centred_width) / 2, centred)], 0.8 * gap)
        foot = [*self.parts.notes(contents, width), under, *self.parts.credit(width)]
        if left >= LEAST_COLUMN and (notes := self.parts.notes(contents, left)):
            column = apart(notes, self.parts.credit(left), solutions.height, gap)
            foot = min([beside([(0, column), (width - used, solutions)], 0.8 * gap)], foot, key=height_of)
        return [self._puzzle(contents, width), *foot]

    def _is_wide(self, record: Record, left: float) -> bool:
        """Whether the puzzle is still large in what the solution leaves of the width."""
        room, width = self.parts.grids.room(record, "puzzle"), self.parts.width
        needed = max(room.columns * _WIDE_CELL, room.least_width, 0.58 * width)
        return width >= _WIDE_BLOCK and left >= needed

    def _solution(self, contents: BlockContents, side: float, align: Align) -> tuple[float, Row]:
        """The first date ever keeps the room that a solution will take, and says when to expect one."""
        used, row = self._solutions(contents.solved or contents.puzzles, side, align)
        if contents.solved:
            return used, row
        text = self.parts.wording.words.plural("daily.first", 1)
        notice = Phrase(text, self.parts.scale.pen("daily_caption")).row(used, align=align)
        return used, replace(notice, height=max(row.height, notice.height))

    def _solutions(self, records: Sequence[Record], side: float, align: Align = "left") -> tuple[float, Row]:
        """The grids under one caption, each as near to `side` wide as it can be; and their whole width."""
        width, gap = self.parts.width, self.parts.size
        least = max(self.parts.grids.room(record, "answer").least_width for record in records)
        across = fitting_across(len(records), max(least, _SMALL_SOLUTION), width, gap)
        share = (width + gap) / across - gap
        # Solutions that would all but fill the width do fill it.
        each = share if share < 1.15 * max(side, least) else max(side, least)
        used = across * (each + gap) - gap

        def tile(record: Record) -> Row:
            label = Phrase(self.parts.wording.number(record.number), self.parts.scale.pen("daily_note")).row(
                each
            )
            grid = self.parts.grids.row(record, "answer", each, 0.15 * self.parts.size)
            return joined([label, grid]) if len(records) > 1 else grid

        lines = [spaced(map(tile, some), each + gap, gap / 2) for some in in_lines(records, across)]
        grids = replace(joined(lines), gap=0.25 * self.parts.size)
        return used, joined([self.parts.caption(records, used, align), grids])
