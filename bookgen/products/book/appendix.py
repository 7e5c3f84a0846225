"""The appendix: a lesson on magic squares, squares to complete, and their answers. Each fills its pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil

from bookgen.locales import Words
from bookgen.model.level import Level
from bookgen.pages.layout.blocks import Paragraph
from bookgen.pages.layout.flow import Block, Frame, Row, height_of, rows_of
from bookgen.pages.layout.gallery import Fit, Gallery, LabelledGrid, Specimen
from bookgen.pages.layout.page import Role
from bookgen.pages.layout.rows import space
from bookgen.pages.layout.zoom import best_zoom
from bookgen.products.book.grids import labelled_grids
from bookgen.products.book.outline import Outline
from bookgen.products.book.squares import APPENDIX_KIND, APPENDIX_ORDERS
from bookgen.products.magic_for_children import childrens_lesson
from bookgen.products.magic_lesson import lesson, short_lesson

_LESSONS: Mapping[str, Callable[[Words, Sequence[int], float], list[Block]]] = {
    "full": lesson,
    "short": short_lesson,
    "children": childrens_lesson,
}
#: The sizes of diagram that are tried, the usual one first.
_ZOOMS = (1.0, 1.15, 1.3, 1.5, 1.75, 0.88, 0.76)
#: By role: the most squares on a page, the least cell in points, and the largest in text sizes.
_PACKING = {"puzzle": (6, 20, 7.0), "answer": (12, 16, 3.3)}
_FOR_CHILDREN = 4
#: The text size that labels follow, at most: larger ones would take a second line.
_LARGEST_LABEL = 12


def lesson_blocks(book: Outline, frame: Frame, reserve: float) -> list[Block]:
    """`reserve` is the height of the heading over it."""
    form, settings = book.config.lesson, book.config.magic_squares
    assert settings
    orders = tuple(settings.orders or (APPENDIX_ORDERS if form == "full" else ()))
    return _LESSONS[form](book.words, orders, _best_zoom(form, book.words, orders, frame, reserve))


@lru_cache(maxsize=32)
def _best_zoom(form: str, words: Words, orders: tuple[int, ...], frame: Frame, reserve: float) -> float:
    def rows_at(zoom: float) -> list[Row]:
        return [space(reserve), *rows_of(_LESSONS[form](words, orders, zoom), frame)]

    return best_zoom(rows_at, _ZOOMS, frame.height)


def task(book: Outline) -> Paragraph:
    """What to do with the squares. A child has just been shown, and gets one line if every sum is given."""
    is_shown = book.config.lesson == "children" and all(
        each.model.level is Level.EASY for each in book.squares
    )
    usual = f"kind.{APPENDIX_KIND}.rules"
    text = book.words.instead_of(usual, "magic.children.task" if is_shown else usual)
    return Paragraph(text, keep_with_next=True)


def square_rows(book: Outline, frame: Frame, role: Role, above: Sequence[Row]) -> list[Row]:
    """All of one width, shared evenly among as few pages as leave them legible."""
    frame = replace(frame, scale=frame.scale.style.scale(min(frame.scale.size, _LARGEST_LABEL)))
    grids = labelled_grids(book, book.squares, role, frame.scale)
    most, least, largest = _PACKING[role]
    if role == "puzzle" and book.config.lesson == "children":
        most = _FOR_CHILDREN
    gallery = Gallery(
        frame, role, height_of(above) + 2 * frame.scale.size, largest * min(frame.scale.size, 12)
    )
    counts = dict.fromkeys(ceil(len(grids) / ceil(len(grids) / count)) for count in range(most, 1, -1))
    for count in counts:
        if fits := _alike(gallery, grids, count, least):
            return gallery.rows(grids, lambda model: fits[id(model)])
    return replace(gallery, reserve=0, close=True).in_columns(grids, least)


def _alike(
    gallery: Gallery, grids: Sequence[LabelledGrid], count: int, least: float
) -> dict[int, Fit] | None:
    """For each model, by its id: `count` on a page, in the same columns and as wide as the narrowest."""
    models: dict[int, Specimen] = {id(grid.model): grid.model for grid in grids}
    widest = {key: gallery.fit(model, count, least) for key, model in models.items()}
    width = min(fit.cell * models[key].extent[0] if fit else 0 for key, fit in widest.items())
    fits = {}
    for key, model in models.items() if width else ():
        fit = replace(gallery, largest_cell=width / model.extent[0]).fit(model, count)
        fits[key] = fit or widest[key]
    found = {key: fit for key, fit in fits.items() if fit}
    return found if len({fit.across for fit in found.values()}) == 1 else None
