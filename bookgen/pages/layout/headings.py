"""A heading in the theme's manner: over a divider or reversed out of a band, with pictures beside it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bookgen.pages.layout.bounds import bounds
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row, joined
from bookgen.pages.layout.ornaments import divider, theme_picture
from bookgen.pages.layout.shapes import Box, Shape, rectangle
from bookgen.pages.layout.style import Scale
from bookgen.pages.layout.text import Align, Pen
from bookgen.pages.theme.inks import WHITE
from bookgen.pages.theme.typeface import in_weight, is_heavy


def aligned(pen: Pen, lines: list[str], width: float, align: Align, gap: float = 0) -> Row:
    along = width / 2 if align == "centre" else 0
    return Row(len(lines) * pen.leading, lambda x, y, _: pen.write_lines(lines, x + along, y, align), gap)


def centred(row: Row, frame: Frame) -> Row:
    """Whatever the row draws, moved to the centre of the frame."""

    def draw(x: float, y: float, anchors: Anchors) -> Iterable[Item]:
        shapes = [item for item in row.draw(0, y, anchors) if isinstance(item, Shape)]
        return row.draw(
            x + frame.width / 2 - bounds(shapes, frame.scale.style.typeface).centre[0], y, anchors
        )

    return replace(row, draw=draw)


@dataclass(frozen=True)
class HeadingSetter:
    scale: Scale
    #: With its band or its divider.
    whole: float

    @property
    def _is_band(self) -> bool:
        return self.scale.style.theme.heading_style == "band"

    @property
    def _padding(self) -> float:
        return 0.6 * min(self.scale.size, 12) if self._is_band else 0

    @property
    def width(self) -> float:
        """What its words may take."""
        return self.whole - 2 * self._padding

    def pen(self, name: str, ratio: float = 1) -> Pen:
        """White type is never light: spreading ink would fill it in."""
        pen = self.scale.pen(name, ratio)
        face = pen.face if is_heavy(pen.face) else in_weight(pen.face, "bold")
        return replace(pen, face=face, ink=WHITE) if self._is_band else pen

    def words(self, pen: Pen, lines: list[str]) -> Row:
        """The lines, aligned, with pictures in the room that they leave."""
        align = self.scale.style.theme.align
        row, used = aligned(pen, lines, self.width, align), max(map(pen.width, lines))
        left = (self.width - used) / 2 if align == "centre" else 0

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            yield from row.draw(x, y, anchors)
            yield from self.pictures(Box(x + left + used, y, self.width - left - used, pen.leading))
            yield from self.pictures(Box(x, y, left, pen.leading), leftwards=True)

        return replace(row, draw=draw)

    def pictures(self, room: Box, *, leftwards: bool = False) -> Iterator[Shape]:
        """As many of the theme's `heading_pictures` as the room holds."""
        style, pitch = self.scale.style, 1.25 * room.height
        count = 0 if self._is_band else min(style.theme.heading_pictures, int(room.width / pitch - 0.3))
        for index in range(count):
            along = (index + 0.8) * pitch
            centre = room.right - along if leftwards else room.x + along, room.centre[1]
            yield from theme_picture(style, index + count * leftwards, centre, room.height)

    def dressed(self, words: Row, gap: float, weight: float | None = None) -> Row:
        """`words` is set at `width`, with this setter's pens. `gap` parts it from a divider."""
        style, size = self.scale.style, min(self.scale.size, 12)
        pattern = style.theme.heading_style
        if pattern != "band":
            return joined(
                [words, divider(pattern, style, self.whole, size, weight or style.heading_rule, gap)]
            )
        across, down = self._padding, self._padding / 3
        height = words.height + 2 * down

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            yield rectangle(Box(x, y, self.whole, height), fill=style.accent)
            yield from words.draw(x + across, y + down, anchors)

        return replace(words, height=height, draw=draw)
