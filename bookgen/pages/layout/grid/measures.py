"""Line weights and type sizes for a figure at one size, and the least size at which all of it fits.

Each type has a size that looks best, in proportion to the cell, and a largest size that stays clear of its
neighbours. As cells shrink the type stops at the style's least, and the figure fits until that is more than
the largest. Drawing and `least_cell` use the one calculation, so they cannot disagree.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, sqrt

from bookgen.model.notation import FRACTION_SIZE
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.fractions import FractionPen
from bookgen.pages.layout.grid.needs import LEGEND_PITCH, TRAY_HALF, Needs, needs_of
from bookgen.pages.layout.grid.pictures import FOUND_PICTURE, GIVEN_PICTURE
from bookgen.pages.layout.grid.room import CROWDING, INSET, ON_EDGES, RUN_SUMS, reach
from bookgen.pages.layout.grid.symbols import SYMBOL_SIDE, DigitRole
from bookgen.pages.layout.shapes import Box
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.drawings import least_side
from bookgen.pages.theme.ranges import line_weight

_LARGEST_NOTE = 12.0
_LEAST_PICTURE = 9.0
#: In an answer, a given picture is at least this many times the size of a found one.
_PICTURE_LEAD = 1.3
#: Round a board whose cells stand apart, on two sides together, in cell sides.
_SPACED_MARGINS = 0.8
# In line weights. In a smaller cell a sign or an operator fills in, and reads as a blot.
_LEAST_MARKED_SIDE = 17


@dataclass(frozen=True)
class Lines:
    """Weights and distances, in points."""

    thin: float
    heavy: float
    frame: float
    #: A cell's side as drawn: a little under the size asked for, so that the outer line fits the extent.
    side: float
    #: From a cell's edge to the middle of a cage's or a tile's line.
    inset: float

    @property
    def medium(self) -> float:
        """The weight of signs and operators."""
        return min(1.6 * self.thin, max(self.thin, 0.05 * self.side))


@dataclass(frozen=True)
class Measures:
    """Type sizes in points. Boxes and offsets are measured from a cell's centre."""

    lines: Lines
    given: float
    found: float
    #: How far below the centre a digit stands, to clear a cage's sum.
    drop: float
    total: float
    #: From a cell's top and left edges to its cage's sum.
    total_indent: float
    pencil: float
    pencil_box: Box
    #: Columns and rows.
    pencil_grid: tuple[int, int]
    number: float
    legend: float
    tray: float
    note: float
    fits: bool


def extent(figure: Figure) -> tuple[float, float]:
    """The width and height of everything drawn, in cell sides."""
    return needs_of(figure).extent


def least_cell(figure: Figure, style: Style) -> float:
    """The smallest cell side, in points, at which all type keeps the style's least size and stays clear."""
    return _least_cell(needs_of(figure), style)


@lru_cache(maxsize=256)
def _least_cell(needs: Needs, style: Style) -> float:
    # Bisection, in twentieths of a point: whatever fits one cell fits a larger one.
    small, large = 0, 1 << 14
    while large - small > 1:
        middle = (small + large) // 2
        small, large = (small, middle) if _measure(needs, middle / 20, style).fits else (middle, large)
    return large / 20


class _Sizer:
    """Chooses type sizes, and remembers whether each had room."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self.fits = True

    def least_symbol(self, needs: Needs) -> float:
        """A smaller picture would have lines too fine for the printer, or be hard to make out."""
        style = self.style
        return max(style.least_type, least_side(style.least_line), _LEAST_PICTURE) if needs.pictures else 0

    def shape(self, labels: tuple[str, ...], role: DigitRole) -> tuple[float, float]:
        """The width and height of the largest label at a size of 1."""
        if not labels:
            return SYMBOL_SIDE, SYMBOL_SIDE
        typeface, face = self.style.typeface, self.style.theme.type[role].face
        return max(typeface.width(label, face, 1) for label in labels), typeface.metrics(face).digit_height

    def with_fractions(self, texts: tuple[str, ...], role: DigitRole, share: float) -> tuple[float, float]:
        """The same, where fractions stand as one number over another."""
        pen = FractionPen(self.style.typeface, self.style.theme.type[role].face, 1, share)
        return max(map(pen.width, texts)), pen.height

    def choose(self, best: float, *limits: float, needed: bool = True, least: float = 0) -> float:
        least = max(self.style.least_type, least)
        if needed and min(limits) < least:
            self.fits = False
        return max(least, min(best, *limits))


def _lines(needs: Needs, cell: float, style: Style) -> Lines:
    room, theme = cell * sqrt(needs.mesh.room), style.theme
    thin = max(style.least_line, theme.cell_line.of(room))
    # No heavier than would clog a small cell, but always clearly heavier than a cell line.
    heavy = max(2 * thin, min(line_weight(theme.box_line, thin), 0.115 * room))
    frame = theme.grid_outline * heavy if "frame" in needs.forms else heavy

    # A square corner reaches half a line's weight beyond the board; a sharp tip, a whole one.
    overhang = frame if needs.mesh.square else 2 * frame
    # With no outline, two boards of cells that stand apart would run into one, but for a margin.
    overhang += _SPACED_MARGINS * cell if needs.mesh.spaced else 0
    side = cell - overhang / min(needs.mesh.width, needs.mesh.height)
    return Lines(thin, heavy, frame, side, heavy / 2 + thin / 2 + max(0.055 * side, 0.5))


def _margins(needs: Needs, lines: Lines) -> tuple[float, float]:
    """How far lines and marks reach into a cell, across and down."""
    down = lines.frame / 2
    if needs.forms & INSET:
        down = max(down, lines.inset + lines.thin / 2)
    across, over = (reach(needs.forms, axis, lines.side, lines.thin, lines.medium) for axis in (0, 1))
    return max(down, across), max(down, over)


def _measure(needs: Needs, cell: float, style: Style) -> Measures:
    sizer, lines = _Sizer(style), _lines(needs, cell, style)
    side, room = lines.side, lines.side * needs.mesh.room
    across, down = _margins(needs, lines)
    clear = Box(across - room / 2, down - room / 2, room - 2 * across, room - 2 * down)

    if (needs.forms & ON_EDGES or needs.mesh.spaced) and side < _LEAST_MARKED_SIDE * max(lines.thin, 0.6):
        sizer.fits = False

    caged, indent = needs.labelled_cells, lines.heavy / 2 + max(0.045 * side, 0.5)
    width, height = sizer.shape((needs.widest_label or "88",), "found")
    total = sizer.choose(0.18 * side / height, 0.8 * (side - indent - across) / width, needed=caged)
    if needs.forms & RUN_SUMS:  # its inner corner must stay on its own side of the diagonal
        total = sizer.choose(0.25 * side / height, (0.96 * side - 2 * indent - lines.thin) / (width + height))
    if caged:
        top = indent + 1.08 * total * height - room / 2
        clear = Box(clear.x, top, clear.width, clear.bottom - top)

    given, drop = _digits(needs, sizer, clear, room)
    columns = ceil(sqrt(needs.size))
    rows = ceil(needs.size / columns)
    # The largest square within a triangle's circle has its corners on the triangle's sides.
    box = clear.inset(0.035 * room if needs.mesh.square else 0.14 * clear.width)
    width, height = sizer.shape(needs.labels, "found")
    pitch = min(box.width / columns, box.height / rows)
    share = 0.6 if needs.ringed else 0.78
    limits = share * pitch / height, (share + 0.1) * box.width / columns / width
    least = sizer.least_symbol(needs)
    pencil = sizer.choose(0.6 * pitch / height, *limits, needed=needs.pencilled, least=least)

    number, legend, tray, note = _outside(needs, sizer, cell, lines)
    # A found colour has no lighter weight to tell it by, so drawn symbols shrink more than type.
    found = max(style.least_type, given * (style.theme.type["found"].size - (0 if needs.labels else 0.08)))
    if needs.fractions:
        found = max(found, style.least_type / FRACTION_SIZE)
    if needs.pictures:
        found = max(least, FOUND_PICTURE * given) if needs.found else given
    return Measures(
        lines=lines,
        given=given,
        found=found,
        drop=drop,
        total=total,
        total_indent=indent,
        pencil=pencil,
        pencil_box=box,
        pencil_grid=(columns, rows),
        number=number,
        legend=legend,
        tray=tray,
        note=note,
        fits=sizer.fits,
    )


measure = lru_cache(maxsize=256)(_measure)


def _digits(needs: Needs, sizer: _Sizer, clear: Box, room: float) -> tuple[float, float]:
    """The givens' size, and their drop. Givens stay larger than found digits as well as bolder: in small,
    solid type weight alone does not tell them apart, and a user's font may have one weight only."""
    if needs.pictures:
        least = sizer.least_symbol(needs) * (_PICTURE_LEAD if needs.found else 1)
        share = 1 if needs.mesh.square else 0.8
        return sizer.choose(GIVEN_PICTURE * share * room, 0.94 * share * clear.width, least=least), 0
    if needs.fractions:
        width, height = sizer.with_fractions(needs.labels, "given", FRACTION_SIZE)
        least = sizer.style.least_type / FRACTION_SIZE * (1.1 if needs.found else 1)
        best = sizer.style.theme.type["given"].points(min(0.58 * room / height, 0.66 * room / width))
        return sizer.choose(best, 0.82 * clear.height / height, 0.8 * clear.width / width, least=least), 0
    width, height = sizer.shape(needs.labels, "given")
    if not needs.labels:
        tall, tallest = 0.64, 0.84
    elif needs.forms & CROWDING:
        tall, tallest = 0.38, 0.72
    elif needs.mesh.spaced:
        tall, tallest = 0.52, 0.76
    elif needs.mesh.square:
        tall, tallest = 0.33 if needs.free_numbers else 0.43, 0.64
    else:
        tall, tallest = 0.5, 0.7
    if any(label.isalpha() and not label.isascii() for label in needs.labels):
        tallest *= 0.85  # an accent rises above a digit's height
    lead = min(0.16 * sizer.style.least_type, 1.5) * (1 if needs.labels else 1.6)
    best = sizer.style.theme.type["given"].points(min(tall * room / height, 0.72 * room / width))
    limits = tallest * clear.height / height, 0.86 * clear.width / width
    size = sizer.choose(best, *limits, least=sizer.style.least_type + (lead if needs.found else 0))
    return size, max(0, clear.y + size * height / tallest / 2) if needs.labelled_cells else 0


def _outside(needs: Needs, sizer: _Sizer, cell: float, lines: Lines) -> tuple[float, float, float, float]:
    """The sizes of row and column numbers, the legend, the tray's digits and the notes."""
    room, band = cell * needs.mesh.room, cell * needs.band
    width, height = sizer.shape((str(ceil(needs.mesh.height)),), "found")
    number = sizer.choose(0.4 * room, 0.75 * band / width, 0.9 * band, needed=needs.numbered)

    width, height = sizer.shape(needs.labels, "given")
    tall, pitch = (0.33 if needs.labels else 0.5), LEGEND_PITCH * room
    limits = 0.9 * pitch / width, (0.62 if needs.labels else 0.85) * pitch / height
    least = sizer.least_symbol(needs)
    best = 0.62 * room if needs.pictures else tall * room / height
    legend = sizer.choose(best, *((pitch,) if needs.pictures else limits), needed=needs.legend, least=least)

    half = TRAY_HALF * cell - 2 * lines.thin
    limits = 0.84 * half / width, (0.7 if needs.labels else 0.84) * half / height
    best = (0.52 if needs.labels else 0.7) * half / height
    tray = sizer.choose(best, *limits, needed=needs.dominoes > 0, least=least)

    width, _ = sizer.shape(needs.note_lines, "found")
    if needs.fractions and needs.note_lines:
        width, _ = sizer.with_fractions(needs.note_lines, "found", 1)
    limits = needs.note_size * cell, (needs.mesh.width - (1.2 if needs.answer_box else 0)) * cell / width
    return (
        number,
        legend,
        tray,
        sizer.choose(needs.note_zoom * _LARGEST_NOTE, *limits, needed=bool(needs.note_lines)),
    )
