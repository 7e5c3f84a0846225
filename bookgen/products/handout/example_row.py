"""For small children, beside the rules: one row with a gap, and the same row finished."""

from collections.abc import Iterator
from dataclasses import dataclass

from bookgen.model.symbols import Symbols
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row
from bookgen.pages.layout.grid.symbols import draw_symbols
from bookgen.pages.layout.shapes import Box, rectangle
from bookgen.pages.layout.signposts import arrowhead
from bookgen.pages.theme.inks import BLACK

#: A cell's side in text sizes: the best, and the least that is worth drawing.
_SIDE, _LEAST_SIDE = 2.3, 1.6


@dataclass(frozen=True)
class ExampleRow:
    caption: str
    symbols: Symbols
    size: int

    def rows(self, frame: Frame) -> list[Row]:
        """None where the two rows do not fit side by side."""
        scale, style, pen = frame.scale, frame.scale.style, frame.scale.pen("body")
        indent, between = pen.width(self.caption) + 0.8 * scale.size, 2 * scale.size
        side = min(_SIDE * scale.size, (frame.width - indent - between - 1) / (2 * self.size))
        if side < _LEAST_SIDE * scale.size:
            return []
        gap, type_size = self.size - 2, max(style.least_type, 0.72 * side)

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            middle, second = y + side / 2, x + indent + self.size * side + between
            yield pen.write(self.caption, x, middle + 0.33 * pen.size)
            yield arrowhead((second - 0.3 * between, middle), (1, 0), 0.4 * between)
            for left, is_finished in ((x + indent, False), (second, True)):
                boxes = [Box(left + index * side, y, side, side) for index in range(self.size)]
                yield rectangle(boxes[gap], fill=style.tint("tinted"))
                yield from (rectangle(box, stroke=BLACK, width=max(style.rule, 0.75)) for box in boxes)
                spots = [(*box.centre, n + 1) for n, box in enumerate(boxes) if is_finished or n != gap]
                yield from draw_symbols(self.symbols, spots, "given", type_size, style)
                if not is_finished:
                    mark = style.pen(style.theme.type["given"], type_size)
                    yield mark.write("?", boxes[gap].centre[0], middle + 0.34 * mark.size, "centre")

        return [Row(side, draw, 0.4 * scale.size)]
