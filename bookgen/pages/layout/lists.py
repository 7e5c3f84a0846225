"""Blocks that line things up: the contents, and terms with what they mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bookgen.pages.layout.blocks import MEASURE, text_rows
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row, joined
from bookgen.pages.layout.page import Link
from bookgen.pages.layout.shapes import Box, line


@dataclass(frozen=True)
class ContentsLine:
    title: str
    anchor: str
    #: Said quietly after the title, where there is room: "Puzzles 1 to 40".
    aside: str = ""

    def rows(self, frame: Frame) -> list[Row]:
        scale = frame.scale
        pen, quiet = scale.strong if self.aside else scale.body, replace(scale.body, ink=scale.quiet)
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
            rule = y + height - scale.hairline / 2
            yield line((x, rule), (x + frame.width, rule), scale.hairline, scale.faint)
            yield Link(Box(x, y, frame.width, height), anchors[self.anchor])

        return [Row(height, draw)]


@dataclass(frozen=True)
class Terms:
    """Each term in bold, with its meaning beside it or, on a narrow page, under it. They stay together."""

    pairs: Sequence[tuple[str, str]]

    def rows(self, frame: Frame) -> list[Row]:
        scale = frame.scale
        indent = max(scale.strong.width(term) for term, _ in self.pairs) + 1.2 * scale.size
        *rows, last = (
            row for term, meaning in self.pairs for row in self._rows(term, meaning, indent, frame)
        )
        return [*(replace(row, keep_with_next=True) for row in rows), last]

    def _rows(self, term: str, meaning: str, indent: float, frame: Frame) -> list[Row]:
        scale, gap = frame.scale, 0.55 * frame.scale.size
        width = min(frame.width, MEASURE * scale.size)
        if indent > 0.36 * width:
            above = [replace(row, keep_with_next=True) for row in text_rows(term, scale.strong, width, gap)]
            return [*above, *text_rows(meaning, scale.body, width)]
        text = joined(text_rows(meaning, scale.body, width - indent, gap))

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            yield from scale.strong.write_lines([term], x, y)
            yield from text.draw(x + indent, y, anchors)

        return [replace(text, draw=draw)]
