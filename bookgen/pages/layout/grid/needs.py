"""What a figure has to make room for, and where its parts stand, in cell sides."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from bookgen.model.marks import Formed, Tray
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid.geometry import Mesh, mesh_of
from bookgen.pages.layout.grid.room import RUN_SUMS

#: The band for row and column numbers, and the line of the legend, as shares of a cell's room.
NUMBER_BAND = 0.7
LEGEND_PITCH = 0.85
#: Half a domino in the tray, and the least gap between dominoes.
TRAY_HALF = 0.62
TRAY_GAP = 0.24
#: From one line of notes to the next in their own size, and the same where they have fractions.
_NOTE_LEADING, _FRACTION_LEADING = 1.25, 2.2
#: The height of a box to write a sum in, and of one for a fraction.
_ANSWER_BOX, _FRACTION_BOX = 0.65, 0.9
#: Between the board and the tiles to cut out.
CUT_OUT_GAP = 0.4

_GAP = 0.22
# A figure's extent cannot depend on the font, so notes break by a count of characters this many ems wide.
_CHARACTER_WIDTH = 0.46
#: The same where fractions stand as one number over another.
_STACKED_WIDTH = 0.34


@dataclass(frozen=True)
class Needs:
    """Most figures of a book have equal needs, so these are the key to everything measured."""

    mesh: Mesh
    size: int
    #: Every text that a cell may have to hold; none if the symbols are drawn.
    labels: tuple[str, ...]
    pictures: bool
    #: Whether the cells hold any numbers, as a magic square's do, and not a board's digits.
    free_numbers: bool
    #: The forms of its marks, but for signs in gaps, and a text as wide as any of their labels.
    forms: frozenset[str]
    widest_label: str
    #: Whether it has found digits that must be smaller than the givens.
    found: bool
    pencilled: bool
    ringed: bool
    numbered: bool
    legend: bool
    cut_outs: int
    dominoes: int
    note_lines: tuple[str, ...]
    note_zoom: float
    answer_box: bool
    fractions: bool

    @property
    def labelled_cells(self) -> bool:
        """Whether labels take the corners of cells."""
        return bool(self.widest_label) and not self.forms & RUN_SUMS

    @property
    def note_leading(self) -> float:
        return _FRACTION_LEADING if self.fractions else _NOTE_LEADING

    @property
    def box_height(self) -> float:
        return _FRACTION_BOX if self.fractions else _ANSWER_BOX

    @property
    def note_size(self) -> float:
        return _note_size(self.mesh, self.note_zoom)

    @property
    def band(self) -> float:
        """The room above and left of the board."""
        return NUMBER_BAND * self.mesh.room if self.numbered else 0

    @property
    def tray_columns(self) -> int:
        return max(1, int((self.mesh.width + TRAY_GAP) / (2 * TRAY_HALF + TRAY_GAP)))

    @property
    def legend_top(self) -> float:
        return self.band + self.mesh.height + _GAP / 2

    @property
    def cut_out_columns(self) -> int:
        return round(self.mesh.width)

    @property
    def cut_outs_top(self) -> float:
        return self.band + self.mesh.height + CUT_OUT_GAP

    @property
    def _legend_bottom(self) -> float:
        if self.cut_outs:
            return self.cut_outs_top + ceil(self.cut_outs / self.cut_out_columns)
        return self.legend_top + (LEGEND_PITCH * self.mesh.room if self.legend else -_GAP / 2)

    @property
    def tray_top(self) -> float:
        return self._legend_bottom + 2 * _GAP

    @property
    def _tray_bottom(self) -> float:
        rows = ceil(self.dominoes / self.tray_columns)
        return self.tray_top + rows * (TRAY_HALF + TRAY_GAP) - TRAY_GAP if rows else self._legend_bottom

    @property
    def notes_top(self) -> float:
        return self._tray_bottom + 0.4 * self.note_size

    @property
    def extent(self) -> tuple[float, float]:
        notes = (
            self.box_height if self.answer_box else len(self.note_lines) * self.note_leading * self.note_size
        )
        return self.band + self.mesh.width, self.notes_top + notes if notes else self._tray_bottom


def _note_size(mesh: Mesh, zoom: float) -> float:
    """A board of few cells has large ones, so its notes take a smaller share of them."""
    return zoom * (0.26 + 0.02 * mesh.width)


def needs_of(figure: Figure) -> Needs:
    mesh, symbols = mesh_of(figure.board.polygons), figure.symbols
    free_numbers = not figure.board.groups
    values = frozenset((*figure.givens, *figure.found)) if free_numbers else range(1, figure.board.size + 1)
    is_decimal = not symbols.pictures and all(map(str.isdecimal, symbols.labels))
    formed = [mark for mark in figure.marks if isinstance(mark, Formed)]
    longest = max((len(mark.label) for mark in formed), default=0)
    return Needs(
        mesh=mesh,
        size=figure.board.size,
        labels=_labels(symbols, values) if symbols.type == "text" else (),
        pictures=symbols.type == "pictures",
        free_numbers=free_numbers,
        forms=frozenset(mark.form for mark in formed if not (mesh.spaced and mark.form == "sign")),
        widest_label="8" * max(longest, 2) if longest else "",
        found=bool(figure.found) and not figure.cornered,
        pencilled=bool(figure.candidates or figure.struck or figure.ringed),
        ringed=bool(figure.ringed),
        numbered=figure.numbered,
        legend=not (figure.found or figure.cut_outs or free_numbers or is_decimal),
        cut_outs=figure.cut_outs,
        dominoes=sum(len(mark.pairs) for mark in figure.marks if isinstance(mark, Tray)),
        note_lines=tuple(line for note in figure.notes for line in _lines(note, figure)),
        note_zoom=figure.note_zoom,
        answer_box=figure.answer_box,
        fractions=symbols.notation.has_fractions,
    )


@lru_cache(maxsize=256)
def _labels(symbols: Symbols, values: Iterable[int | None]) -> tuple[str, ...]:
    return tuple(sorted(symbols.label(value) for value in values if value is not None) or "0")


def _lines(note: str, figure: Figure) -> list[str]:
    """The fewest lines, made as even as they can be, so that no word is left alone on the last."""
    mesh = mesh_of(figure.board.polygons)
    character = _STACKED_WIDTH if figure.symbols.notation.has_fractions else _CHARACTER_WIDTH
    most = int(mesh.width / _note_size(mesh, figure.note_zoom) / character)
    lines = textwrap.wrap(note, most, break_on_hyphens=False)
    for width in range(len(note) // max(len(lines), 1), most):
        even = textwrap.wrap(note, max(width, 1), break_on_hyphens=False, break_long_words=False)
        if len(even) == len(lines):
            return even
    return lines
