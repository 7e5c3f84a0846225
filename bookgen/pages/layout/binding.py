"""Parts bound into a book: mirrored margins, blank pages, running heads and page numbers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bookgen.pages.layout.flow import Anchors, Column, Frame, Item, Row, draw_column, page_of, paginate
from bookgen.pages.layout.page import Page, Pages
from bookgen.pages.layout.shapes import Box
from bookgen.pages.layout.style import Scale
from bookgen.pages.layout.text import Align


@dataclass(frozen=True)
class Part:
    """Rows that start a new page."""

    rows: Sequence[Row]
    #: The running head of its right-hand pages. With None it has no page numbers either.
    head: str | None = None
    #: Whether it must start on a right-hand page.
    recto: bool = False
    #: Whether its first page has a heading, which a running head would only repeat.
    headed: bool = True


@dataclass(frozen=True)
class Leaf:
    """One page before it is drawn; with no rows, a blank."""

    column: Column = ()
    head: str = ""
    numbered: bool = False


@dataclass(frozen=True)
class Binding:
    width: float
    height: float
    #: Nothing is printed in these margins, heads and page numbers included.
    inner: float
    outer: float
    top: float
    bottom: float
    scale: Scale
    #: The running head of left-hand pages.
    title: str
    heads: bool = True
    numbers: bool = True
    #: Whether the page number stands beside the running head, which leaves the grids more height.
    compact: bool = False

    @property
    def _band(self) -> float:
        """The height that a head or a page number takes, with its distance from the text."""
        size = self.scale.pen("small").size
        return size + 12 if self.compact else 2 * size + 6

    @property
    def headroom(self) -> float:
        """The height between the top margin and the frame."""
        return self._band if self.heads or (self.compact and self.numbers) else 0

    @property
    def number_room(self) -> float:
        """The width that the page number takes from the line of the running head."""
        pen = self.scale.pen("page_number")
        return pen.width("888") + pen.size if self.compact and self.numbers else 0

    def beside_number(self, row: Row, anchor: str) -> Row:
        """A row for the line of the running head, on the page of this anchor, clear of the page number."""

        def draw(x: float, y: float, anchors: Anchors) -> Iterable[Item]:
            return row.draw(x if anchors[anchor] % 2 else x + self.number_room, y, anchors)

        return replace(row, draw=draw)

    @property
    def frame(self) -> Frame:
        foot = self._band if self.numbers and not self.compact else 0
        height = self.height - self.top - self.bottom - self.headroom - foot
        return Frame(self.width - self.inner - self.outer, height, self.scale)

    def leaves(self, parts: Sequence[Part]) -> list[Leaf]:
        leaves: list[Leaf] = []
        for part in parts:
            if part.recto and len(leaves) % 2:
                leaves.append(Leaf())
            for index, column in enumerate(paginate(part.rows, self.frame.height)):
                head = "" if part.headed and not index else part.head or ""
                leaves.append(Leaf(column, head, part.head is not None))
        return leaves

    @staticmethod
    def anchors(leaves: Sequence[Leaf]) -> Anchors:
        return {
            anchor: number
            for number, leaf in enumerate(leaves, 1)
            for _, row in leaf.column
            for anchor in row.anchors
        }

    def pages(self, leaves: Sequence[Leaf]) -> Pages:
        anchors = self.anchors(leaves)

        def page(number: int, leaf: Leaf) -> Page:
            return page_of(self.width, self.height, list(self._draw(leaf, number, anchors)))

        return Pages([partial(page, *each) for each in enumerate(leaves, 1)])

    def _draw(self, leaf: Leaf, number: int, anchors: Anchors) -> Iterator[Item]:
        recto, frame, pen = number % 2 == 1, self.frame, self.scale.pen("small")
        top = self.top + self.headroom
        area = Box(self.inner if recto else self.outer, top, frame.width, frame.height)
        edge = area.right if recto else area.x
        align: Align = "right" if recto else "left"
        head_line = self.top + pen.size
        if self.heads and leaf.head:
            head = pen.shorten(leaf.head if recto else self.title, area.width - self.number_room)
            indent = -self.number_room if recto else self.number_room
            # A head that is only a number could not be told from the page number beside it.
            if not indent or any(map(str.isalpha, head)):
                yield pen.write(head, edge + indent, head_line, align)
        yield from draw_column(leaf.column, area.x, area.y, anchors)
        if self.numbers and leaf.numbered:
            pen = self.scale.pen("page_number")
            baseline = head_line if self.compact else self.height - self.bottom - 0.3 * pen.size
            yield pen.write(str(number), edge, baseline, align)
