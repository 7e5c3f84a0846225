"""Rows of type whose height does not change with the day's words, so that a block fits a page template."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import fsum

from bookgen.model.level import Level
from bookgen.pages.layout.flow import Anchors, Item, Row, joined
from bookgen.pages.layout.grid.symbols import star
from bookgen.pages.layout.numbers import NumberPen
from bookgen.pages.layout.rows import beside, lines_row
from bookgen.pages.layout.shapes import Path, circle
from bookgen.pages.layout.text import Align, Pen
from bookgen.pages.theme.choices import NumberStyle
from bookgen.pages.theme.inks import BLACK
from bookgen.products.daily.grids import LEAST_LINE

_STAR_PITCH = 1.05


@dataclass(frozen=True)
class Phrase:
    """Words that take as much room as `widest`, the longest that could stand in their place."""

    text: str
    pen: Pen
    widest: str = ""
    #: A level to draw as stars after the words.
    stars: Level | None = None
    style: NumberStyle = "plain"

    @property
    def _number(self) -> NumberPen:
        return NumberPen(self.pen, self.style, LEAST_LINE)

    @property
    def overhang(self) -> float:
        """The height that a tab or a badge needs, above the line of type and again below it."""
        return max(0, self._number.margin - 0.15 * self.pen.size)

    @property
    def _stars_width(self) -> float:
        return (len(Level) + (0.4 if self.text else 0)) * _STAR_PITCH * self.pen.size if self.stars else 0

    @cached_property
    def width(self) -> float:
        return self._number.width(self.text) + self._stars_width

    @cached_property
    def room(self) -> float:
        return max(self.width, self._number.width(self.widest) + self._stars_width)

    def within(self, width: float, least: float) -> "Phrase":
        """The phrase in type small enough for one line, but no smaller than `least`."""
        size = 0.999 * self.pen.size * width / self.room if self.room > width else self.pen.size
        return replace(self, pen=replace(self.pen, size=max(least, size)))

    def draw(self, x: float, baseline: float) -> Iterator[Item]:
        if self.text:
            yield from self._number.draw(self.text, x, baseline)
        pitch, y = _STAR_PITCH * self.pen.size, baseline - 0.36 * self.pen.size
        for place in range(len(Level)) if self.stars else ():
            # A dot stands for a star not earned: an outlined star would fill in on newsprint.
            centre = x + self.width - (len(Level) - place - 0.5) * pitch, y
            earned = self.stars and place <= self.stars.rank
            yield Path(star(centre, 0.5 * pitch) if earned else circle(centre, 0.12 * pitch), fill=BLACK)

    def row(self, width: float, gap: float = 0, align: Align = "left") -> Row:
        """The phrase by itself, on as many lines as it could need."""
        if self.stars or (self.style != "plain" and self.room <= width):
            return _line([self], width, gap)
        lines = _wrapped(self.pen, self.text, width)
        most = max(len(lines), len(_wrapped(self.pen, self.widest, width)))
        row = replace(lines_row(self.pen, lines, align=align), height=most * self.pen.leading)
        return beside([(width / 2 if align == "centre" else 0, row)], gap)


@lru_cache(maxsize=4096)
def _wrapped(pen: Pen, text: str, width: float) -> list[str]:
    """The same rules stand in every block of a year."""
    return pen.wrap(text, width)


def widest(texts: Iterable[str], pen: Pen) -> str:
    return max(texts, key=pen.width)


def fit_one_line(phrases: Sequence[Phrase], width: float) -> bool:
    return fsum(phrase.room + 0.6 * phrase.pen.size for phrase in phrases[1:]) + phrases[0].room <= width


def strip(phrases: Sequence[Phrase], width: float, right: float | None = None) -> Row:
    """The phrases on one line, the last at the right. Where they do not fit, the middle ones go above."""
    if fit_one_line(phrases, width):
        return _line(phrases, right or width)
    if len(phrases) > 2:
        first, *middle, last = phrases
        return joined([*(phrase.row(width) for phrase in middle), strip([first, last], width, right)])
    return joined([phrase.row(width) for phrase in phrases])


def _line(phrases: Sequence[Phrase], width: float, gap: float = 0) -> Row:
    pen = max((phrase.pen for phrase in phrases), key=lambda pen: pen.size)
    overhang = max(phrase.overhang for phrase in phrases)

    def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
        left = x
        for index, phrase in enumerate(phrases):
            last = 0 < index == len(phrases) - 1
            yield from phrase.draw(x + width - phrase.width if last else left, y + overhang + pen.baseline)
            left += phrase.width + 0.6 * phrase.pen.size

    return Row(pen.leading + 2 * overhang, draw, gap)
