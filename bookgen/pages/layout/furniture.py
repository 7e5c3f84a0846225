"""What stands round a book's pages: running heads, page numbers, their borders, and thumb tabs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bookgen.pages.layout.numbers import NumberPen
from bookgen.pages.layout.ornaments import picture_strip
from bookgen.pages.layout.shapes import Box, Shape, line, rectangle
from bookgen.pages.layout.style import Scale
from bookgen.pages.theme.inks import WHITE

#: Of the pictures in a page's border, and between a thumb tab and the text.
_PICTURE, _SMALL_PICTURE, _TAB_GAP = 21, 17, 9
#: However few the tabs, none is longer than one of this many.
_FEWEST_TABS = 5


@dataclass(frozen=True)
class ThumbTab:
    text: str
    #: From 0, at the top of the page.
    place: int
    of: int


@dataclass(frozen=True)
class Furniture:
    scale: Scale
    #: Whether the page number stands beside the running head, and not at the foot.
    shares_line: bool = False
    #: Whether the running head keeps close to the text.
    compact: bool = False

    @property
    def _side(self) -> float:
        """That of the pictures in the page's border; 0 if it has none."""
        if self.scale.style.theme.page_border != "pictures":
            return 0
        return _SMALL_PICTURE if self.compact else _PICTURE

    @cached_property
    def _folio(self) -> NumberPen:
        style = self.scale.style
        return NumberPen(
            self.scale.pen("page_number"), style.theme.page_number_style, style.heading_rule, style.accent
        )

    @cached_property
    def _head_line(self) -> float:
        """From the top of the head's band down to its baseline."""
        pen = self.scale.pen("running_head")
        folio = self._folio.height - self._folio.margin if self.shares_line else 0
        return max(pen.size, folio, (self._side + pen.figure_height) / 2)

    @cached_property
    def head_band(self) -> float:
        """The height that a running head takes, with its distance from the text."""
        size = self.scale.pen("running_head").size
        if self.compact:
            return self._head_line + 12
        is_bordered = self.scale.style.theme.page_border != "none"
        return self._head_line + size + 6 + (0.6 * self.scale.size if is_bordered else 0)

    @cached_property
    def foot_band(self) -> float:
        is_dressed = self._folio.margin or self.scale.style.theme.page_border != "none"
        needed = max(self._side, self._folio.height, self.scale.size) + 1.1 * self.scale.size
        return max(2 * self.scale.pen("small").size + 6, needed if is_dressed else 0)

    @cached_property
    def number_room(self) -> float:
        """The width that the page number takes from the line of the running head."""
        return self._folio.width("888") + self._folio.pen.size if self.shares_line else 0

    @cached_property
    def tab_band(self) -> float:
        """The width that thumb tabs take at the outer edge of every page."""
        return 1.5 * self.scale.pen("thumb_tab").size + _TAB_GAP if self.scale.style.theme.thumb_tabs else 0

    def head(self, text: str, area: Box, number: int) -> Iterator[Shape]:
        """In the band over the area."""
        pen, baseline = self.scale.pen("running_head"), area.y - self.head_band + self._head_line
        inner = self.number_room if self._is_centred else 0
        room = area._replace(x=area.x + (inner if number % 2 else self.number_room))
        room = room._replace(width=area.width - self.number_room - inner)
        text = pen.shorten(text, room.width)
        left = _left(pen.width(text), room, number, centred=self._is_centred)
        # A head that is only a number could not be told from the page number beside it.
        if not self.shares_line or any(map(str.isalpha, text)):
            yield pen.write(text, left, baseline)
        yield from self._pictures(room, baseline - pen.figure_height / 2, left, pen.width(text), number)
        if self.scale.style.theme.page_border == "rule":
            under = baseline + 0.55 * pen.size + (self._folio.margin if self.shares_line else 0)
            yield line((area.x, under), (area.right, under), self.scale.style.rule, self.scale.style.accent)

    def page_number(self, area: Box, number: int) -> Iterator[Shape]:
        folio, text, bottom = self._folio, str(number), area.bottom + self.foot_band
        left = _left(folio.width(text), area, number, centred=self._is_centred and not self.shares_line)
        if self.shares_line:
            baseline = area.y - self.head_band + self._head_line
        elif self._side:
            middle = bottom - max(self._side, folio.height) / 2
            baseline = middle + folio.pen.figure_height / 2
            yield from self._pictures(area, middle, left, folio.width(text), number + 4)
        else:
            baseline = bottom - (folio.margin or 0.3 * folio.pen.size)
        yield from folio.draw(text, left, baseline)

    def tab(self, tab: ThumbTab, area: Box, number: int) -> Iterator[Shape]:
        """Beside the area, and read from the page's outer edge."""
        pen, width = replace(self.scale.pen("thumb_tab"), ink=WHITE), self.tab_band - _TAB_GAP
        length, is_recto = area.height / max(tab.of, _FEWEST_TABS), number % 2 == 1
        top = area.y + tab.place * (area.height - length) / max(1, tab.of - 1)
        box = Box(area.right + _TAB_GAP if is_recto else area.x - self.tab_band, top, width, length)
        text, way = pen.shorten(tab.text, length - 0.4 * pen.size), 1 if is_recto else -1
        x, y = box.centre[0] - way * pen.figure_height / 2, box.centre[1] - way * pen.width(text) / 2
        yield rectangle(box, fill=self.scale.style.accent)
        yield replace(pen.write(text, x, y), angle=90 * way)

    @property
    def _is_centred(self) -> bool:
        return self.scale.style.theme.align == "centre"

    def _pictures(self, area: Box, middle: float, left: float, width: float, turn: int) -> Iterator[Shape]:
        """Across the area, but for the words that start at `left`."""
        if side := self._side:
            top, before, after = middle - side / 2, left - 0.7 * side, left + width + 0.7 * side
            yield from picture_strip(self.scale.style, Box(area.x, top, before - area.x, side), turn)
            yield from picture_strip(self.scale.style, Box(after, top, area.right - after, side), turn + 5)


def _left(width: float, area: Box, number: int, *, centred: bool) -> float:
    """Where something this wide starts, in the centre or at the outer edge of this page."""
    return area.x + (0.5 if centred else number % 2) * (area.width - width)
