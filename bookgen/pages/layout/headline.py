"""A section's heading on a page that its grids fill: it stands where the running head would."""

from collections.abc import Iterator
from dataclasses import replace

from bookgen.pages.layout.flow import Anchors, Frame, Item, Row
from bookgen.pages.layout.shapes import line

#: The most lines of a promise that may stand beside a title.
_MOST_LINES = 2


def headline(frame: Frame, width: float, title: str, promise: str) -> Row | None:
    """The title, and its promise at the right, over a rule. None if they do not fit this width."""
    scale = frame.scale
    size = max(scale.style.least_type, min(1.45 * scale.size, scale.pen("heading").size, 20))
    if (fitted := replace(scale.pen("heading"), size=size).fit(title, width, 1.5 * size, scale.size)) is None:
        return None
    pen, small = fitted[0], scale.pen("small")
    indent, pitch = pen.width(title) + 1.5 * scale.size, 1.15 * small.size
    room = width - indent
    if pen.width(title) > width or (promise and room < 12 * small.size):
        return None
    lines = small.wrap(promise, room) if promise else []
    if len(lines) > _MOST_LINES:
        return None
    if lines[1:]:  # made even, so that no word is left alone
        widths = (room * share / 20 for share in range(10, 21))
        lines = next(even for width in widths if len(even := small.wrap(promise, width)) == len(lines))
    baseline = max(0.85 * pen.size, 0.85 * small.size + (len(lines) - 1) * pitch)
    height = baseline + 0.3 * pen.size

    def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
        yield pen.write(title, x, y + baseline)
        for above, text in zip(range(len(lines) - 1, -1, -1), lines, strict=True):
            yield small.write(text, x + width, y + baseline - above * pitch, "right")
        yield line((x, y + height), (x + width, y + height), scale.style.heading_rule)

    return Row(height, draw)


def raised(row: Row, rise: float) -> Row:
    """The first row of a page, drawn this far up into the room of its running head."""
    return replace(
        row, height=max(0, row.height - rise), draw=lambda x, y, anchors: row.draw(x, y - rise, anchors)
    )
