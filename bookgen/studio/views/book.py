"""A book: its cover and sections, its spine and what it costs to print."""

from dataclasses import dataclass, replace

from bookgen.figures import is_stand_in
from bookgen.model.costs import KDP_PRICES_READ, kdp_royalty
from bookgen.model.record import Record
from bookgen.model.units import INCH
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Box
from bookgen.products.book import BOOK, COVER, BookLayout
from bookgen.products.book.cover.brief import set_cover, sheet_of
from bookgen.products.book.money import cost_of
from bookgen.studio.views.base import View
from bookgen.studio.words import Json

#: These follow the appendix's lesson, and share its stop in the strip of sections.
_WITHIN_APPENDIX = ("book.squares", "book.square_answers")


@dataclass
class BookView(View):
    layout: BookLayout

    def facts(self, language: str) -> Json:
        layout, config = self.layout, self.layout.book.config
        pages, printer = len(layout.documents[BOOK].pages), config.printer_rules
        anchors = layout.bound.binding.anchors(layout.bound.leaves)
        lines = [line for line in layout.bound.contents if line.anchor not in _WITHIN_APPENDIX]
        jumps = [{"title": line.title, "page": anchors[line.anchor]} for line in lines]
        size = {"width": config.page[0], "height": config.page[1]}
        parts: list[Json] = [{"file": BOOK, "role": "book", "count": pages, "jump": jumps, **size}]
        if COVER in layout.documents:
            cover = layout.documents[COVER].pages[0]
            parts.insert(0, {"file": COVER, "role": "cover", "count": 1, "jump": []})
            parts[0] |= {"width": cover.width, "height": cover.height}
        spine = config.spine / INCH if config.spine else printer.spine(pages, config.paper)
        cost = cost_of(config, pages)
        return {
            "parts": parts,
            "puzzles": len(layout.book.puzzles),
            "pages": pages,
            "most_pages": self._most_pages,
            "spine": spine if printer.bound else None,
            "cost": cost,
            "price": config.price,
            "royalty": kdp_royalty(config.price, cost) if cost and config.price else None,
            "cost_date": KDP_PRICES_READ,
            "first_puzzle": anchors[layout.book.puzzles[0].anchor("puzzle")],
            "first_answer": anchors.get(layout.book.puzzles[0].anchor("answer"), pages + 1),
            "cover_style": config.theme.cover.style,
        }

    def document(self, file: str) -> Document | None:
        """A cover is set with its book, when only a bare board is lent digits. So it may be set again."""
        layout, document = self.layout, super().document(file)
        puzzles = (each.puzzle for each in layout.book.puzzles)
        if document and file == COVER and any(each.rules and is_stand_in(each) for each in puzzles):
            pages = len(layout.documents[BOOK].pages)
            if page := set_cover(layout.book, layout.plan.job.files, pages, self._most_pages).page:
                return replace(document, pages=[page])
        return document

    @property
    def _most_pages(self) -> int:
        ranges = (said.message.values for said in self.layout.notes if said.message.key == "book.page_range")
        return next((each["most"] for each in ranges), len(self.layout.documents[BOOK].pages))

    def framed(self, file: str, page: Page) -> Box | None:
        sheet = sheet_of(self.layout.book.config, len(self.layout.documents[BOOK].pages))
        return sheet.hinged_front if file == COVER else None

    def made(self) -> dict[str, Record]:
        return {
            each.puzzle.id: replace(each, number=number, appendix=section.appendix)
            for section in self.layout.book.planned
            for number, each in zip(section.numbers, section.puzzles, strict=True)
            if isinstance(each, Record)
        }

    def redo(self, record: Record) -> str:
        return record.puzzle.id

    def thumbnails(self) -> list[tuple[str, int]]:
        bound, puzzles = self.layout.bound, self.layout.book.puzzles
        page = bound.binding.anchors(bound.leaves).get(puzzles[0].anchor("puzzle"), 1)
        return [(COVER if COVER in self.layout.documents else BOOK, 1), (BOOK, page)]
