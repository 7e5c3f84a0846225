"""The appendix: its lesson on magic squares, sized to fill its pages, and the task that follows."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from bookgen.locales import Words
from bookgen.model.level import Level
from bookgen.pages.layout.blocks import Paragraph
from bookgen.pages.layout.flow import Block, Frame, Row, rows_of
from bookgen.pages.layout.rows import space
from bookgen.pages.layout.zoom import best_zoom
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
