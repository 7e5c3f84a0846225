"""The exported puzzles and answers, each read back like a page."""

from dataclasses import replace
from functools import partial

from bookgen.model.diagnostics import say
from bookgen.model.shop_files import EXPORT_DPI, EXPORT_PDF, export_name
from bookgen.model.units import INCH
from bookgen.verify.book.settings import ListedBook
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.grids import grid_faults
from bookgen.verify.likeness import are_unlike
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.outlined import read_svg
from bookgen.verify.page import ReadPage
from bookgen.verify.pixels import rasterise, read_png
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.report import PrintPlace

_ROLES = ("puzzle", "answer")


def check_export(folder: FinishedFolder, book: ListedBook) -> None:
    """A PNG has no digits to read, so it is compared with its page of the PDF, which has."""
    count, book = len(folder.puzzles) * len(_ROLES), replace(book, names_words=False)
    if "svg" in book.export:
        list(folder.each(partial(_check_svg, book), range(count)))
    if "png" in book.export:
        with folder.reading(EXPORT_PDF):
            list(folder.check_pages(EXPORT_PDF, count, partial(_check_page, book)))


def _exported(folder: FinishedFolder, index: int) -> tuple[ListedPuzzle, str, str]:
    """The puzzle, its role and its files' name."""
    listed, role = folder.puzzles[index // len(_ROLES)], _ROLES[index % len(_ROLES)]
    return listed, role, export_name(role, listed.number, appendix=listed.record.appendix)


def _check_svg(book: ListedBook, folder: FinishedFolder, index: int) -> None:
    listed, role, name = _exported(folder, index)
    with folder.reading(file := f"{name}.svg"):
        _check_grid(folder, book, listed, role, listed.at(file), read_svg(folder.read(file)))


def _check_page(book: ListedBook, folder: FinishedFolder, place: PrintPlace, page: ReadPage) -> None:
    if page.number <= len(folder.puzzles) * len(_ROLES):
        listed, role, name = _exported(folder, page.number - 1)
        _check_grid(folder, book, listed, role, listed.at(place.file, page.number), page)
        with folder.reading(file := f"{name}.png"):
            _check_png(folder, listed.at(file), folder.pdf(EXPORT_PDF).data, page)


def _check_grid(
    folder: FinishedFolder,
    book: ListedBook,
    listed: ListedPuzzle,
    role: str,
    place: PrintPlace,
    page: ReadPage,
) -> None:
    if len(page.grids) == 1:
        folder.report.add(place, grid_faults(PrintedGrid(listed, role, book, place, page, page.grids[0])))
    else:
        folder.report.fault(place, say("listing.verify.grids", found=len(page.grids)))


def _check_png(folder: FinishedFolder, place: PrintPlace, pdf: bytes, page: ReadPage) -> None:
    width, height, pixels, dpi = read_png(folder.read(place.file), in_colour=True)
    across, down = (side * EXPORT_DPI / INCH for side in (page.width, page.height))
    if max(abs(width - across), abs(height - down)) > 1:
        folder.report.fault(
            place, say("verify.png.size", width=width, height=height, across=across, down=down)
        )
    elif dpi is None or round(dpi) != EXPORT_DPI:
        folder.report.fault(place, say("verify.png.dpi", dpi=EXPORT_DPI))
    elif pixels is None or _differs(pixels, width, height, pdf, page.number):
        folder.report.fault(place, say("listing.verify.unlike", pdf=EXPORT_PDF, page=page.number))


def _differs(pixels: bytes, width: int, height: int, pdf: bytes, number: int) -> bool:
    plates = len(pixels) // (width * height)
    return are_unlike(pixels, rasterise(pdf, width, height, number, plates), width, plates)
