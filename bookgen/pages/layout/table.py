"""A table whose height is known before its text is."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from math import ceil

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row
from bookgen.pages.layout.shapes import line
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
        pen, bold = scale.pen("regular", 0.92, spacing=1.25), scale.pen("bold", 0.92, spacing=1.25)
        indent = max(bold.width(text) for text in (self.heads[0], "8888")) + 0.8 * pen.size
        room, pad = frame.width - indent, 0.28 * pen.size
        needed = [width * pen.size for width in self.widths]
        # Each cell is a box: its left, its first line, its width and its number of lines.
        if (depth := ceil(sum(needed) / room)) <= 2:
            widths = [room * width / sum(needed) for width in needed]
            cells = [
                (left, 0, w, depth)
                for left, w in zip(accumulate(widths, initial=indent), widths, strict=False)
            ]
        else:  # too narrow for columns: one under another
            depths = [ceil(width / room) for width in needed]
            cells = [
                (indent, top, room, d) for top, d in zip(accumulate(depths, initial=0), depths, strict=False)
            ]
        height = max(top + lines for _, top, _, lines in cells) * pen.leading + 2 * pad

        def draw(
            body: Pen, label: str, texts: Callable[[], Sequence[str]], x: float, y: float, anchors: Anchors
        ) -> Iterator[Item]:
            yield from bold.write_lines([label], x, y + pad)
            for text, (left, top, width, lines) in zip(texts(), cells, strict=True):
                fitted = body.fit(text, width - 0.4 * pen.size, lines * pen.leading, scale.style.least_type)
                if fitted is None:
                    raise SettingError("labels", say("pages.long_label", text=text))
                baseline = y + pad + top * pen.leading + pen.baseline - fitted[0].baseline
                yield from fitted[0].write_lines(fitted[1], x + left, baseline)
            rule = y + height - scale.hairline / 2
            yield line((x, rule), (x + frame.width, rule), scale.hairline, scale.faint)

        head = Row(height, partial(draw, bold, self.heads[0], lambda: self.heads[1:]), gap=scale.size)
        return [
            replace(head, keep_with_next=True),
            *(Row(height, partial(draw, pen, label, texts), header=head) for label, texts in self.lines),
        ]
