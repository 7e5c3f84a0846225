"""A grid that was found on a page, and what stands over and under it: its label, legend, tray and notes."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import dist, inf

from bookgen.locales import Words, phrases
from bookgen.model.marks import Note, Tray
from bookgen.model.notation import notation_of
from bookgen.model.symbols import Symbols
from bookgen.verify.cells import cells_of
from bookgen.verify.geometry import Rect
from bookgen.verify.listed import ListedPuzzle, ListedSettings
from bookgen.verify.numbers import held_number, in_lines_of_fractions, number_pattern
from bookgen.verify.page import ReadPage, ReadPath, ReadText
from bookgen.verify.report import PrintPlace
from bookgen.verify.symbols import ReadSymbol, symbols_among
from bookgen.verify.wording import pattern

#: How far beyond the middle of a grid's outer line its label and its notes may start, in points.
OVERHANG = 6
#: In cell sides.
_SPACED_MARGIN = 0.5
#: A label has at most three lines, so it ends within this many of its own type sizes.
_LABEL_HEIGHT = 4.5


@cache
def _note_keys(language: str) -> list[str]:
    return [key for key in phrases(language) if key.startswith("note.")]


@dataclass(frozen=True)
class PrintedGrid:
    listed: ListedPuzzle
    role: str
    settings: ListedSettings
    place: PrintPlace
    page: ReadPage
    box: Rect

    @property
    def words(self) -> Words:
        return self.settings.words

    @cached_property
    def symbols(self) -> Symbols:
        """The puzzle's, with the language's decimal mark."""
        return replace(self.listed.symbols, notation=notation_of(self.listed.puzzle.rules, self.words))

    @cached_property
    def margin(self) -> float:
        """A board whose cells stand apart has white round it, and its label stands outside that."""
        polygons = self.listed.board.polygons
        if not cells_of(polygons).spaced:
            return 0
        return _SPACED_MARGIN * self.box.width / max(x for polygon in polygons for x, _ in polygon)

    @cached_property
    def over(self) -> Rect:
        """As far right as the next grid of the row, and as far up as the one above."""
        box, reach = self.box, OVERHANG + self.margin
        row = (grid for grid in self.page.grids if grid.bottom < box.top and grid.top > box.bottom)
        right = min((grid.left for grid in row if grid.left > box.right), default=inf)
        above = (g.bottom for g in self.page.grids if g.bottom > box.top and self._in_column(g))
        right = min(max(right - reach, box.right + self.margin), right - OVERHANG)
        return Rect(box.left - reach, box.top, right, min(above, default=inf))

    @cached_property
    def under(self) -> Rect:
        box = self.box
        below = (g.top for g in self.page.grids if g.top < box.bottom and self._in_column(g))
        return Rect(box.left - OVERHANG, max(below, default=0), box.right + OVERHANG, box.bottom)

    def _in_column(self, other: Rect) -> bool:
        return other.left < self.box.right and other.right > self.box.left - self.margin

    def title(self, **number: int) -> str:
        key = "book.square_number" if self.listed.record.appendix else self.settings.number_key
        return self.words(key, **number)

    @cached_property
    def label(self) -> list[ReadText]:
        """The nearest text that could be its title with some number, then all that stands beside that or
        between it and the grid. Empty if there is no such text."""
        form = pattern(self.title(), number=r"-?\d+")
        over = (text for text in self.page.phrases if self.over.holds(text.box.centre))
        near = [text for text in over if text.y - self.box.top - self.margin < _LABEL_HEIGHT * text.size]
        if not form.pattern:  # the user has blanked it
            return near
        titles = [text for text in near if self._in_column(text.box) and form.fullmatch(text.text.strip())]
        if (first := min(titles, key=lambda text: text.y, default=None)) is None:
            return []
        return [first, *(text for text in near if text is not first and text.y < first.box.top)]

    @cached_property
    def _paths_under(self) -> list[ReadPath]:
        encloses = self.under.encloses
        return [path for path in self.page.paths if encloses(path.box)]

    def symbols_under(self) -> list[ReadSymbol]:
        texts = [text for text in self.page.legible if self.under.holds((text.x, text.y))]
        images = [image for image in self.page.pictures if self.under.encloses(image.box)]
        return symbols_among(texts, self._paths_under, images, self.listed.symbols)

    @cached_property
    def cut_outs(self) -> Rect | None:
        """Around the dashed lines between the tiles, if it has any."""
        dashed = (path for path in self._paths_under if path.dashed and path.is_runs and path.box.height)
        return next((path.box for path in dashed if self.listed.symbols.pictures), None)

    def legends(self, side: float) -> list[set[str]]:
        """The symbols just under the grid, in sets of one style: a caption or an ornament has another."""
        alike = defaultdict(set)
        for symbol in self.symbols_under():
            if symbol.box.centre[1] > self.box.bottom - 0.8 * side:
                alike[self.listed.symbols.type == "pictures" or symbol.stress].add(symbol.label)
        return list(alike.values())

    def tray(self) -> list[Tray]:
        """A domino is a round-cornered box with a bar across it. A half without a single digit reads as 0."""
        bars = [path.box.centre for path in self._paths_under if path.is_runs]
        rounded = (p.box for p in self._paths_under if 1.7 < p.box.aspect < 2.6 and p.curves == 4)
        boxes = [box for box in rounded if any(dist(box.centre, bar) < 1 for bar in bars)]
        symbols = self.symbols_under() if boxes else []

        def digit(half: Rect) -> int:
            held = [self.listed.digits.get(each.label, 0) for each in symbols if half.holds(each.box.centre)]
            return held[0] if len(held) == 1 else 0

        pairs = [(digit(b._replace(right=b.centre[0])), digit(b._replace(left=b.centre[0]))) for b in boxes]
        return [Tray(tuple(pairs))] if pairs else []

    def notes(self) -> list[Note]:
        """They are among the lines that follow the grid closely. Each keeps to one size."""
        words, lines = self.words, list[ReadText]()
        under = [text for text in self.page.phrases if self.under.holds((text.x, text.y))]
        notation, leading = self.symbols.notation, 1.5
        if notation.has_fractions:
            under, leading = in_lines_of_fractions(under, self._paths_under), 2.5
        number = number_pattern(notation)
        for text in sorted(under, key=lambda text: -round(text.y, 1)):
            follows = lines and lines[-1].y - text.y <= leading * text.size
            # Under a very large grid the gap goes on growing, and the type does not.
            if follows or self.box.bottom - text.y <= max(4 * text.size, self.box.height / 10):
                lines.append(text)
        printed, notes = "\n".join(line.text for line in sorted(lines, key=lambda line: line.size)), []
        for key in _note_keys(words.language) if lines else ():
            found = pattern(words(key), numbers=rf"{number}(?:\s*{notation.separator}\s*{number})*").search(
                printed
            )
            if found and "numbers" in found.groupdict():
                read = [held_number(each, notation) for each in re.findall(number, found["numbers"])]
                if None not in read:
                    notes.append(Note(key, tuple(each or 0 for each in read)))
        return notes
