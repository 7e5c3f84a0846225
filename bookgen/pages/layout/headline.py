"""A section's heading on a page that its grids fill: it stands where the running head would."""

from collections.abc import Iterator
from dataclasses import replace

from bookgen.pages.layout.flow import Anchors, Frame, Item, Row
from bookgen.pages.layout.headings import HeadingSetter

#: The most lines of a promise that may stand beside a title, and their least length in sizes of their type.
_MOST_LINES, _SHORTEST_LINE = 2, 12


def headline(frame: Frame, width: float, title: str, promise: str) -> Row | None:
    """The title, with its promise at the right. None if they do not fit this width."""
    scale, setter = frame.scale, HeadingSetter(frame.scale, width)
    pen, small = setter.pen("heading"), setter.pen("small")
    pen = replace(pen, size=max(scale.style.least_type, min(1.45 * scale.size, pen.size, 20)))
    if (fitted := pen.fit(title, setter.width, pen.leading, scale.size)) is None or fitted[1][1:]:
        return None
    pen, pitch = fitted[0], 1.15 * small.size
    room = setter.width - pen.width(title) - 1.5 * scale.size
    if promise and room < _SHORTEST_LINE * small.size:
        return None
    if len(lines := small.balance(promise, room) if promise else []) > _MOST_LINES:
        return None
    baseline = max(0.85 * pen.size, 0.85 * small.size + (len(lines) - 1) * pitch)

    def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
        yield pen.write(title, x, y + baseline)
        for index, text in enumerate(lines, 1):
            yield small.write(text, x + setter.width, y + baseline - (len(lines) - index) * pitch, "right")

    return setter.dressed(Row(baseline + 0.2 * pen.size, draw), 0.1 * pen.size)


def raised(row: Row, rise: float) -> Row:
    """The first row of a page, drawn this far up into the room of its running head."""
    return replace(
        row, height=max(0, row.height - rise), draw=lambda x, y, anchors: row.draw(x, y - rise, anchors)
    )
