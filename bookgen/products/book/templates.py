"""The ready-made pages that stand alone: a bookplate, the author's other books, a request for a review."""

from bookgen.config.book import BookConfig
from bookgen.config.own_pages import OwnPage
from bookgen.pages.layout.cards import address, card_page, centred, line_to_write_on
from bookgen.pages.layout.flow import Frame, Row, joined
from bookgen.pages.layout.rows import kept, space
from bookgen.pages.layout.text import Pen

#: This many titles are set larger; and a name of this many letters stays on one line.
_FEW, _SHORT_NAME = 8, 16


def _pen(frame: Frame, ratio: float = 1) -> Pen:
    """Large print is large enough."""
    return (
        frame.scale.pen("body") if frame.scale.style.is_large_print else frame.scale.pen("dedication", ratio)
    )


def belongs_to(page: OwnPage, config: BookConfig, frame: Frame) -> list[Row]:
    def lines(frame: Frame) -> list[Row]:
        return [line_to_write_on(frame, 4 * min(frame.scale.size, 15)) for _ in range(2)]

    return card_page(frame, page.title or config.words("own.belongs_to"), lines, 3)


def also_by(page: OwnPage, config: BookConfig, frame: Frame) -> list[Row]:
    def titles(frame: Frame) -> list[Row]:
        pen, size = _pen(frame, 1.15 if len(page.titles) <= _FEW else 1), frame.scale.size
        rows = [joined(centred(title, pen, frame, pen.size)) for title in page.titles]
        return [space(0.6 * size), *rows, *(address(page.url, frame) if page.url else ())]

    key = "own.also_by" if config.author else "own.also_from" if config.publisher else "own.more_books"
    name = config.author or config.publisher or ""
    whole = name.replace(" ", "\xa0") if len(name) <= _SHORT_NAME else name
    return card_page(frame, page.title or config.words(key, name=whole), titles, 4)


def review(page: OwnPage, config: BookConfig, frame: Frame) -> list[Row]:
    """Shops allow a request that is put to every reader alike. So it offers nothing, shows no stars, and does
    not ask only those who liked the book."""

    def request(frame: Frame) -> list[Row]:
        pen, size = _pen(frame), frame.scale.size
        rows = centred(config.words("own.review"), pen, frame, 1.4 * size)
        if page.url:
            rows += kept(centred(config.words("own.scan"), frame.scale.pen("strong"), frame, 1.2 * size))
            rows += address(page.url, frame)
        return rows

    return card_page(frame, page.title or config.words("own.thanks"), request, 5)


CARDS = {"belongs-to": belongs_to, "also-by": also_by, "review": review}
