"""Slides for the board: each lesson, then the sheet's rules. A step with blanks is shown again, filled in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from bookgen.figures import board_name, brief_rules
from bookgen.model.errors import SettingError
from bookgen.model.lessons import SLIDE
from bookgen.pages.layout.blocks import Heading, Illustrated, Paragraph, Space, diagram_fits
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Block, Column, Frame, Item, Row, draw_column, page_of, paginate, rows_of
from bookgen.pages.layout.grid import draw_figure, extent, least_cell
from bookgen.pages.layout.headings import HeadingSetter
from bookgen.pages.layout.page import Bookmark, Page, Pages
from bookgen.pages.layout.plates import Plates
from bookgen.pages.layout.shapes import Box
from bookgen.products.handout.lessons.parts import ShortSums, zoomed
from bookgen.products.handout.paper import MARGIN, Paper
from bookgen.products.teaching import example_figures
from bookgen.products.worked_steps import step_plates, worked_steps
from bookgen.puzzles.kinds import kind_named

#: In points. The sizes of text are tried from the largest, which the back row can read best.
_TITLE, _FOOT, _SIZES = 34, 18, (30, 28, 26, 24, 22, 20, 18)
_ZOOMS = (1.3, 1.0, 0.8)
_AREA = Box(0, 0, *SLIDE).inset(MARGIN + 4)
#: The share of the width that a diagram beside text takes, unless it needs more; and the most it may.
_DIAGRAM, _WIDEST = 0.46, 0.66
_GUTTER = 36


@dataclass(frozen=True)
class Slide:
    title: str
    blocks: Sequence[Block]
    #: To the right of the blocks.
    figure: Figure | None = None
    #: Whether it says nothing without its figure, and so goes where that has no room.
    is_only_figure: bool = False


def lesson_slides(title: str, asked: Sequence[Block], answered: Sequence[Block]) -> Iterator[Slide]:
    """From a pupil's copy of a lesson, and the same with its blanks filled."""
    for question, answer in zip(_steps(title, asked), _steps(title, answered), strict=True):
        yield from (question,) if question == answer else (question, answer)


def _steps(title: str, blocks: Sequence[Block]) -> Iterator[Slide]:
    """A heading starts a slide, and so does any text that follows a diagram."""
    slide = Slide(title, ())
    for whole in blocks:
        figure, inner = (whole.figure, whole.blocks) if isinstance(whole, Illustrated) else (None, [whole])
        for block in inner:
            has_diagram = slide.figure or any(isinstance(each, Plates) for each in slide.blocks)
            if isinstance(block, Heading) or (has_diagram and not isinstance(block, Plates | ShortSums)):
                yield from [slide] if slide.blocks else []
                slide = Slide(block.text if isinstance(block, Heading) else slide.title, ())
            if not isinstance(block, Heading | Space):
                slide = replace(slide, blocks=(*slide.blocks, block))
        slide = replace(slide, figure=figure or slide.figure)
    yield slide


def rules_slides(paper: Paper, kind: str, size: int, symbols: str | None) -> Iterator[Slide]:
    """The rules beside a puzzle, and then beside its solution. Children first finish it together."""
    words, puzzle = paper.config.words, kind_named(kind).example(size)
    noted = example_figures(puzzle, symbols, words)
    rules = [Paragraph(line) for line in brief_rules(kind, size, symbols, words).split("\n")]
    rules += [Paragraph(note, "strong") for note in noted[0].notes]
    unsolved, solved = (replace(figure, notes=()) for figure in noted)
    name = board_name(kind, size, words)
    yield Slide(name, rules, unsolved)
    for number, step in enumerate(worked_steps(solved) if words.readers == "children" else (), 1):
        ask, answer = (plate := step_plates(words, [step]).plates[0]).below
        title = words(f"guide.children.look.{step.house.type}", number=number)
        yield Slide(title, [ask], plate.figure)
        found = tuple(
            step.digit if cell == step.cell else each for cell, each in enumerate(plate.figure.found)
        )
        yield Slide(title, [ask, answer], replace(plate.figure, givens=found, found=found))
    # The rules may speak of letters or dominoes under the grid, which a solution does not have.
    beside = rules if extent(solved)[1] >= extent(unsolved)[1] else [Paragraph(words("guide.promise"))]
    yield Slide(f"{name} · {words('guide.solution')}", beside, solved, is_only_figure=True)


class Deck:
    """`parts` has each run of slides under the name that stands at their foot."""

    def __init__(self, paper: Paper, parts: Sequence[tuple[str, Sequence[Slide]]]) -> None:
        self.style = paper.style
        self._scales = {size: self.style.scale(size) for size in _SIZES}
        #: Those whose diagrams have no room.
        self.bare = [
            slide for _, slides in parts for slide in slides if slide.figure and not self._cell(slide)
        ]
        self._leaves = [
            (part, slide, column)
            for part, slides in parts
            for slide in slides
            if not (slide.is_only_figure and slide in self.bare)
            for column in self._columns(slide)
        ]

    def pages(self) -> Pages:
        return Pages([partial(self._page, index) for index in range(len(self._leaves))])

    def _title(self, text: str) -> Row:
        setter = HeadingSetter(self._scales[22], _AREA.width)
        pen = replace(setter.pen("sheet_title"), size=_TITLE)
        fitted = pen.fit(text, setter.width, pen.leading, _FOOT)
        pen, lines = fitted or (pen, [pen.shorten(text, setter.width)])
        return setter.dressed(setter.words(pen, lines), 6)

    def _body(self, slide: Slide) -> Box:
        top = self._title(slide.title).height + 18
        return Box(_AREA.x, _AREA.y + top, _AREA.width, _AREA.height - top - 1.6 * _FOOT)

    def _cell(self, slide: Slide) -> float:
        """0 without a diagram, or where large print leaves no room for it."""
        body, figure = self._body(slide), slide.figure
        room = Frame(_WIDEST * body.width, body.height + _FOOT, self._scales[_FOOT])
        if figure is None or not diagram_fits(figure, room):
            return 0
        across, down = extent(figure)
        return max(least_cell(figure, self.style), min(_DIAGRAM * body.width / across, body.height / down))

    def _columns(self, slide: Slide) -> list[Column]:
        """On one slide if it can be, in type as large as that allows."""
        body, cell = self._body(slide), self._cell(slide)
        width = body.width - (extent(slide.figure)[0] * cell + _GUTTER if slide.figure and cell else 0)
        has_plates = any(isinstance(block, Plates) for block in slide.blocks)

        def columns(size: int, zoom: float) -> list[Column]:
            blocks = zoomed(slide.blocks, zoom)
            return paginate(rows_of(blocks, Frame(width, body.height, self._scales[size])), body.height)

        for choice in product(_SIZES, _ZOOMS if has_plates else (1.0,)):
            with suppress(SettingError):
                if len(found := columns(*choice)) == 1:
                    return found
        return columns(_SIZES[-1], 1)

    def _page(self, index: int) -> Page:
        part, slide, column = self._leaves[index]
        body, small = (
            self._body(slide),
            replace(self._scales[_FOOT].pen("body"), size=max(13, self.style.least_type)),
        )
        items: list[Item] = [*self._title(slide.title).draw(_AREA.x, _AREA.y, {})]
        items += draw_column(column, body.x, body.y, {})
        if slide.figure and (cell := self._cell(slide)):
            left = body.right - extent(slide.figure)[0] * cell
            items += draw_figure(slide.figure, left, body.y, cell, self.style).shapes
        foot = _AREA.bottom - 0.25 * small.size
        items.append(small.write(small.shorten(part, 0.8 * _AREA.width), _AREA.x, foot))
        items.append(small.write(str(index + 1), _AREA.right, foot, "right"))
        if not index or self._leaves[index - 1][0] != part:
            items.append(Bookmark(part))
        return page_of(*SLIDE, items)
