"""Parts bound into a book: mirrored margins, blank pages, running heads and page numbers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

from bookgen.pages.layout.flow import Anchors, Column, Frame, Item, Row, draw_column, page_of, paginate
from bookgen.pages.layout.furniture import Furniture, ThumbTab
from bookgen.pages.layout.page import Page, Pages
from bookgen.pages.layout.recolour import Recolouring
from bookgen.pages.layout.shapes import Box
from bookgen.pages.layout.style import Scale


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
    tab: ThumbTab | None = None
    #: The rank of the level whose colour its pages take.
    level: int | None = None


@dataclass(frozen=True)
class Leaf:
    """One page before it is drawn; with no rows, a blank."""

    column: Column = ()
    head: str = ""
    numbered: bool = False
    tab: ThumbTab | None = None
    level: int | None = None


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

    @cached_property
    def _furniture(self) -> Furniture:
        return Furniture(self.scale, self.compact and self.numbers, self.compact)

    @property
    def headroom(self) -> float:
        """The height between the top margin and the frame."""
        return self._furniture.head_band if self.heads or (self.compact and self.numbers) else 0

    @property
    def number_room(self) -> float:
        """The width that the page number takes from the line of the running head."""
        return self._furniture.number_room

    def beside_number(self, row: Row, anchor: str) -> Row:
        """A row for the line of the running head, on the page of this anchor, clear of the page number."""

        def draw(x: float, y: float, anchors: Anchors) -> Iterable[Item]:
            return row.draw(x if anchors[anchor] % 2 else x + self.number_room, y, anchors)

        return replace(row, draw=draw)

    @property
    def frame(self) -> Frame:
        foot = self._furniture.foot_band if self.numbers and not self.compact else 0
        height = self.height - self.top - self.bottom - self.headroom - foot
        width = self.width - self.inner - self.outer - self._furniture.tab_band
        return Frame(width, height, self.scale, self.headroom, foot)

    def leaves(self, parts: Sequence[Part]) -> list[Leaf]:
        leaves: list[Leaf] = []
        for part in parts:
            if part.recto and len(leaves) % 2:
                leaves.append(Leaf())
            for index, column in enumerate(paginate(part.rows, self.frame.height)):
                is_headed = column[0][1].is_heading if index else part.headed
                head = "" if is_headed else part.head or ""
                leaf = Leaf(column, head, part.head is not None, part.tab, part.level)
                if any(row.is_cut_up for _, row in column):
                    leaves += [Leaf(), leaf, Leaf()] if len(leaves) % 2 else [leaf, Leaf()]
                else:
                    leaves.append(leaf)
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

        @cache
        def colours(level: int | None) -> Recolouring:
            return Recolouring({} if level is None else self.scale.style.level_inks(level))

        def page(number: int, leaf: Leaf) -> Page:
            drawn = page_of(self.width, self.height, list(self._draw(leaf, number, anchors)))
            recolour = colours(leaf.level)
            return replace(drawn, shapes=recolour(drawn.shapes)) if recolour.inks else drawn

        return Pages([partial(page, *each) for each in enumerate(leaves, 1)])

    def _draw(self, leaf: Leaf, number: int, anchors: Anchors) -> Iterator[Item]:
        recto, frame, furniture = number % 2 == 1, self.frame, self._furniture
        left = self.inner if recto else self.outer + furniture.tab_band
        area = Box(left, self.top + self.headroom, frame.width, frame.height)
        if self.heads and leaf.head:
            yield from furniture.head(leaf.head if recto else self.title, area, number)
        yield from draw_column(leaf.column, area.x, area.y, anchors)
        if self.numbers and leaf.numbered:
            yield from furniture.page_number(area, number)
        if leaf.tab and furniture.tab_band:
            yield from furniture.tab(leaf.tab, area, number)
