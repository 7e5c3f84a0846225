"""That the front pages and the cover are this book's, and no other volume's."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from bookgen.model.diagnostics import Message, say
from bookgen.model.symbols import Symbols
from bookgen.model.units import INCH
from bookgen.verify.book.settings import BOOK, ListedBook, book_page
from bookgen.verify.cells import LaidCells, Loops, cells_of
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.geometry import Rect
from bookgen.verify.listed import COVER, ListedPuzzle
from bookgen.verify.page import ReadPage
from bookgen.verify.press import SAME_SIZE, inches
from bookgen.verify.reading import ReadGrid
from bookgen.verify.report import PrintPlace
from bookgen.verify.wording import letters

#: In inches: a page of the thinnest and of the thickest book paper, and what a cover may add.
_THINNEST, _THICKEST, _COVER_THICKNESS = 0.0015, 0.004, 0.08
#: A grid with fewer digits than this is an ornament.
_LEAST_GIVENS = 4

#: By page: its lines of type.
Lines = Mapping[int, Sequence[str]]


def check_front(folder: FinishedFolder, book: ListedBook, lines: Lines, blanks: Sequence[int]) -> None:
    report, first = folder.report, min(each.page("puzzle") or 1 for each in folder.puzzles)
    if not all(number in lines for number in range(1, first)):
        return  # a page that is lost or cannot be read has a fault of its own
    front = [letters("".join(lines[number])) for number in range(1, first)]
    if book.has("title") and not any(letters(book.title or "") in page for page in front):
        report.fault(book_page(1), say("verify.book.no_title", title=book.title))
    if book.has("copyright") and book.isbn and not _has_isbn(book, book.isbn, front):
        report.fault(book_page(None), say("verify.book.isbn", isbn=book.isbn))
    if BOOK in folder.printed:
        return
    # With no record of each page: only a bound book has blank ones, facing the start of a part or at its end.
    filled = [
        number for part, number in (("title", 1), ("copyright", 1 + book.has("title"))) if book.has(part)
    ]
    for number in blanks:
        if number in filled or not book.rules.bound or (number % 2 and number < book.pages - 1):
            report.fault(book_page(number), say("verify.page.blank"))


def _has_isbn(book: ListedBook, number: str, pages: Sequence[str]) -> bool:
    from stdnum import isbn

    forms = (number, isbn.to_isbn13(number)) if isbn.is_valid(number) else (number,)
    return any(letters(book.words("book.isbn", isbn=form)) in page for form in forms for page in pages)


def check_cover_is_own(
    folder: FinishedFolder, book: ListedBook, page: ReadPage, pages: int, lines: Lines
) -> None:
    report, place = folder.report, PrintPlace(COVER, page=page.number)
    spine = book.spine or (book.rules.spine(pages, book.paper) or 0) * INCH
    if spine < pages * _THINNEST * INCH and not book.rules.coil:
        report.fault(place, say("verify.cover.thin", spine=inches(spine), pages=pages))
    elif book.spine and spine > (pages * _THICKEST + _COVER_THICKNESS) * INCH:
        report.warn(place, say("verify.cover.thick", spine=inches(spine), pages=pages))
    if page.bleed is not None and page.height - 2 * page.bleed < book.page[1] - SAME_SIZE:
        report.fault(place, say("verify.press.trim"))
    if any(_is_another_puzzle(page, box, folder.puzzles) for box in page.grids):
        report.fault(place, say("verify.cover.puzzle"))
    if COVER not in folder.printed and book.has("title"):
        report.add(place, _title_page_faults(page, lines.get(1, ())))


def _title_page_faults(cover: ReadPage, lines: Sequence[str]) -> Iterator[Message]:
    """A cover of which there is no record was built with the subtitle, the author and the publisher."""
    words = letters("".join(text.text for text in cover.texts))
    if missing := [line for line in lines if len(line) > 1 and letters(line) not in words]:
        yield say("verify.cover.lacks", line=missing[0])


def _is_another_puzzle(page: ReadPage, box: Rect, puzzles: Sequence[ListedPuzzle]) -> bool:
    """Whether it reads as a puzzle on one of the book's boards, and as none of the book's puzzles."""
    boards: dict[tuple[Loops, Symbols], list[ListedPuzzle]] = defaultdict(list)
    for listed in puzzles:
        # Pictures are known by their own sets, and other symbols by their type alone.
        symbols = listed.symbols if listed.symbols.pictures else Symbols(listed.symbols.type)
        boards[listed.board.polygons, symbols].append(listed)
    is_puzzle = False
    for (polygons, symbols), alike in boards.items():
        read = ReadGrid(page, LaidCells(cells_of(polygons), box), symbols, pencil_marks=False)
        shown = {cell: symbol.label for cell, symbol in read.digits.items()}
        if read.ruled and sum(label in alike[0].digits for label in shown.values()) >= _LEAST_GIVENS:
            if any(_agrees(shown, listed) for listed in alike):
                return False
            is_puzzle = True
    return is_puzzle


def _agrees(shown: Mapping[int, str], listed: ListedPuzzle) -> bool:
    """A cover may show a puzzle partly solved, or partly hidden."""
    puzzle = listed.puzzle
    givens = {cell for cell, digit in enumerate(puzzle.givens) if digit is not None}
    is_true = all(label == listed.symbols.label(puzzle.solution[cell]) for cell, label in shown.items())
    return is_true and (givens <= shown.keys() or givens >= shown.keys())
