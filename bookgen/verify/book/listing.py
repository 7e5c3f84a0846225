"""The files for a shop's page against the book: its description, its pictures and the cover's template."""

from collections import Counter
from collections.abc import Iterator
from math import dist

from bookgen.model.diagnostics import Message, say
from bookgen.model.shop_files import BULLET, DESCRIPTION, FRONT, TEMPLATE
from bookgen.model.units import INCH, MM
from bookgen.puzzles.kinds import kind_named
from bookgen.verify.book.cover import wrap_of
from bookgen.verify.book.settings import BOOK, ListedBook, ShownPage
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.likeness import are_unlike, cropped
from bookgen.verify.listed import COVER
from bookgen.verify.page import ReadPage
from bookgen.verify.pixels import rasterise, read_jpeg, read_png
from bookgen.verify.press import SAME_SIZE, inches
from bookgen.verify.report import PrintPlace, damage_as

#: In pixels. Nothing that bookgen draws in a picture is larger.
_LARGEST = 12_000


def check_listing(folder: FinishedFolder, book: ListedBook, pages: int) -> None:
    """`pages` is the count in the book's own file."""
    if book.listing is None:
        return
    with folder.reading(DESCRIPTION), damage_as(lambda _: say("listing.verify.unreadable")):
        text = folder.read(DESCRIPTION).decode()
        folder.report.add(PrintPlace(DESCRIPTION), _description_faults(folder, book, pages, text))
    for name, shown in book.listing.items():
        with folder.reading(name):
            folder.report.add(PrintPlace(name), _picture_faults(folder, name, shown))
    if TEMPLATE in folder.manifest.files:
        with folder.reading(TEMPLATE):
            for place, page in folder.pages(TEMPLATE, 1):
                folder.report.add(place, _template_faults(book, page, pages))


def _description_faults(folder: FinishedFolder, book: ListedBook, pages: int, text: str) -> Iterator[Message]:
    """Its last paragraph has the facts. The blurb is the user's."""
    if not text.startswith(f"{book.title}\n"):
        yield say("verify.cover.title", title=book.title)
    lines = text.rstrip().rpartition("\n\n")[2].splitlines()
    said = [line.removeprefix(BULLET) for line in lines if line != book.words("listing.inside")]
    needed, allowed = _facts(folder, book, pages)
    yield from (say("listing.verify.untrue", line=line) for line in said if line not in (*needed, *allowed))
    yield from (say("listing.verify.unsaid", line=line) for line in needed if line and line not in said)


def _facts(folder: FinishedFolder, book: ListedBook, pages: int) -> tuple[list[str], list[str]]:
    """Those that must be said, and those that may be."""
    words, puzzles = book.words, [each.puzzle for each in folder.puzzles if not each.record.appendix]
    width, height = book.page
    size = {
        "width": words.decimal(round(width / INCH, 2), "g"),
        "height": words.decimal(round(height / INCH, 2), "g"),
    }
    needed = [
        words.plural("listing.puzzles", len(puzzles)),
        words.plural("listing.pages", pages, **size, across=round(width / MM), down=round(height / MM)),
    ]
    for level, count in Counter(puzzle.level for puzzle in puzzles).items():
        needed.append(words.plural("listing.share", count, name=words(f"level.{level}")))
    allowed = [words.plural("listing.squares", len(folder.puzzles) - len(puzzles))]
    for (kind, side), count in Counter((puzzle.kind, puzzle.size) for puzzle in puzzles).items():
        name = words(f"kind.{kind}.name")
        names = [words("board_name", name=name, size=side), *[name] * (side == kind_named(kind).default_size)]
        allowed += (words.plural("listing.share", count, name=each) for each in names)
    features = {
        "book.large_print": book.large_print,
        "cover.with_hints": book.hints,
        "cover.answers": book.has("answers"),
        "listing.colour": book.ink != "black",
        "listing.hardcover": book.binding == "hardcover",
        "listing.coil": book.binding == "coil",
    }
    return needed, [*allowed, *(words(key) for key, is_true in features.items() if is_true)]


def _picture_faults(folder: FinishedFolder, name: str, shown: tuple[ShownPage, ...]) -> Iterator[Message]:
    """Wherever it overlaps each page that it shows, it is compared with that page of the PDF."""
    data, pdf = folder.read(name), COVER if name == FRONT else BOOK
    width, height, pixels, _ = read_jpeg(data) if name == FRONT else read_png(data, in_colour=True)
    if not shown:
        raise folder.damaged(say("verify.manifest.file_name", name=name))
    for each in shown:
        x, y, across, down = each.box
        left, top, right, bottom = max(x, 0), max(y, 0), min(x + across, width), min(y + down, height)
        if (
            pixels
            and len(pixels) == 3 * width * height
            and left < right
            and top < bottom
            and max(across, down) <= _LARGEST
        ):
            at = x - left, y - top, across, down
            there = rasterise(folder.read(pdf), right - left, bottom - top, each.page, plates=3, at=at)
            if not are_unlike(cropped(pixels, width, left, top, right, bottom), there, right - left, 3):
                continue
        yield say("listing.verify.unlike", pdf=pdf, page=each.page)


def _template_faults(book: ListedBook, page: ReadPage, pages: int) -> Iterator[Message]:
    back, size = wrap_of(book, pages)
    folds = [path.box.left for path in page.paths if path.dashed and not path.box.width]
    wanted = back.right, size[0] - back.right
    if dist((page.width, page.height), size) > SAME_SIZE:
        yield say("verify.press.size", size=inches(page.width, page.height), wanted=inches(*size))
    elif not folds or dist((min(folds), max(folds)), wanted) > SAME_SIZE:
        yield say("listing.verify.folds", left=inches(wanted[0]), right=inches(wanted[1]))
