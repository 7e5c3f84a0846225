"""A line of type in which each fraction, written as 3/4, stands as one number over another."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import fsum

from bookgen.pages.layout.shapes import Shape, Text, line
from bookgen.pages.theme.inks import BLACK, Ink
from bookgen.pages.theme.typeface import Face, Typeface

_FRACTION = re.compile(r"\u00a0?(\d+)/(\d+)")
#: In sizes of a fraction's numbers: from the bar to each, its reach beyond them, and the space beside it.
_CLEAR, _REACH, _SPACE = 0.19, 0.08, 0.14


@dataclass(frozen=True)
class FractionPen:
    typeface: Typeface
    face: Face
    size: float
    #: The size of a fraction's numbers, as a share of the rest.
    share: float = 1
    ink: Ink = BLACK

    @property
    def height(self) -> float:
        """Of a fraction."""
        return 2 * (self.typeface.metrics(self.face).digit_height + _CLEAR) * self.share * self.size

    def width(self, text: str) -> float:
        pieces = _FRACTION.split(text)
        bars = [self._bar(*pair) for pair in zip(pieces[1::3], pieces[2::3], strict=True)]
        plain = self.typeface.width("".join(pieces[::3]), self.face, self.size)
        spaces = sum(map(bool, pieces[:-1:3])) + sum(map(bool, pieces[3::3]))
        return plain + fsum(bars) + spaces * self._space

    @property
    def _space(self) -> float:
        return _SPACE * self.share * self.size

    def _bar(self, *numbers: str) -> float:
        widest = max(self.typeface.width(number, self.face, 1) for number in numbers)
        return (widest + 2 * _REACH) * self.share * self.size

    def write(self, text: str, x: float, middle: float, least_line: float) -> Iterator[Shape]:
        """From x on. The bars, and the middles of the other digits, are at the height `middle`."""
        digit, small = self.typeface.metrics(self.face).digit_height, self.share * self.size
        pieces = _FRACTION.split(text)
        for index in range(0, len(pieces), 3):
            plain, *numbers = pieces[index : index + 3]
            if plain.strip():
                yield Text(x, middle + digit * self.size / 2, plain.rstrip(), self.face, self.size, self.ink)
            x += self.typeface.width(plain, self.face, self.size)
            if numbers:
                x += self._space if plain else 0
                bar = self._bar(*numbers)
                for number, drop in zip(numbers, (-_CLEAR, _CLEAR + digit), strict=True):
                    left = x + (bar - self.typeface.width(number, self.face, small)) / 2
                    yield Text(left, middle + drop * small, number, self.face, small, self.ink)
                yield line((x, middle), (x + bar, middle), max(least_line, 0.065 * small), self.ink)
                x += bar + self._space
