"""A daily's grids on newsprint: how small they may be, and the room that each takes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, sqrt

from bookgen.config.daily import DailyConfig, Wanted
from bookgen.figures import figure_of, stand_in
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.marks import without_form
from bookgen.model.puzzle import Puzzle
from bookgen.model.record import Origin, Record
from bookgen.model.request import Request
from bookgen.model.units import MM
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors, Item, Row
from bookgen.pages.layout.grid import draw_figure, extent, least_cell
from bookgen.pages.layout.grid.geometry import mesh_of
from bookgen.pages.layout.page import Placement, Role
from bookgen.pages.layout.shapes import Box, Path, circle
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.inks import BLACK, grey
from bookgen.products.board_names import BoardName

#: Newspapers ask for solid type of 6 pt or more and rules of 1 pt or more: ink spreads in their paper.
LEAST_TYPE, LEAST_LINE = 6.0, 1.0
#: The smallest square in which a reader can still write a digit with a pen.
LEAST_CELL = 4.5 * MM
#: The narrowest block that has room for its words.
LEAST_WIDTH = 30 * MM
_DISC, _DISC_GREY = 0.36, 0.22


@dataclass(frozen=True)
class Room:
    """What a grid needs: its width and height in cells, and its least cell in points."""

    columns: float
    rows: float
    least: float

    @property
    def least_width(self) -> float:
        return self.columns * self.least


@dataclass(frozen=True)
class Grids:
    config: DailyConfig
    #: Whether each grid takes the most height that its board can need, in place of its own.
    padded: bool = False
    #: Whether a solution goes without its cages, whose sums would need twice the room.
    uncaged: bool = False

    @cached_property
    def style(self) -> Style:
        return Style(
            self.config.typeface,
            self.config.theme,
            LEAST_TYPE,
            LEAST_LINE,
            grey_type=False,
            language=self.config.language,
        )

    @cached_property
    def _rooms(self) -> dict[tuple[Request, str | None, Role], Room]:
        return {}

    def figure(self, puzzle: Puzzle, symbols: str | None, role: Role) -> Figure:
        """Newsprint's heavy lines allow no small pictures, so a solution marks its givens in another way."""
        figure = figure_of(puzzle, role, symbols, self.config.words, self.config.pencil_marks)
        if role == "answer" and self.uncaged:
            figure = replace(figure, marks=tuple(without_form(figure.marks, "cage")))
        has_pictures = role == "answer" and bool(figure.symbols.pictures)
        return replace(figure, cornered=has_pictures and mesh_of(figure.board.polygons).square)

    def room(self, record: Record, role: Role) -> Room:
        """Measured on stand-ins, so that it is known before the puzzle is. A tray or a note under the grid
        may change with the level, so the height is the most that the week gives this board."""
        request, symbols = record.origin.request, record.symbols
        if (request, symbols, role) not in self._rooms:
            figure = self.figure(stand_in(request), symbols, role)
            week = (wanted.request for day in self.config.weekdays.values() for wanted in day)
            board = request.kind, request.size
            alike = [each for each in (request, *week) if (each.kind, each.size) == board]
            rows = max(extent(self.figure(stand_in(each), symbols, role))[1] for each in alike)
            # A triangle holds less than a square of the same side.
            writable = LEAST_CELL / sqrt(mesh_of(figure.board.polygons).room) if role == "puzzle" else 0
            least = max(writable, least_cell(figure, self.style))
            self._rooms[request, symbols, role] = Room(extent(figure)[0], rows, least)
        return self._rooms[request, symbols, role]

    def row(self, record: Record, role: Role, width: float, gap: float, marked: Sequence[int] = ()) -> Row:
        """Its placement carries the record's number in place of an id, which two records may share."""
        room, figure = self.room(record, role), self.figure(record.puzzle, record.symbols, role)
        id, cell = str(record.number), width / room.columns
        height = max(room.rows if self.padded else 0, extent(figure)[1]) * cell
        if marked:
            figure = replace(figure, candidates=tuple(c for c in figure.candidates if c[0] not in marked))

        def draw(x: float, y: float, anchors: Anchors) -> list[Item]:
            shapes, box = draw_figure(figure, x, y, cell, self.style)
            return [*shapes, *self._discs(figure, box, marked), Placement(id, role, box)]

        return Row(height, draw, gap)

    def _discs(self, figure: Figure, box: Box, marked: Sequence[int]) -> Iterator[Path]:
        """A contest's cells. The ring tells them from cells that a kind shades."""
        mesh = mesh_of(figure.board.polygons)
        side = box.width / mesh.width
        for x, y in (mesh.centres[cell] for cell in marked):
            disc = circle((box.x + x * side, box.y + y * side), _DISC * mesh.room * side)
            yield Path(disc, BLACK, LEAST_LINE, grey(_DISC_GREY))

    def check_width(
        self, width: float, setting: str, wanted: Iterable[Wanted], stored: Iterable[tuple[Record, Role]]
    ) -> None:
        """For each request that the config gives this width, and each puzzle that is to be set in it."""
        asked = [
            Record(stand_in(each.request), Origin(each.request), symbols=each.symbols) for each in wanted
        ]
        roles: tuple[Role, ...] = ("puzzle", "answer")
        grids = [*((record, role) for role in roles for record in asked), *stored]
        record, role = max(grids, key=lambda grid: self.room(*grid).least_width)
        needed = self.room(record, role).least_width
        if width >= max(needed, LEAST_WIDTH) - 1e-6:
            return
        name = BoardName(record.puzzle.kind, record.puzzle.size)
        grid = say("pages.daily.dated" if record.date else "pages.daily.any", board=name, date=record.date)
        if needed < LEAST_WIDTH:
            cause = say("pages.daily.for_heading")
        elif role == "answer":
            cause = say("pages.daily.for_solution", grid=grid)
        else:
            pencilled = self.config.pencil_marks
            cause = say("pages.daily.for_pencil_marks" if pencilled else "pages.daily.for_writing", grid=grid)
        least = ceil(round(max(needed, LEAST_WIDTH) / MM, 3))
        raise SettingError(setting, say("pages.daily.narrow", width=width / MM, cause=cause, least=least))
