"""The book, stage by stage."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from bookgen.config.book import BookConfig
from bookgen.model.diagnostics import Diagnostic, note, say, warning
from bookgen.model.progress import Progress
from bookgen.model.record import Record, Spot
from bookgen.pages.layout.page import Document
from bookgen.products.book.counts import count_warnings
from bookgen.products.book.cover.brief import BookCover, set_cover
from bookgen.products.book.export import check_exportable, exported
from bookgen.products.book.fitting import spaced
from bookgen.products.book.inserted import pdf_warnings
from bookgen.products.book.listing import listing_notes, listing_of
from bookgen.products.book.money import money_notes
from bookgen.products.book.outline import Outline
from bookgen.products.book.own_pages import own_page_numbers
from bookgen.products.book.pages import BoundBook, check_page_count, set_book
from bookgen.products.book.squares import square_notes
from bookgen.products.book.stock import BookStock, make_missing, take_stock
from bookgen.products.book.tutorial import topics
from bookgen.products.job import Job
from bookgen.products.printed import printed_in
from bookgen.products.stages import Layout, Outcome, Plan, drawn, spots

BOOK, COVER, PREVIEW, WEB = "book.pdf", "cover.pdf", "preview.png", "play.html"


def plan_book(job: Job[BookConfig]) -> "BookPlan":
    stock = take_stock(job)
    return BookPlan(job, stock.tally, not stock.tally.made, stock)


@dataclass(frozen=True)
class BookPlan(Plan[BookConfig]):
    stock: BookStock

    @property
    def imported(self) -> list[Path]:
        return [section.source for section in self.stock.sections if section.source]

    def make(self, progress: Progress) -> Self:
        return replace(self, is_made=True, stock=make_missing(self.job, self.stock, progress))

    def lay_out(self, progress: Progress) -> "BookLayout":
        """Only the tutorial's length depends on the puzzles. Until they are made it is at its shortest."""
        job, config = self.job, self.job.config
        book, choices = spaced(Outline(config, job.year, self.stock.sections))
        certain, possible = topics(book), topics(book, possible=True)
        bound = set_book(book, certain)
        progress("lay out", 1, 2)
        least, most = (
            len(bound.leaves),
            len((bound if certain == possible else set_book(book, possible)).leaves),
        )
        check_page_count(config, least, most)
        check_exportable(book)
        cover = set_cover(book, job.files, least, most)
        notes = [
            *self.stock.notes,
            *square_notes(job),
            *_notes(book),
            _page_note(job, least, most),
            *money_notes(config, least, most),
            *choices,
            *bound.notes,
        ]
        notes += pdf_warnings(config, bound.binding.anchors(bound.leaves), most)
        doubts = config.printer_rules.doubts(config.trim, config.paper, most)
        notes += (Diagnostic("warning", doubt, "page") for doubt in doubts)
        notes += (*cover.notes, *listing_notes(config))
        pages = bound.binding.pages(bound.leaves)
        profile, author = config.printer_rules.profile, config.author or ""
        interior = Document(pages, config.typeface, profile, config.title, author, config.language, job.year)
        covers = {COVER: replace(interior, pages=[cover.page])} if cover.page else {}
        interior = replace(interior, rgb=config.printer_rules.rgb)
        return BookLayout(self, {BOOK: interior, **covers}, least, notes, book, bound, cover)


@dataclass(frozen=True)
class BookLayout(Layout):
    plan: BookPlan
    book: Outline
    bound: BoundBook
    cover: BookCover

    def render(self, progress: Progress) -> Outcome:
        from bookgen.pages.render.pdf import render_pdf

        config, documents = self.book.config, drawn(self.documents, progress)
        records = list(_records(self.book, documents[BOOK]))
        files = {name: render_pdf(document, progress) for name, document in documents.items()}
        if config.preview:
            from bookgen.pages.render.preview import contact_sheet

            files[PREVIEW] = contact_sheet(files[BOOK])
        if config.web:
            from bookgen.play.page import build_page

            files[WEB] = build_page(records, config.title, self.book.words, config.theme)
        # Both are always written: a key that is left out keeps what the last build stored.
        shop: dict[str, Any] = {"export": list(config.export), "listing": None}
        files |= exported(self.book, progress)
        if config.listing:
            listing = listing_of(self.book, self.bound, files[BOOK], files.get(COVER))
            files, shop["listing"] = files | listing.files, listing.record
        return Outcome(
            records,
            self.plan.stock.retired,
            _settings(self.book, self.bound) | {"cover": self.cover.record, **shop},
            files,
            printed=printed_in(documents),
        )


def _notes(book: Outline) -> Iterator[Diagnostic]:
    config = book.config
    yield from count_warnings(book)
    if config.spine and not config.cover:
        yield warning("book.spine_unused", about="spine")
    if config.par_times and not book.has_standard_board:
        yield warning("book.par_times_unused", about="par_times")
    if config.answers_per_page and not book.has("answers"):
        yield warning("book.answers_per_page_unused", about="answers_per_page")
    if config.pencil_marks and not book.has_pencil_marks:
        yield warning("handout.pencil_marks_unused", about="pencil_marks")
    if book.has("contents") and not book.has("page_numbers"):
        yield warning("book.contents_unnumbered", about="parts.contents")
    if book.squares:
        yield note("book.squares", count=len(book.squares))


def _page_note(job: Job[BookConfig], least: int, most: int) -> Diagnostic:
    if least < most:
        return note("book.page_range", least=least, most=most)
    before = job.earlier.settings.get("pages")
    if before in (None, least):
        return note("book.pages" if before is None else "book.pages_as_before", pages=least)
    spine = say("book.check_spine") if job.config.spine else None
    return note("book.pages_changed", pages=least, before=before, spine=spine)


def _records(book: Outline, interior: Document) -> Iterator[Record]:
    found: dict[str, list[Spot]] = defaultdict(list)
    for id, spot in spots(BOOK, interior.pages):
        found[id].append(spot)
    for index, section in enumerate(book.planned):
        for place, (number, record) in enumerate(zip(section.numbers, section.puzzles, strict=True)):
            assert isinstance(record, Record)
            yield replace(
                record,
                number=number,
                placements=tuple(found[record.puzzle.id]),
                symbols=section.symbols_of(place),
                section=index,
                appendix=section.appendix,
                retired=None,
            )


def _promises(book: Outline, bound: BoundBook) -> list[dict[str, object]]:
    """Those that are printed, for `verify`. One without a section is on the page of levels."""
    promises = [each.to_json() for each in book.level_promises if book.has("levels")]
    for index, section in enumerate(book.sections):
        if section.level_promise and section.anchor in bound.promised:
            promises.append(section.level_promise.to_json() | {"section": index})
    return promises


def _settings(book: Outline, bound: BoundBook) -> dict[str, Any]:
    config, anchors = book.config, bound.binding.anchors(bound.leaves)
    contents = [line for line in bound.contents if book.has("contents")]
    return {
        "page": [round(side, 3) for side in config.page],
        "pages": len(bound.leaves),
        "printer": config.printer,
        "paper": config.paper,
        "binding": config.binding,
        "ink": config.ink,
        "spine": config.spine and round(config.spine, 3),
        "large_print": config.large_print,
        "isbn": config.isbn,
        "volume": config.volume,
        "parts": {part: book.has(part) for part in type(config.parts).model_fields},
        "hints": anchors.get("book.hints"),
        "own_pages": list(own_page_numbers(config, anchors)),
        "plain_answers": True,
        "any_kind": book.words.any_kind,
        "names_words": bound.names_words,
        "opener_pages": max(
            anchors[each.puzzles[0].anchor("puzzle")] - anchors[each.anchor] for each in book.sections
        ),
        "contents_page": anchors.get("book.contents"),
        "contents": [{"title": line.title, "page": anchors[line.anchor]} for line in contents],
        "section_titles": {str(i): section.title for i, section in enumerate(book.planned) if section.title},
        "promises": _promises(book, bound),
        "url": config.web and config.web.url,
    }
