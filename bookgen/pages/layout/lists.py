"""Blocks that line things up: the contents, and terms with what they mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bookgen.pages.layout.blocks import text_rows
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row, joined
from bookgen.pages.layout.page import Link
from bookgen.pages.layout.rows import beside, kept, lines_row, ruled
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


@dataclass(frozen=True)
class Terms:
    """Each term in bold, with its meaning beside it or, on a narrow page, under it. They stay together."""

    pairs: Sequence[tuple[str, str]]

    def rows(self, frame: Frame) -> list[Row]:
        strong, body = frame.scale.pen("strong"), frame.scale.pen("body")
        width, gap = frame.line_length, frame.scale.style.theme.paragraph_gap * frame.scale.size
        indent = max(strong.width(term) for term, _ in self.pairs) + 1.2 * frame.scale.size
        rows: list[Row] = []
        for term, meaning in self.pairs:
            if indent > 0.36 * width:
                rows += [*text_rows(term, strong, width, gap), *text_rows(meaning, body, width)]
            else:
                text = joined(text_rows(meaning, body, width - indent))
                rows.append(beside([(0, lines_row(strong, [term])), (indent, text)], gap))
        return [*kept(rows[:-1]), rows[-1]]
