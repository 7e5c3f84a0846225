"""Which pages a shop shows, and the open book that they are shown in."""

from bookgen.config.book import BookConfig
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Box, Path, Shape, rectangle, rounded_box
from bookgen.pages.theme.inks import WHITE, Ink, grey, mixed
from bookgen.products.book.outline import Outline
from bookgen.products.book.pages import BoundBook

#: In pixels: a picture's longer side, and the table that shows round the book.
_SIDE, _BORDER = 2000, 90
_TABLE, _SHADOW = Ink(0.04, 0.05, 0.1, 0.07), Ink(0.1, 0.12, 0.2, 0.36)
_STEPS = 24
#: The fold's shade: how dark it gets, and its share of a page's width.
_FOLD, _FOLD_WIDTH = 0.2, 0.07


def sample_pages(book: Outline, bound: BoundBook) -> list[tuple[int, ...]]:
    """Those facing each other: at the first section, one in the middle, the last, and the answers.
    A blank one is left out."""
    anchors, sections = bound.binding.anchors(bound.leaves), book.sections
    chosen = (sections[index].puzzles for index in (0, len(sections) // 2, -1))
    runs = [[anchors[each.anchor("puzzle")] for each in puzzles] for puzzles in chosen]
    if book.has("answers"):
        runs.append([anchors[each.anchor("answer")] for each in book.puzzles])
    lefts = {_left_page(run) for run in runs}
    printed = {number for number, leaf in enumerate(bound.leaves, 1) if leaf.column}
    return [tuple(page for page in (left, left + 1) if page in printed) for left in sorted(lefts)]


def _left_page(pages: list[int]) -> int:
    """Of the first spread that is all within these pages, or else of the one that they start on."""
    whole = (page for page in pages if page % 2 == 0 and page + 1 in pages)
    return next(whole, pages[0] - pages[0] % 2)


def table(config: BookConfig, count: int) -> tuple[Page, list[Box]]:
    """So many blank pages, side by side, with a point for each pixel; and where each lies."""
    scale = (_SIDE - 2 * _BORDER) / max(count * config.page[0], config.page[1])
    width, height = (round(side * scale) for side in config.page)
    book = Box(_BORDER, _BORDER, count * width, height)
    whole = book.inset(-_BORDER)
    shapes: list[Shape] = [rectangle(whole, fill=_TABLE)]
    for step in range(_STEPS):
        reach = 36 * (1 - step / _STEPS)
        shadow = book._replace(y=book.y + 10).inset(6 - reach)
        shapes.append(Path(rounded_box(shadow, reach), fill=mixed(_TABLE, _SHADOW, (step / _STEPS) ** 2)))
    shapes.append(rectangle(book, fill=WHITE))
    if count == 2:
        shapes += _coil(book, scale) if config.printer_rules.coil else _fold(book)
    boxes = [Box(book.x + index * width, book.y, width, height) for index in range(count)]
    return Page(whole.width, whole.height, tuple(shapes)), boxes


def _fold(book: Box) -> list[Shape]:
    shapes: list[Shape] = []
    for step in range(_STEPS):
        width = _FOLD_WIDTH * book.width * (1 - step / _STEPS) ** 2 + 1
        shade = grey(_FOLD * ((step + 1) / _STEPS) ** 2)
        shapes.append(rectangle(book._replace(x=book.centre[0] - width / 2, width=width), fill=shade))
    return shapes


def _coil(book: Box, scale: float) -> list[Shape]:
    """Four turns to the inch. It is pale, so as to be no part of the pages."""
    pitch, middle = 18 * scale, book.centre[0]
    shapes: list[Shape] = [rectangle(book._replace(x=middle - 1.5 * scale, width=3 * scale), fill=grey(0.15))]
    turns = int(book.height / pitch) - 1
    for turn in range(turns):
        y = book.centre[1] + (turn - (turns - 1) / 2) * pitch
        ring = Box(middle - 16 * scale, y - 2.2 * scale, 32 * scale, 4.4 * scale)
        shapes.append(Path(rounded_box(ring, ring.height / 2), fill=grey(0.32)))
    return shapes
