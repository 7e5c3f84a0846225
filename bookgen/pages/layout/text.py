"""Breaking text into lines, and shrinking it to fit."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from bookgen.pages.layout.hyphens import hyphenations
from bookgen.pages.layout.shapes import Text
from bookgen.pages.theme.emoji_font import clusters
from bookgen.pages.theme.inks import BLACK, Ink
from bookgen.pages.theme.typeface import Face, Typeface

Align = Literal["left", "centre", "right"]
_LONG_LINE = 50
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


@dataclass(frozen=True)
class Pen:
    """One face at one size."""

    typeface: Typeface
    face: Face
    size: float
    ink: Ink = BLACK
    #: The distance between baselines, as a multiple of the size.
    spacing: float = 1.35
    capitals: bool = False
    #: Space added between letters, as a share of the size.
    tracking: float = 0
    #: By whose rules a word that is longer than its line is hyphenated.
    language: str | None = None

    @property
    def leading(self) -> float:
        return self.size * self.spacing

    @property
    def baseline(self) -> float:
        """From the top of a line's space down to its baseline."""
        return self.leading / 2 + 0.33 * self.size

    def width(self, text: str) -> float:
        text = text.upper() if self.capitals else text
        return self.typeface.tracked_width(text, self.face, self.size, self.tracking)

    @property
    def _spread(self) -> float:
        return self.tracking * self.size

    @property
    def figure_height(self) -> float:
        """Of digits, and near enough of capitals."""
        return self.size * self.typeface.metrics(self.face).digit_height

    def write(self, text: str, x: float, baseline: float, align: Align = "left") -> Text:
        """One line, with its left end, centre or right end at x."""
        left, text = x - self.width(text) * _SHIFT[align], text.upper() if self.capitals else text
        return Text(left, baseline, text, self.face, self.size, self.ink, tracking=self.tracking)

    def write_lines(self, lines: list[str], x: float, top: float, align: Align = "left") -> tuple[Text, ...]:
        first = top + self.baseline
        return tuple(
            self.write(text, x, first + index * self.leading, align)
            for index, text in enumerate(lines)
            if text
        )

    def wrap(self, text: str, width: float) -> list[str]:
        """Lines no wider than `width`. Line breaks are kept; a word too long for a line is split."""
        lines: list[str] = []
        space = self.width(" ") + 2 * self._spread
        for paragraph in text.split("\n"):
            line, used = "", 0.0
            for word in _words(paragraph):
                for index, piece in enumerate(self.split(word, width)):
                    length = self.width(piece)
                    if line and (index or used + space + length > width):
                        lines.append(line)
                        line = ""
                    line, used = (f"{line} {piece}", used + space + length) if line else (piece, length)
            lines.append(line)
        return lines

    def balance(self, text: str, width: float) -> list[str]:
        """As many lines as `wrap` gives, but more nearly of one length, as centred lines should be."""
        lines, longest = self.wrap(text, width), max(map(self.width, _words(text)), default=0)
        while len(lines) > 1 and (width := 0.94 * width) > longest:
            if len(narrower := self.wrap(text, width)) > len(lines):
                break
            lines = narrower
        return lines

    def split(self, word: str, width: float) -> list[str]:
        """Between syllables if it can be, and otherwise wherever it must."""
        if self.width(word) <= width:
            return [word]
        for start, rest in hyphenations(word, self.language) if self.language else ():
            if self.width(start) <= width:
                return [start, *self.split(rest, width)]
        pieces = [""]
        for letter in clusters(word):
            if pieces[-1] and self.width(pieces[-1] + letter) > width:
                pieces.append("")
            pieces[-1] += letter
        return pieces

    def fit(self, text: str, width: float, height: float, least: float) -> tuple["Pen", list[str]] | None:
        """The largest pen, from this one down to size `least`, whose lines fit the space; None if none
        does. Words are split only at the least size."""
        longest = max(map(self.width, _words(text)), default=0) / self.size
        size = max(least, min(self.size, 0.999 * width / longest)) if longest else self.size
        while True:
            pen = replace(self, size=size)
            lines = pen.wrap(text, width)
            if len(lines) * pen.leading <= height + 1e-6:
                return pen, lines
            if size <= least:
                return None
            size = max(least, size * 0.95)

    def shorten(self, text: str, width: float) -> str:
        """The text on one line, cut at a word with an ellipsis where it is too long."""
        text = " ".join(_words(text))
        if self.width(text) <= width:
            return text
        room = width - self.width("...") - self._spread
        return replace(self, language=None).wrap(text, room)[0].rstrip(" ,:;.") + "..."


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def paragraphs_of(text: str) -> list[str]:
    """Each line is a paragraph, unless it was broken only because it was long, as in pasted text."""
    paragraphs: list[str] = []
    spaced, runs_on = bool(re.search(r"\n\s*\n", text)), False
    for line in map(str.strip, text.split("\n")):
        if line and runs_on:
            paragraphs[-1] += f" {line}"
        elif line:
            paragraphs.append(line)
        # Where blank lines part the paragraphs, even a full stop at the end of a long line means nothing.
        runs_on = len(line) >= _LONG_LINE and (spaced or line[-1] not in '.!?…:"”»)')
    return paragraphs


def _words(text: str) -> list[str]:
    """Not str.split, which would break at a no-break space too."""
    return re.findall(r"[^ \t\n]+", text)
