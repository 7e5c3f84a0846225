"""What stands over and under a grid: its label, legend, tray and notes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import inf

from bookgen.locales import Words, phrases
from bookgen.model.marks import Note, Tray
from bookgen.verify.page import Page, Path, Rect, Text
from bookgen.verify.reading import symbols_among
from bookgen.verify.symbols import Symbol
from bookgen.verify.wording import pattern

#: How far left of the middle of a grid's outer line its label and its notes may start, in points.
OVERHANG = 6
#: A label has at most three lines, so it ends within this many of its own type sizes.
_LABEL_HEIGHT = 4.5
_NUMBERS = r"[−-]?\d{1,9}(?:\s*,\s*[−-]?\d{1,9})*"


@dataclass(frozen=True)
class Surround:
    page: Page
    box: Rect
    #: Every grid of the page.
    grids: list[Rect]

    @cached_property
    def over(self) -> Rect:
        """As far right as the next grid of the row, and as far up as the one above."""
        box = self.box
        beside = (
            g.left for g in self.grids if g.left > box.right and g.bottom < box.top and g.top > box.bottom
        )
        above = (g.bottom for g in self.grids if g.bottom > box.top and self._in_column(g))
        return Rect(
            box.left - OVERHANG, box.top, min(beside, default=inf) - OVERHANG, min(above, default=inf)
        )

    @cached_property
    def under(self) -> Rect:
        box = self.box
        below = (g.top for g in self.grids if g.top < box.bottom and self._in_column(g))
        return Rect(box.left - OVERHANG, max(below, default=0), box.right + OVERHANG, box.bottom)

    def _in_column(self, grid: Rect) -> bool:
        return grid.left < self.box.right and grid.right > self.box.left

    def _at_left(self, text: Text) -> bool:
        return abs(text.x - self.box.left) < OVERHANG

    def label(self, title: str) -> list[Text]:
        """The nearest text that could be this title with some {number}, then all that stands between it and
        the grid. Empty if there is no such text."""
        near = [
            text
            for text in self.page.legible
            if 0 < text.y - self.box.top < _LABEL_HEIGHT * text.size and self.over.holds((text.x, text.y))
        ]
        form = pattern(title, number=r"-?\d+")
        if not form.pattern:  # the user has blanked it
            return near
        titles = [text for text in near if self._at_left(text) and form.fullmatch(text.text.strip())]
        first = min(titles, key=lambda text: text.y, default=None)
        return (
            [first, *(text for text in near if text is not first and text.y < first.y + 0.1)] if first else []
        )

    @cached_property
    def _texts_under(self) -> list[Text]:
        return [text for text in self.page.legible if self.under.holds((text.x, text.y))]

    @cached_property
    def _paths_under(self) -> list[Path]:
        return [path for path in self.page.paths if self.under.encloses(path.box)]

    def _symbols_under(self, type: str) -> list[Symbol]:
        return symbols_among(self._texts_under, self._paths_under, type)

    def legend(self, type: str, side: float) -> set[str]:
        return {s.label for s in self._symbols_under(type) if s.box.centre[1] > self.box.bottom - 0.8 * side}

    def tray(self, type: str, digits: Mapping[str, int]) -> list[Tray]:
        """A half that holds no single digit reads as 0."""
        boxes = [
            p.box
            for p in self._paths_under
            if p.curves == 4 and 1.7 < p.box.width / (p.box.height or 1) < 2.6
        ]
        symbols = self._symbols_under(type) if boxes else []

        def digit(half: Rect) -> int:
            held = [digits.get(symbol.label, 0) for symbol in symbols if half.holds(symbol.box.centre)]
            return held[0] if len(held) == 1 else 0

        pairs = [(digit(b._replace(right=b.centre[0])), digit(b._replace(left=b.centre[0]))) for b in boxes]
        return [Tray(tuple(pairs))] if pairs else []

    def notes(self, words: Words) -> list[Note]:
        """They are the lines of one size that start right under the grid."""
        lines: list[Text] = []
        for text in sorted(filter(self._at_left, self._texts_under), key=lambda text: -text.y):
            above, gap = (lines[-1].y, 1.5) if lines else (self.box.bottom, 4)
            if above - text.y > gap * text.size or (lines and text.size != lines[0].size):
                break
            lines.append(text)
        printed, notes = "\n".join(line.text for line in lines), []
        for key in (key for key in phrases(words.language) if key.startswith("note.")) if lines else ():
            found = pattern(words(key), numbers=_NUMBERS).search(printed)
            if found and "numbers" in found.groupdict():
                notes.append(Note(key, tuple(map(int, found["numbers"].replace("−", "-").split(",")))))
        return notes
