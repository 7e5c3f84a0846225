"""The book: everything that can be refused is checked with stand-ins, and only then are puzzles made."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bookgen.config.book import BookConfig
from bookgen.host.files import DISK
from bookgen.model.record import Record, Spot
from bookgen.pages.layout.page import Document, Page
from bookgen.products.book.cover import CoverImage, load_cover_image
from bookgen.products.book.cover.brief import LEAST_DPI, set_cover
from bookgen.products.book.outline import Outline
from bookgen.products.book.pages import BoundBook, check_page_count, set_book
from bookgen.products.book.stock import make_missing, take_stock
from bookgen.products.book.tutorial import topics
from bookgen.products.job import Job, Outcome, spots

BOOK, COVER, PREVIEW, WEB = "book.pdf", "cover.pdf", "preview.png", "play.html"


def build(job: Job[BookConfig]) -> Outcome:
    config = job.config
    stock = take_stock(job)
    job.check_locked(stock.tally)
    book = Outline(config, job.year, stock.chapters)
    image = _cover_image(config)
    least, most = _rehearse(book)
    jacket = set_cover(book, image, len(least.leaves))
    notes = [*stock.notes, *_warnings(book, image)]
    notes += [f"Of these, {len(book.squares)} are the appendix's magic squares."] * bool(book.squares)
    imported = [chapter.source for chapter in stock.chapters if chapter.source]
    if job.options.dry_run:
        notes += [_page_note(job, len(least.leaves), most), *map(str, least.notes)]
        notes += map(str, jacket.notes) if most == len(least.leaves) else ()
        return Outcome(stock.tally, len(least.leaves), notes, imported=imported)

    book = Outline(config, job.year, make_missing(job, stock))
    setting = set_book(book, topics(book))
    pages = setting.binding.pages(setting.leaves)
    records = _placed(book, pages)
    jacket = set_cover(book, image, len(pages))
    notes += [_page_note(job, len(pages), len(pages)), *map(str, (*setting.notes, *jacket.notes))]
    return Outcome(
        stock.tally,
        len(pages),
        notes,
        records,
        stock.retired,
        _settings(book, setting),
        dict(_files(book, pages, records, jacket.page)),
        imported=imported,
    )


def _cover_image(config: BookConfig) -> CoverImage | None:
    if not (config.cover and config.cover.image):
        return None
    return load_cover_image(DISK, config.cover.image, *config.page)


def _rehearse(book: Outline) -> tuple[BoundBook, int]:
    """The shortest that the book can be, and its most pages: only the tutorial depends on the puzzles."""
    config = book.config
    certain, possible = topics(book), topics(book, possible=True)
    least = set_book(book, certain)
    most = len((least if certain == possible else set_book(book, possible)).leaves)
    check_page_count(config, len(least.leaves), most)
    return least, most


def _warnings(book: Outline, image: CoverImage | None) -> Iterator[str]:
    config = book.config
    if image and round(image.dpi) < LEAST_DPI:
        yield f"warning: the cover's image prints at {image.dpi:.0f} dpi; under {LEAST_DPI} it may blur."
    if config.spine and not config.cover:
        yield "warning: spine: has no effect without cover: true."
    if config.par_times and not book.has_standard_board:
        yield "warning: par_times: times are known only for classic 9x9 puzzles, and this book has none."
    if config.answers_per_page and not book.has("answers"):
        yield "warning: answers_per_page has no effect while the answers are turned off."


def _page_note(job: Job[BookConfig], least: int, most: int) -> str:
    if least < most:
        return f"Pages: {least} to {most}; the tutorial grows with the techniques that the puzzles need."
    before = job.earlier.settings.get("pages")
    if before in (None, least):
        return f"Pages: {least}." if before is None else f"Pages: {least}, as before."
    spine = " Check spine: against the printer's template for this count." * bool(job.config.spine)
    return f"Pages: {least}, where there were {before}. An earlier cover no longer fits.{spine}"


def _placed(book: Outline, pages: Sequence[Page]) -> list[Record]:
    found: dict[str, list[Spot]] = defaultdict(list)
    for id, spot in spots(BOOK, pages):
        found[id].append(spot)
    records = (place for chapter in book.chapters for place in chapter.places if isinstance(place, Record))
    return [replace(record, placements=tuple(found[record.puzzle.id])) for record in records]


def _settings(book: Outline, setting: BoundBook) -> dict[str, Any]:
    config, anchors = book.config, setting.binding.anchors(setting.leaves)
    contents = [line for line in setting.contents if book.has("contents")]
    return {
        "page": [round(side, 3) for side in config.page],
        "pages": len(setting.leaves),
        "printer": config.printer,
        "paper": config.paper,
        "spine": config.spine and round(config.spine, 3),
        "large_print": config.large_print,
        "isbn": config.isbn,
        "parts": {part: book.has(part) for part in type(config.parts).model_fields},
        "hints": anchors.get("book.hints"),
        "contents_page": anchors.get("book.contents"),
        "contents": [{"title": line.title, "page": anchors[line.anchor]} for line in contents],
        "section_titles": {str(i): chapter.title for i, chapter in enumerate(book.chapters) if chapter.title},
        "url": config.web and config.web.url,
    }


def _files(
    book: Outline, pages: tuple[Page, ...], records: list[Record], cover: Page | None
) -> Iterator[tuple[str, bytes]]:
    from bookgen.pages.render.pdf import render_pdf

    config = book.config
    document = Document(
        pages,
        config.typeface,
        config.printer_rules.profile,
        config.title,
        config.author or "",
        config.language,
        book.year,
    )
    pdf = render_pdf(document)
    yield BOOK, pdf
    if cover:
        yield COVER, render_pdf(replace(document, pages=(cover,)))
    if config.preview:
        from bookgen.pages.render.preview import contact_sheet

        yield PREVIEW, contact_sheet(pdf)
    if config.web:
        from bookgen.play.page import build_page

        yield WEB, build_page(records, config.title, book.words)
