"""A number in the theme's manner: bare, reversed out of a tab or a round badge, or in a ring."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bookgen.pages.layout.shapes import Box, Path, Shape, rectangle, rounded_box
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.choices import NumberStyle
from bookgen.pages.theme.inks import BLACK, WHITE, Ink


@dataclass(frozen=True)
class NumberPen:
    pen: Pen
    style: NumberStyle
    #: The weight of a ring.
    line: float
    ink: Ink = BLACK

    @property
    def margin(self) -> float:
        """How far what is round the digits reaches above and below them."""
        return {"plain": 0, "tab": 0.24}.get(self.style, 0.38) * self.pen.size

    @property
    def height(self) -> float:
        return self.pen.figure_height + 2 * self.margin

    def width(self, text: str) -> float:
        if self.style == "plain" or not text:
            return self.pen.width(text)
        return max(self.height, self.pen.width(text) + 0.7 * self.pen.size)

    def draw(self, text: str, x: float, baseline: float) -> Iterator[Shape]:
        if self.style == "plain" or not text:
            yield self.pen.write(text, x, baseline)
            return
        box = Box(x, baseline + self.margin - self.height, self.width(text), self.height)
        if self.style == "ring":
            yield Path(
                rounded_box(box.inset(self.line / 2), (box.height - self.line) / 2), self.ink, self.line
            )
        elif self.style == "badge":
            yield Path(rounded_box(box, box.height / 2), fill=self.ink)
        else:
            yield rectangle(box, fill=self.ink)
        pen = replace(self.pen, ink=self.ink if self.style == "ring" else WHITE)
        yield pen.write(text, box.centre[0], baseline, "centre")
