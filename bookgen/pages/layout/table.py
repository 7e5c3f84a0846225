"""A table whose height is known before its text is."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from math import ceil, fsum

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row
from bookgen.pages.layout.rows import kept, ruled
from bookgen.pages.layout.text import Pen


@dataclass(frozen=True)
class Table:
    heads: Sequence[str]
    #: Each row's label, and the function that gives its other cells.
    lines: Sequence[tuple[str, Callable[[], Sequence[str]]]]
    #: The longest text that each column after the label may get, in multiples of the type size.
    widths: Sequence[float]

    def rows(self, frame: Frame) -> list[Row]:
        scale = frame.scale
        pen, bold = scale.pen("table"), scale.pen("table_head")
        indent = max(bold.width(text) for text in (self.heads[0], "8888")) + 0.8 * pen.size
        room, pad = frame.width - indent, 0.28 * pen.size
        needed = [width * pen.size for width in self.widths]
        # Each cell is a box: its left, its first line, its width and its number of lines.
        if (depth := ceil(fsum(needed) / room)) <= 2:
            widths = [room * width / fsum(needed) for width in needed]
            lefts = accumulate(widths, initial=indent)
            cells = [(left, 0, width, depth) for left, width in zip(lefts, widths, strict=False)]
        else:  # too narrow for columns: one under another
            depths = [ceil(width / room) for width in needed]
            tops = accumulate(depths, initial=0)
            cells = [(indent, top, room, lines) for top, lines in zip(tops, depths, strict=False)]
        deep = max(top + lines for _, top, _, lines in cells)

        def draw(
            body: Pen, label: str, texts: Callable[[], Sequence[str]], x: float, y: float, anchors: Anchors
        ) -> Iterator[Item]:
            yield from bold.write_lines([label], x, y + pad + body.baseline - bold.baseline)
            for text, (left, top, width, lines) in zip(texts(), cells, strict=True):
                fitted = body.fit(text, width - 0.4 * pen.size, lines * body.leading, scale.style.least_type)
                if fitted is None:
                    raise SettingError("labels", say("pages.long_label", text=text))
                baseline = y + pad + top * body.leading + body.baseline - fitted[0].baseline
                yield from fitted[0].write_lines(fitted[1], x + left, baseline)

        heads = partial(draw, bold, self.heads[0], lambda: self.heads[1:])
        head = ruled(Row(deep * bold.leading + 2 * pad, heads, gap=scale.size), frame)
        height = deep * pen.leading + 2 * pad
        rows = (ruled(Row(height, partial(draw, pen, *each), header=head), frame) for each in self.lines)
        return [*kept([head]), *rows]
