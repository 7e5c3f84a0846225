"""The exported puzzles and answers, each read back like a page."""

from dataclasses import replace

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
from bookgen.verify.pdf import ReadPdf
from bookgen.verify.pixels import rasterise, read_png
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.report import PrintPlace


def check_export(folder: FinishedFolder, book: ListedBook) -> None:
    """A PNG has no digits to read, so it is compared with its page of the PDF, which has."""
    wanted = [(listed, role) for listed in folder.puzzles for role in ("puzzle", "answer")]
    names = [export_name(role, each.number, appendix=each.record.appendix) for each, role in wanted]
    book = replace(book, names_words=False)
    for name, (listed, role) in zip(names, wanted, strict=True) if "svg" in book.export else ():
        with folder.reading(file := f"{name}.svg"):
            _check_grid(folder, book, listed, role, listed.at(file), read_svg(folder.read(file)))
    if "png" not in book.export:
        return
    with folder.reading(EXPORT_PDF):
        pdf = ReadPdf(data := folder.read(EXPORT_PDF))
        for place, page in folder.pages(EXPORT_PDF, pdf, len(wanted)):
            if page.number <= len(wanted):
                (listed, role), file = wanted[page.number - 1], f"{names[page.number - 1]}.png"
                _check_grid(folder, book, listed, role, listed.at(place.file, page.number), page)
                with folder.reading(file):
                    _check_png(folder, listed.at(file), data, page)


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
