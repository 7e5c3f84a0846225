"""The lines of the contents."""

from collections.abc import Iterator
from dataclasses import dataclass

from bookgen.pages.layout.flow import Anchors, Frame, Item, Row
from bookgen.pages.layout.page import Link
from bookgen.pages.layout.rows import ruled
from bookgen.pages.layout.shapes import Box


@dataclass(frozen=True)
class ContentsLine:
    title: str
    anchor: str
    #: Said quietly after the title, where there is room: "Puzzles 1 to 40".
    aside: str = ""

    def rows(self, frame: Frame) -> list[Row]:
        scale = frame.scale
        pen, quiet = scale.pen("strong" if self.aside else "body"), scale.pen("aside")
        room = frame.width - pen.width("8888") - scale.size
        lines = pen.wrap(self.title, room)
        indent = max(pen.width(lines[-1]) + scale.size, 0.45 * frame.width)
        pad = 0.4 * scale.size
        height = len(lines) * pen.leading + 2 * pad

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            baseline = y + pad + pen.baseline + (len(lines) - 1) * pen.leading
            yield from pen.write_lines(lines, x, y + pad)
            if self.aside and indent + quiet.width(self.aside) <= room:
                yield quiet.write(self.aside, x + indent, baseline)
            yield pen.write(str(anchors[self.anchor]), x + frame.width, baseline, "right")
            yield Link(Box(x, y, frame.width, height), anchors[self.anchor])

        return [ruled(Row(height, draw), frame)]
