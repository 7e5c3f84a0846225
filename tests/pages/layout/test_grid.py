from dataclasses import replace
from io import BytesIO
from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdfium2 import PdfDocument

from bookgen.model.marks import Badge, Enclosure, Tray
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid import draw_figure, extent, least_cell
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Group, Path, Scatter, Text
from bookgen.pages.render.png import render_png
from bookgen.pages.theme.inks import BLACK
from tests.support.figures import ANSWERS, FIGURES, PUZZLES, STYLES
from tests.support.pictures import flat, pdf_of

HOME = STYLES["home"]
EDGE = 6


def page_of(figure, cell, style):
    width, height = extent(figure)
    drawn = draw_figure(figure, EDGE, EDGE, cell, style)
    return Page(round(width * cell) + 2 * EDGE, round(height * cell) + 2 * EDGE, drawn.shapes), drawn.box


def ink(page, shapes, zoom):
    """White wherever the shapes print dark."""
    png = render_png(pdf_of(replace(page, shapes=tuple(shapes))), 72 * zoom)
    return Image.open(BytesIO(png)).point(lambda grey: 255 * (grey < 128))


def paths(figure):
    """The figure's paths outside its empty grid, and a function that names the cell at a point."""
    shapes, box = draw_figure(figure, 0, 0, 30, HOME)

    def cell_at(x, y):
        return int((y - box.y) / box.height * 9) * 9 + int((x - box.x) / box.width * 9)

    return [shape for shape in shapes if isinstance(shape, Path)], cell_at


@pytest.mark.parametrize("style", STYLES)
def test_every_figure_keeps_the_styles_limits(style):
    style = STYLES[style]
    for name, figure in FIGURES.items():
        least = least_cell(figure, style)
        for cell in (least, 1.3 * least, 4 * least):
            for shape in flat(draw_figure(figure, 0, 0, cell, style).shapes):
                if isinstance(shape, Path):
                    assert shape.stroke is None or shape.width >= style.least_line, name
                    fill = shape.fill or BLACK
                    assert fill.is_grey or style.colour, name
                    assert not (fill.is_grey and 0 < fill.black < style.least_grey), name
                else:
                    assert shape.size >= style.least_type, name
                    assert shape.ink == BLACK or style.grey_type, name


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize(("style", "zoom"), [("newsprint", 5), ("large", 2)])
def test_at_the_least_cell_ink_is_inside_the_extent_and_type_is_clear(name, style, zoom):
    figure, style = replace(FIGURES[name], struck=()), STYLES[style]
    cell = least_cell(figure, style)
    page, _ = page_of(figure, cell, style)
    layers = [[shape] for shape in page.shapes if isinstance(shape, Scatter | Text)]
    layers.append([shape for shape in page.shapes if isinstance(shape, Path | Group)])
    pictures = [ink(page, layer, zoom) for layer in layers]

    width, height = (side * cell for side in extent(figure))
    for picture in pictures:
        left, top, right, bottom = (pixels / zoom - EDGE for pixels in picture.getbbox())
        assert min(left, top, width - right, height - bottom) >= -1 / zoom
    for one, other in combinations(pictures, 2):
        assert ImageChops.darker(one, other).getbbox() is None


@pytest.mark.parametrize("name", ["classic", "samurai", "domino"])
def test_the_outer_line_spans_the_extent_exactly(name):
    page, box = page_of(PUZZLES[name], 12, STYLES["newsprint"])
    left, top, right, _ = ink(page, page.shapes, 8).getbbox()
    assert (left, top, right) == pytest.approx((8 * EDGE, 8 * EDGE, 8 * (page.width - EDGE)), abs=1)
    assert box.x - EDGE == pytest.approx(page.width - EDGE - box.right)


@pytest.mark.parametrize("name", ["classic", "sixteen", "star", "samurai", "word"])
def test_the_pdf_has_each_digit_in_the_middle_of_its_cell(name):
    figure = ANSWERS[name]
    page, box = page_of(figure, 30, HOME)
    side = box.width / extent(figure)[0]
    with PdfDocument(pdf_of(page)) as pdf:
        text = pdf[0].get_textpage()
        letters = [(text.get_text_range(n, 1), text.get_charbox(n)) for n in range(text.count_chars())]
    seen = [(c, ((x0 + x1) / 2, page.height - (y0 + y1) / 2)) for c, (x0, y0, x1, y1) in letters if c.strip()]
    assert len(seen) == len(figure.found)
    for digit, polygon in zip(figure.found, figure.board.polygons, strict=True):
        x, y = (sum(values) / len(polygon) for values in zip(*polygon, strict=True))
        centre = box.x + x * side, box.y + y * side
        assert [c for c, middle in seen if dist(middle, centre) < 0.05 * side] == [
            figure.symbols.label(digit)
        ]


@pytest.mark.parametrize("style", STYLES)
def test_givens_are_bolder_and_larger_than_found_digits_at_any_size(style):
    figure, style = ANSWERS["classic"], STYLES[style]
    for cell in (least_cell(figure, style), 50):
        given, found = (s for s in draw_figure(figure, 0, 0, cell, style).shapes if isinstance(s, Scatter))
        assert (given.face, found.face) == ("digit bold", "digit regular")
        assert given.size > 1.08 * found.size
        assert len(given.items) == 81 - figure.givens.count(None) == 81 - len(found.items)


def test_each_region_is_one_closed_path_three_times_the_cell_lines():
    [group] = (s for s in draw_figure(PUZZLES["jigsaw"], 0, 0, 30, HOME).shapes if isinstance(s, Group))
    thin, *regions, _boundary = group.shapes
    assert len(regions) == 9
    for region in regions:
        assert [segment[0] for segment in region.segments if segment[0] != "L"] == ["M", "Z"]
        assert region.width == pytest.approx(3 * thin.width)


def test_puzzles_of_one_size_share_their_empty_grid():
    one, other = (draw_figure(PUZZLES[name], 0, 0, 30, HOME).shapes[0] for name in ("classic", "word"))
    assert one.shared
    assert one.shapes is other.shapes


def test_a_sign_opens_to_the_larger_cell():
    signs, cell_at = paths(PUZZLES["greater"])
    seen = [Badge("sign", (cell_at(*sign.segments[0][1:]), cell_at(*sign.segments[1][1:]))) for sign in signs]
    assert seen == list(PUZZLES["greater"].marks)


def test_an_operator_shows_its_symbol_between_its_cells():
    strokes, cell_at = paths(PUZZLES["sums"])
    seen = []
    for path in strokes[1::2]:
        left, right, start, end = (segment[1:] for segment in path.segments)
        seen.append(Badge("plus" if start[0] == end[0] else "equals", (cell_at(*left), cell_at(*right))))
    assert seen == list(PUZZLES["sums"].marks)


def test_a_cage_runs_inside_its_cells_with_its_sum_in_the_first():
    figure = PUZZLES["killer"]
    outlines, cell_at = paths(figure)
    sums = next(shape for shape in draw_figure(figure, 0, 0, 30, HOME).shapes if isinstance(shape, Scatter))
    for cage, path, (x, y, text) in zip(figure.marks, outlines, sums.items, strict=True):
        assert path.dash
        assert {cell_at(*segment[1:]) for segment in path.segments} <= set(cage.cells)
        assert (cell_at(x, y), text) == (cage.cells[0], cage.label)


def test_a_cage_around_another_cell_has_an_inner_outline_too():
    [path], _ = paths(
        replace(PUZZLES["classic"], marks=(Enclosure("cage", (0, 1, 2, 9, 11, 18, 19, 20), "40"),))
    )
    assert [segment[0] for segment in path.segments].count("M") == 2


def test_tiles_cover_their_cells_and_the_tray_lists_its_dominoes():
    figure = PUZZLES["domino"]
    *tiles, tray = figure.marks
    outlines, cell_at = paths(figure)
    covered = [{cell_at(*segment[-2:]) for segment in path.segments[:-1]} for path in outlines[: len(tiles)]]
    assert [Enclosure("tile", tuple(sorted(cells))) for cells in covered] == tiles
    digits = [int(text) for _, _, text in draw_figure(figure, 0, 0, 30, HOME).shapes[-1].items]
    assert Tray(tuple(zip(digits[::2], digits[1::2], strict=True))) == tray


def test_the_legend_does_not_give_the_word_away_and_only_puzzles_have_one():
    legend = draw_figure(PUZZLES["word"], 0, 0, 30, HOME).shapes[-1]
    assert "".join(text for _, _, text in sorted(legend.items)) == "AKLMNORWY"
    assert extent(PUZZLES["classic"]) == extent(ANSWERS["word"]) == (9, 9)
    formulas = Figure(PUZZLES["magic"].board, (1,) * 9, Symbols(labels=("c + a", "c", "c − a")))
    assert extent(formulas) == (3, 3)


@pytest.mark.parametrize("name", ["shapes", "colours"])
@pytest.mark.parametrize("colour", [True, False])
def test_symbols_differ_in_a_black_and_white_copy(name, colour):
    figure = replace(ANSWERS[name], givens=(*range(1, 10), *[None] * 72))
    page, box = page_of(figure, 20, replace(HOME, colour=colour))
    png = render_png(pdf_of(page), 288)
    copy = Image.open(BytesIO(png)).point(lambda grey: 255 * (grey < 90))
    corners = [(round(4 * (box.x + n * box.width / 9)) + 8, round(4 * box.y) + 8) for n in range(9)]
    symbols = [copy.crop((x, y, x + 64, y + 64)) for x, y in corners]
    for one, other in combinations(symbols, 2):
        # Eroded, so that a shift of one pixel does not count as a difference.
        assert ImageChops.difference(one, other).filter(ImageFilter.MinFilter(3)).getbbox()
