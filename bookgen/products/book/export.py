"""Each puzzle and each answer as a file of its own, to be placed in another program."""

from collections.abc import Iterator
from dataclasses import replace

from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.progress import Progress, steps
from bookgen.model.shop_files import EXPORT_DPI, EXPORT_PDF, export_name
from bookgen.model.units import INCH
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid import draw_figure, extent, least_cell
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.style import Style
from bookgen.products.book.grids import book_figure
from bookgen.products.book.outline import Outline
from bookgen.products.book.pages import style_of

#: In points: a file's width, unless its cells need more, and the white round its figure.
_WIDTH, _MARGIN = 5 * INCH, 3


def check_exportable(book: Outline) -> None:
    if book.config.export and len(book.puzzles) > limits.EXPORTED_PUZZLES:
        raise SettingError(
            "export", say("listing.too_many", count=len(book.puzzles), most=limits.EXPORTED_PUZZLES)
        )


def exported(book: Outline, progress: Progress) -> dict[str, bytes]:
    """PNGs are made from one PDF, which is kept: `verify` can read that, and compares them with it."""
    from bookgen.pages.render.pdf import render_pdf
    from bookgen.pages.render.png import page_pngs
    from bookgen.pages.render.svg import render_svg

    config, files = book.config, dict[str, bytes]()
    pages = dict(_pages(book)) if config.export else {}
    if "svg" in config.export:
        for name in steps(list(pages), "render", progress):
            files[f"{name}.svg"] = render_svg(pages[name], config.typeface)
    if "png" in config.export:
        document = Document(list(pages.values()), config.typeface, "bare")
        files[EXPORT_PDF] = render_pdf(document, progress)
        pngs = page_pngs(files[EXPORT_PDF], EXPORT_DPI)
        files |= {f"{name}.png": next(pngs) for name in steps(list(pages), "render", progress)}
    return files


def _pages(book: Outline) -> Iterator[tuple[str, Page]]:
    style, bare = (
        style_of(book.config),
        replace(book, config=book.config.model_copy(update={"cut_outs": False})),
    )
    for item in (*book.puzzles, *book.squares):
        level = {} if item.appendix else style.level_inks(item.puzzle.level.rank)
        own = replace(style, accent=level.get(style.accent, style.accent))
        for role in ("puzzle", "answer"):
            figure = book_figure(bare, item, role, item.puzzle)
            yield export_name(role, item.number, appendix=item.appendix), _page(figure, own)


def _page(figure: Figure, style: Style) -> Page:
    across, down = extent(figure)
    cell = max((_WIDTH - 2 * _MARGIN) / across, least_cell(figure, style))
    shapes = draw_figure(figure, _MARGIN, _MARGIN, cell, style).shapes
    return Page(across * cell + 2 * _MARGIN, down * cell + 2 * _MARGIN, shapes)
