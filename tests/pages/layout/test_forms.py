"""Each form of mark is read back from a PDF as it was drawn, whatever the style."""

from dataclasses import replace

import pytest

from bookgen.model.marks import Badge, Enclosure, Line
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid import draw_figure
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.render.pdf import render_pdf
from bookgen.pages.theme.inks import Ink
from bookgen.play.drawing import draw_board
from bookgen.verify.cells import LaidCells, cells_of
from bookgen.verify.pdf import ReadPdf
from bookgen.verify.reading import ReadGrid
from tests.support.figures import STYLES, grid

HOME = STYLES["home"]
LOOKS = {
    **STYLES,
    "colour": replace(HOME, accent=Ink(0.9, 0.4, 0, 0)),
    "hatched": replace(HOME, theme=replace(HOME.theme, shading="hatched")),
}
BOXED = grid(2, 2)
LATIN = replace(BOXED, houses=tuple(house for house in BOXED.houses if not house.outlined))
DOTS = Badge("white-dot", (0, 1)), Badge("black-dot", (1, 5))
GREY = Badge("circle", (3,)), Badge("square", (4,)), Line("thermometer", (15, 14, 10, 9, 13, 12, 8))
WALLS = [
    Enclosure("wall", (0, 1, 4), "12×"),
    Enclosure("wall", (2,), "3"),
    Enclosure("wall", (3, *range(5, 16)), "2880×"),
]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(
    ("board", "marks"), [(BOXED, (*DOTS, *GREY, Badge("bar", (1, 2)), Badge("bar", (3, 7)))), (LATIN, WALLS)]
)
@pytest.mark.parametrize("picked", [(), (3, 14)])
def test_marks_are_read_as_drawn(board, marks, look, picked):
    figure = Figure(board, (None, 2, *[None] * 14), Symbols(), marks=tuple(marks), picked=picked)
    shapes, _ = draw_figure(figure, 20, 20, 90, LOOKS[look])
    page = ReadPdf(render_pdf(Document((Page(400, 400, shapes),), HOME.typeface))).page(1)
    laid = LaidCells(cells_of(board.polygons), page.grids[0])
    read = ReadGrid(page, laid, Symbols(), pencil_marks=False, boxed=board is BOXED)
    assert {mark for mark in read.marks if hasattr(mark, "form")} == set(marks)
    assert (read.strays, list(read.digits)) == ([], [1])


def test_on_a_dark_screen_a_white_dot_stays_white_and_a_black_one_black():
    layers = draw_board(Figure(BOXED, (None,) * 16, Symbols(), marks=DOTS), HOME.typeface).layers
    white, black = (int(part[:6], 16) for part in "".join(layers).split('fill="#')[1:])
    assert (white, black < 0x404040) == (0xFFFFFF, True)
