"""Rows made of other rows, and the simplest ones."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from math import ceil
from typing import TypeVar

from bookgen.pages.layout.flow import Anchors, Frame, Item, Row, height_of, joined
from bookgen.pages.layout.shapes import line
from bookgen.pages.layout.text import Align, Pen

T = TypeVar("T")


def space(height: float) -> Row:
    return Row(height, lambda x, y, _: (), keep_with_next=True)


def lines_row(pen: Pen, lines: list[str], gap: float = 0, align: Align = "left") -> Row:
    return Row(len(lines) * pen.leading, lambda x, y, _: pen.write_lines(lines, x, y, align), gap)


def rule(width: float, weight: float, gap: float = 0) -> Row:
    """It takes no height: its middle lies where the next row starts."""
    return Row(0, lambda x, y, _: [line((x, y), (x + width, y), weight)], gap)


def ruled(row: Row, frame: Frame) -> Row:
    """The row with a faint rule just inside its foot."""
    style = frame.scale.style
    ink = style.ink(style.theme.rule_grey)

    def draw(x: float, y: float, anchors: Anchors) -> list[Item]:
        foot = y + row.height - style.rule / 2
        return [*row.draw(x, y, anchors), line((x, foot), (x + frame.width, foot), style.rule, ink)]

    return replace(row, draw=draw)


def kept(rows: Iterable[Row]) -> list[Row]:
    """The rows, each on the same page as whatever follows it."""
    return [replace(row, keep_with_next=True) for row in rows]


def beside(columns: Sequence[tuple[float, Row]], gap: float = 0) -> Row:
    """Rows side by side, each at its distance from the left, with their tops level."""
    return Row(
        max(row.height for _, row in columns),
        lambda x, y, anchors: [item for left, row in columns for item in row.draw(x + left, y, anchors)],
        gap,
        anchors=tuple(anchor for _, row in columns for anchor in row.anchors),
    )


def spaced(rows: Iterable[Row], pitch: float, gap: float = 0) -> Row:
    """Rows side by side, at equal steps."""
    return beside([(index * pitch, row) for index, row in enumerate(rows)], gap)


def abreast(columns: Sequence[Sequence[Row]], lefts: Sequence[float]) -> list[Row]:
    """The first row of each column as one row, then the second, and so on."""
    levels = ([pair for pair in zip(lefts, rows, strict=False) if pair[1]] for rows in zip_longest(*columns))
    return [beside(level, max(row.gap for _, row in level)) for level in levels]


def lowered(row: Row, height: float) -> Row:
    """The row at the foot of a space this high."""
    drop = max(0, height - row.height)
    return replace(row, height=row.height + drop, draw=lambda x, y, anchors: row.draw(x, y + drop, anchors))


def apart(top: Sequence[Row], foot: Sequence[Row], height: float, gap: float) -> Row:
    """A column this high or higher, with some rows at its top and the others at its foot."""
    above = height_of(top) + gap if top else 0
    return joined([*top, replace(lowered(joined(foot), height - above), gap=gap)] if foot else top)


def fitting_across(count: int, least: float, width: float, gap: float) -> int:
    """How many to a line: as few lines as leave each its least width, filled evenly."""
    lines = ceil(count / max(1, int((width + gap) / (least + gap))))
    return ceil(count / lines)


def in_lines(items: Sequence[T], across: int) -> list[Sequence[T]]:
    return [items[start : start + across] for start in range(0, len(items), across)]
