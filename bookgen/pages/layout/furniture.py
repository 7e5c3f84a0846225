"""What stands round a book's pages: running heads, page numbers, their borders, and thumb tabs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bookgen.pages.layout.numbers import NumberPen
from bookgen.pages.layout.ornaments import picture_strip
from bookgen.pages.layout.shapes import Box, Shape, line, rectangle
from bookgen.pages.layout.style import Scale
from bookgen.pages.theme.inks import BLACK, WHITE

#: Of the pictures in a page's border, and between a thumb tab and the text.
_PICTURE_SIDE, _TAB_GAP = 22, 9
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

    @property
    def _is_pictured(self) -> bool:
        return self.scale.style.theme.page_border == "pictures"

    @cached_property
    def _folio(self) -> NumberPen:
        style = self.scale.style
        return NumberPen(self.scale.pen("page_number"), style.theme.page_number_style, style.heading_rule)

    @cached_property
    def head_band(self) -> float:
        """The height that a running head takes, with its distance from the text."""
        if self._is_pictured:
            return _PICTURE_SIDE + self.scale.size + 2
        is_ruled = self.scale.style.theme.page_border == "rule"
        return 2 * self.scale.pen("running_head").size + 6 + (0.5 * self.scale.size if is_ruled else 0)

    @cached_property
    def foot_band(self) -> float:
        if self._is_pictured:
            return max(_PICTURE_SIDE, self._folio.height) + self.scale.size
        return max(2 * self.scale.pen("small").size + 6, self._folio.height + 0.9 * self.scale.size)

    @cached_property
    def tab_band(self) -> float:
        """The width that thumb tabs take at the outer edge of every page."""
        return 1.5 * self.scale.pen("thumb_tab").size + _TAB_GAP if self.scale.style.theme.thumb_tabs else 0

    def head(self, text: str, area: Box, number: int) -> Iterator[Shape]:
        """In the band over the area. A page with a heading has no text here, but keeps its pictures."""
        pen, top = self.scale.pen("running_head"), area.y - self.head_band
        text = pen.shorten(text, area.width)
        left = self._left(pen.width(text), area, number)
        if self._is_pictured:
            strip = Box(area.x, top, area.width, _PICTURE_SIDE)
            yield from self._pictures(strip, left, pen.width(text), number)
            baseline = strip.centre[1] + pen.figure_height / 2
        else:
            baseline = top + pen.size
        if text:
            yield pen.write(text, left, baseline)
        if text and self.scale.style.theme.page_border == "rule":
            under = baseline + 0.55 * pen.size
            yield line((area.x, under), (area.right, under), self.scale.style.rule)

    def foot(self, area: Box, number: int) -> Iterator[Shape]:
        folio, text, bottom = self._folio, str(number), area.bottom + self.foot_band
        left = self._left(folio.width(text), area, number)
        if self._is_pictured:
            middle = bottom - max(_PICTURE_SIDE, folio.height) / 2
            strip = Box(area.x, middle - _PICTURE_SIDE / 2, area.width, _PICTURE_SIDE)
            yield from self._pictures(strip, left, folio.width(text), number + 4)
            yield from folio.draw(text, left, middle + folio.pen.figure_height / 2)
        else:
            yield from folio.draw(text, left, bottom - (folio.margin or 0.3 * folio.pen.size))

    def tab(self, tab: ThumbTab, area: Box, number: int) -> Iterator[Shape]:
        """Beside the area, and read from the page's outer edge."""
        pen, width = replace(self.scale.pen("thumb_tab"), ink=WHITE), self.tab_band - _TAB_GAP
        length, is_recto = area.height / max(tab.of, _FEWEST_TABS), number % 2 == 1
        top = area.y + tab.place * (area.height - length) / max(1, tab.of - 1)
        box = Box(area.right + _TAB_GAP if is_recto else area.x - self.tab_band, top, width, length)
        text, way = pen.shorten(tab.text, length - 0.4 * pen.size), 1 if is_recto else -1
        x, y = box.centre[0] - way * pen.figure_height / 2, box.centre[1] - way * pen.width(text) / 2
        yield rectangle(box, fill=BLACK)
        yield replace(pen.write(text, x, y), angle=90 * way)

    def _left(self, width: float, area: Box, number: int) -> float:
        """Where something this wide starts: at the outer edge, unless the theme centres it."""
        share = 0.5 if self.scale.style.theme.align == "centre" else number % 2
        return area.x + share * (area.width - width)

    def _pictures(self, strip: Box, left: float, width: float, turn: int) -> Iterator[Shape]:
        """Along the strip, but for the words that start at `left`."""
        if not width:
            yield from picture_strip(self.scale.style, strip, turn)
            return
        after = left + width + 0.6 * strip.height
        before = strip._replace(width=left - 0.6 * strip.height - strip.x)
        yield from picture_strip(self.scale.style, before, turn)
        yield from picture_strip(
            self.scale.style, strip._replace(x=after, width=strip.right - after), turn + 5
        )
