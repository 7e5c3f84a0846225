"""The teacher's key, which ends with the lessons' answers."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bookgen.figures import for_marking
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.blocks import text_rows
from bookgen.pages.layout.flow import Column, Frame, Row, paginate
from bookgen.pages.layout.gallery import LabelledGrid
from bookgen.pages.layout.page import Pages
from bookgen.pages.layout.rows import kept
from bookgen.products.handout.lessons.copies import Copy
from bookgen.products.handout.panels import NoRoomError, Panel, PanelSetter
from bookgen.products.handout.paper import Head, Paper
from bookgen.products.handout.sheet_puzzles import SheetPuzzle
from bookgen.products.handout.worksheets import lessons_of

#: The cells of a 6x6 answer that are tried, in points, largest first.
_CELLS = (24, 20, 17, 15, 13.5, 12.5)
_MOST_COLUMNS = 6
#: The arrangement is chosen by the first so many sheets.
_SAMPLE = 48


class AnswerKey:
    """A panel for each sheet, or for all the sheets that have the same puzzles."""

    def __init__(self, paper: Paper, sheets: Sequence[Sequence[SheetPuzzle]]) -> None:
        group, words = paper.group, paper.config.words
        self.head = Head(paper, paper.scale("key"), words("handout.key", title=group.title))
        alike = defaultdict(list)
        for places in sheets:
            alike[tuple(place.key for place in places)].append(places)
        #: For each place, the tag of the one whose answer it shares.
        self.shown = {
            place.tag: first.tag
            for same in alike.values()
            for places in same
            for place, first in zip(places, same[0], strict=True)
        }
        frame = self.head.frame(paper.area)
        advice = text_rows(words("handout.check"), frame.scale.pen("sheet_remark"), frame.width)
        self.columns = _fewest_pages(advice, [_panel(paper, same) for same in alike.values()], frame)
        self._starts: dict[str, int] = {}
        for lesson in lessons_of(paper):
            self._starts[lesson.role] = len(self.columns) + 1
            self.columns += lesson.columns(Copy.KEY, frame)

    @property
    def as_printed(self) -> dict[str, object]:
        """For the manifest."""
        return {
            "lesson_page": self._starts.get("worksheet"),
            "sudoku_page": self._starts.get("sudoku_lesson"),
            "check_rows": True,
        }

    def pages(self) -> Pages:
        return self.head.pages(self.columns)


def _panel(paper: Paper, same: Sequence[Sequence[SheetPuzzle]]) -> Panel:
    words = paper.config.words
    names = [places[0].in_key(paper.group, words) for places in same]
    grids = [_to_mark(paper.grid(place, "answer")) for place in same[0]]
    if len(same) == 1:
        return Panel(words("handout.code", code=names[0].replace(" ", " · ", 1)), "", grids)
    return Panel(words("handout.shared", count=len(same)), ", ".join(names), grids)


def _to_mark(grid: LabelledGrid) -> LabelledGrid:
    return replace(grid, figure=lambda: for_marking(grid.figure()))


def _fewest_pages(advice: Sequence[Row], panels: Sequence[Panel], frame: Frame) -> list[Column]:
    def columns(panels: Sequence[Panel], cell: float, across: int) -> list[Column]:
        rows = PanelSetter(frame, cell, 0, gap=6).in_columns(panels, across)
        return paginate([*kept(advice), *rows], frame.height)

    pages, most = {}, min(_MOST_COLUMNS, len(panels), int(frame.width / frame.scale.size / 9) or 1)
    for cell in _CELLS:
        for across in range(1, most + 1):
            with suppress(NoRoomError):
                *full, last = columns(panels[:_SAMPLE], cell, across)
                pages[cell, across] = len(full), -cell, last[-1][0] + last[-1][1].height
    for choice in sorted(pages, key=pages.__getitem__):
        with suppress(NoRoomError):
            return columns(panels, *choice)
    raise SettingError("page", say("pages.handout.no_answer"))
