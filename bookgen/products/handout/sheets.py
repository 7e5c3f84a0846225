"""The pupils' sheets: on as few pages as leave room to write, with grids as large as those pages allow."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from math import ceil

from bookgen.figures import board_name, brief_rules
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.pictures import is_pictures
from bookgen.model.symbols import hides_word
from bookgen.model.units import INCH, MM
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Column, Frame, Item, page_of, paginate
from bookgen.pages.layout.page import Bookmark, Page, Pages
from bookgen.pages.layout.shapes import Box, Path, trace
from bookgen.pages.theme.inks import BLACK
from bookgen.products.handout.example_row import ExampleRow
from bookgen.products.handout.panels import NoRoomError, Panel, PanelSetter
from bookgen.products.handout.paper import MARGIN, Head, Paper
from bookgen.products.handout.sheet_puzzles import SheetPuzzle

#: The smallest cell that a child can write in.
LEAST_CELL = 6.5 * MM
#: The cells of a 6x6 that are tried, in points, largest first.
_CELLS = range(60, 17, -1)
#: The least of them whose tiles a small child can cut out and stick.
_LEAST_TILE = 36
#: What is kept clear on each side of the cut line.
_CUT_MARGIN = 0.3 * INCH


@dataclass(frozen=True)
class _Leaf:
    """One side of one sheet."""

    ordinal: int
    head: Head
    column: Column
    page: int
    pages: int


class Sheets:
    """Laid out when made, which refuses what cannot fit, and drawn later."""

    def __init__(self, paper: Paper, sheets: Sequence[Sequence[SheetPuzzle]]) -> None:
        self.paper, self.areas = paper, _areas(paper)
        self._cells: dict[object, tuple[bool, float]] = {}
        self.leaves = [leaf for places in sheets for leaf in self._set(places)]

    @property
    def page_count(self) -> int:
        return ceil(len(self.leaves) / len(self.areas))

    @property
    def where(self) -> dict[int, tuple[list[int], str | None]]:
        """Each sheet's pages and its half, by its ordinal."""
        found: dict[int, tuple[list[int], str | None]] = {}
        for index, leaf in enumerate(self.leaves):
            page, half = divmod(index, len(self.areas))
            side = ("top", "bottom")[half] if self.paper.config.half_sheets else None
            found.setdefault(leaf.ordinal, ([], side))[0].append(page + 1)
        return found

    def pages(self) -> Pages:
        return Pages([partial(self._page, start) for start in range(0, len(self.leaves), len(self.areas))])

    def _page(self, start: int) -> Page:
        (width, height), items = self.paper.config.page, list[Item]()
        for leaf, area in zip(self.leaves[start:], self.areas, strict=False):
            items += leaf.head.draw(area, leaf.column, leaf.page, leaf.pages)
            if leaf.page == 1:
                items.append(Bookmark(f"{leaf.head.code} {leaf.head.name}".strip()))
        if self.paper.config.half_sheets:
            ends = (MARGIN, height / 2), (width - MARGIN, height / 2)
            items.append(Path(trace(ends), BLACK, self.paper.style.least_line, dash=(5, 4)))
        return page_of(width, height, items)

    def _set(self, places: Sequence[SheetPuzzle]) -> Iterator[_Leaf]:
        paper, sheet = self.paper, places[0].sheet
        scale = paper.scale("half_sheet" if self.areas[0].height < 7.5 * INCH else "sheet")
        head = Head(paper, scale, paper.group.title, paper.group.code(sheet), sheet.pupil or "")
        frame = head.frame(self.areas[0])
        if (key := (sheet.level, sheet.plan, frame.height)) not in self._cells:
            cut_outs = self._has_cut_outs(places, frame)
            self._cells[key] = cut_outs, self._largest_cell(_panels(paper, places, cut_outs), frame)
        cut_outs, cell = self._cells[key]
        columns = _columns(_panels(paper, places, cut_outs), frame, cell)
        for page, column in enumerate(columns, 1):
            yield _Leaf(sheet.ordinal, head, column, page, len(columns))

    def _has_cut_outs(self, places: Sequence[SheetPuzzle], frame: Frame) -> bool:
        """Unasked, only where the tiles are few and easy to handle, and the sheet has no second side."""
        if self.paper.config.cut_outs is not None:
            return self.paper.config.cut_outs
        sizes = [place.request.size or 0 for place in places if is_pictures(place.symbols)]
        if sizes and max(sizes) <= 6:
            with suppress(NoRoomError):
                return len(_columns(_panels(self.paper, places, True), frame, _LEAST_TILE)) == 1
        return False

    def _largest_cell(self, panels: Sequence[Panel], frame: Frame) -> float:
        config, pages = self.paper.config, dict[int, int]()
        has_tiles = any(panel.grids[0].model.figure.cut_outs for panel in panels) and not config.half_sheets
        for cell in _CELLS:
            if has_tiles and cell < _LEAST_TILE and pages:
                break
            with suppress(NoRoomError):
                pages[cell] = len(_columns(panels, frame, cell))
                if pages[cell] == 1:
                    return cell
        if pages and not config.half_sheets:
            return min(pages, key=pages.__getitem__)
        extras = self.paper.style.savings(config.pencil_marks)
        if config.half_sheets:
            raise SettingError("half_sheets", say("pages.handout.no_half", extras=extras))
        board = next((panel for panel in panels if not _fits(panel, frame)), panels[0]).heading
        raise SettingError("page", say("pages.handout.no_puzzle", board=board, extras=extras))


def _fits(panel: Panel, frame: Frame) -> bool:
    with suppress(NoRoomError):
        return bool(_columns([panel], frame, _CELLS[-1]))
    return False


def _areas(paper: Paper) -> list[Box]:
    whole = paper.area
    if not paper.config.half_sheets:
        return [whole]
    height = whole.height / 2 - _CUT_MARGIN
    return [whole._replace(height=height), whole._replace(y=whole.bottom - height, height=height)]


def _columns(panels: Sequence[Panel], frame: Frame, cell: float) -> list[Column]:
    """A grid is never parted from its instructions."""
    rows = PanelSetter(frame, cell, LEAST_CELL, gap=1.4 * min(frame.scale.size, 14)).flowing(panels)
    columns = paginate(rows, frame.height)
    if any(column[-1][1].keep_with_next for column in columns):
        raise NoRoomError
    return columns


def _panels(paper: Paper, places: Sequence[SheetPuzzle], cut_outs: bool) -> list[Panel]:
    """One for each run of puzzles with the same instructions. Nothing in it tells the level."""
    runs = groupby(places, lambda place: (place.request.kind, place.request.size or 0, place.symbols))
    words, panels = paper.config.words, list[Panel]()
    for (kind, size, symbols), run in runs:
        grids = [paper.grid(place, "puzzle", cut_outs=cut_outs) for place in run]
        example = None if panels or hides_word(symbols) else _example(paper, grids[0].model.figure)
        text = _instructions(paper, kind, size, symbols, one_line=bool(example))
        if grids[0].model.figure.cut_outs:
            text += f" {words('handout.cut_outs')}"
        if grids[0].model.figure.candidates:
            text += f" {words('handout.pencil_marks')}"
        panels.append(Panel(board_name(kind, size, words), text, grids, example))
    return panels


def _example(paper: Paper, figure: Figure) -> ExampleRow | None:
    """For children, on the small grids. Half a sheet has no room to spare."""
    config, board = paper.config, figure.board
    if config.words.readers == "children" and board.houses and board.size <= 6 and not config.half_sheets:
        return ExampleRow(config.words("lesson.example"), figure.symbols, board.size)
    return None


def _instructions(paper: Paper, name: str, size: int, symbols: str | None, *, one_line: bool) -> str:
    words = paper.config.words
    rules = brief_rules(name, size, symbols, words, one_line=one_line).replace("\n", " ")
    return f"{rules} {words('handout.word')}" if hides_word(symbols) else rules
