"""A book's parts, in their order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bookgen.model.diagnostics import Diagnostic, note, say, warning
from bookgen.model.errors import SettingError
from bookgen.model.units import MM
from bookgen.pages.layout.binding import Part
from bookgen.pages.layout.blocks import Heading, Paragraph
from bookgen.pages.layout.display import banner, notice, opener, title_page
from bookgen.pages.layout.flow import Block, Frame, Row, height_of, rows_of
from bookgen.pages.layout.gallery import Fit, Gallery, Specimen
from bookgen.pages.layout.lists import ContentsLine
from bookgen.pages.layout.page import Role
from bookgen.pages.layout.text import paragraphs_of
from bookgen.products.book import guide
from bookgen.products.book.density import Density
from bookgen.products.book.grids import labelled_grids
from bookgen.products.book.hints import hint_blocks
from bookgen.products.book.outline import BookPuzzle, Outline
from bookgen.products.book.sections import APPENDIX_KIND, APPENDIX_ORDERS
from bookgen.products.book.tutorial import Topic, Tutorial
from bookgen.products.magic_lesson import lesson

_CRAMPED = 4.5 * MM


def _or_without(setting: str, parts: Iterator[Part]) -> Iterator[Part]:
    """Where a part is too large for the page, the error also says how to leave it out."""
    try:
        yield from parts
    except SettingError as error:
        if error.setting != "page":
            raise
        raise SettingError("page", say("pages.book.or_set", cause=error, setting=setting)) from error


@dataclass
class Composer:
    """Sets a book in a frame, and notes for the contents what it has set."""

    book: Outline
    frame: Frame
    #: The techniques that the tutorial teaches beyond the four methods.
    topics: Sequence[Topic]
    contents: list[ContentsLine] = field(default_factory=list)
    notes: dict[str, Diagnostic] = field(default_factory=dict)

    def parts(self) -> list[Part]:
        dedications = list(self._own_pages("front", titled=False))
        body = [
            *self._own_pages("front", titled=True),
            *_or_without("parts: {how_to_play: false}", self._guide()),
            *_or_without("parts: {tutorial: false}", self._tutorial()),
            *self._puzzles(),
            *self._hints(),
            *self._answers(),
            *_or_without("magic_squares: false", self._appendix()),
            *_or_without("parts: {curiosities: false}", self._curiosities()),
            *self._own_pages("back"),
        ]
        return [*self._title(), *dedications, *self._contents(), *body]

    @property
    def _recto(self) -> bool:
        """Blank pages suit a bound book. From a home printer they would be waste."""
        return self.book.config.printer_rules.bound

    def _heading(self, title: str, anchor: str) -> Heading:
        self.contents.append(ContentsLine(title, anchor))
        return Heading(title, anchor=anchor)

    def _text_part(self, name: str, blocks: Sequence[Block], *, recto: bool = False) -> Part:
        title = self.book.words(name)
        return Part(rows_of([self._heading(title, name), *blocks], self.frame), title, recto and self._recto)

    def _title(self) -> Iterator[Part]:
        book, config = self.book, self.book.config
        if book.has("title"):
            subtitle = config.subtitle or book.tagline
            author, publisher = config.author or "", config.publisher or ""
            yield Part(title_page(self.frame, config.title, subtitle, author, publisher))
        if book.has("copyright"):
            yield Part(notice(self.frame, guide.copyright_notice(book), at_foot=True))

    def _contents(self) -> Iterator[Part]:
        if self.book.has("contents"):
            title = self.book.words("book.contents")
            rows = rows_of([Heading(title, anchor="book.contents"), *self.contents], self.frame)
            yield Part(rows, title, self._recto)

    def _own_pages(self, where: str, titled: bool | None = None) -> Iterator[Part]:
        for index, page in enumerate(self.book.config.pages):
            if page.where != where or titled not in (None, bool(page.title)):
                continue
            paragraphs = paragraphs_of(page.text)
            if page.title:
                heading = self._heading(page.title, f"page {index}")
                rows = rows_of([heading, *map(Paragraph, paragraphs)], self.frame)
                yield Part(rows, page.title, self._recto)
            else:
                yield Part(notice(self.frame, paragraphs), recto=self._recto)

    def _guide(self) -> Iterator[Part]:
        """How to play and the levels share a page, where they fit on one."""
        book, blocks = self.book, list[Block]()
        titles = []
        for part, content in (("how_to_play", guide.how_to_play), ("levels", guide.levels)):
            if book.has(part):
                titles.append(book.words(f"book.{part}"))
                blocks += [self._heading(titles[-1], f"book.{part}"), *content(book)]
        if blocks:
            yield Part(rows_of(blocks, self.frame), titles[0], self._recto)

    def _tutorial(self) -> Iterator[Part]:
        book = self.book
        if book.has("tutorial"):
            tutorial = Tutorial(book.words, self.frame)
            yield self._text_part("book.tutorial", tutorial.blocks(book.notation, self.topics))
            if tutorial.simplified:
                self.notes["tutorial"] = warning("pages.book.no_pencil_marks", about="page")

    def _puzzles(self) -> Iterator[Part]:
        book, frame = self.book, self.frame
        banded = book.has("openers") and not book.full_openers
        bands = [banner(frame, s.title, s.anchor, s.promise) if banded else [] for s in book.sections]
        reserve = max(map(height_of, bands)) + Gallery(frame, "puzzle").gap if banded else 0
        gallery = Gallery(frame, "puzzle", reserve)
        density = Density(book.config, gallery, [len(section.puzzles) for section in book.sections])
        for section, band in zip(book.sections, bands, strict=True):
            title, anchor, span = section.title, section.anchor, book.span(section)
            self.contents.append(ContentsLine(title, anchor, span))
            rows = self._grids(section.puzzles, density, title)
            if book.full_openers:
                rank = section.level.rank if section.level else None
                page = opener(frame, f"{section.key}.title", title, anchor, rank, section.promise, span)
                yield Part(page, recto=self._recto)
            elif not banded:
                rows[0] = rows[0].marked(anchor, title)
            yield Part([*band, *rows], title, headed=banded)

    def _grids(self, puzzles: Sequence[BookPuzzle], density: Density, title: str) -> list[Row]:
        def choose(model: Specimen) -> Fit:
            fit, asked = density.choose(model), getattr(self.book.config, density.key)
            if asked and fit.count != asked:
                self.notes[title] = note("pages.book.more_room", title=title, asked=asked)
            if density.gallery.role == "puzzle" and fit.cell < _CRAMPED:
                self.notes[f"cramped {title}"] = warning(
                    "pages.book.cramped", about=density.key, title=title, cell=fit.cell / MM
                )
            return fit

        return density.gallery.rows(labelled_grids(self.book, puzzles, density.gallery.role), choose)

    def _hints(self) -> Iterator[Part]:
        if self.book.config.hints:
            yield self._text_part("book.hints", list(hint_blocks(self.book)), recto=True)

    def _answers(self) -> Iterator[Part]:
        book = self.book
        if not book.has("answers"):
            return
        title = book.words("book.answers")
        heading = self._heading(title, "book.answers").rows(self.frame)
        reserve = height_of(heading) + Gallery(self.frame, "answer").gap
        exact = book.config.answers_per_page is not None
        # Over many pages it is better that the first holds a row less than that every grid is smaller.
        reserve = 0 if book.is_long and not exact else reserve
        gallery = Gallery(self.frame, "answer", reserve, close=not exact)
        density = Density(book.config, gallery, [len(book.puzzles)])
        yield Part([*heading, *self._grids(book.puzzles, density, title)], title, self._recto)

    def _appendix(self) -> Iterator[Part]:
        book, words = self.book, self.book.words
        if (settings := book.config.magic_squares) is None:
            return
        yield self._text_part("magic.title", lesson(words, settings.orders or APPENDIX_ORDERS), recto=True)
        if book.squares:
            # On the right, so that the answers are overleaf and not in plain sight.
            rules = Paragraph(words(f"kind.{APPENDIX_KIND}.rules"), keep_with_next=True)
            part = self._text_part("book.squares", [rules], recto=True)
            yield replace(part, rows=[*part.rows, *self._squares("puzzle", part)])
        if book.squares and book.has("answers"):
            part = self._text_part("book.square_answers", [])
            yield replace(part, rows=[*part.rows, *self._squares("answer", part)])

    def _squares(self, role: Role, under: Part) -> list[Row]:
        """All in the same columns, as many as the largest square allows."""
        shown = labelled_grids(self.book, self.book.squares, role)
        size = self.frame.scale.size
        largest = (4.6 if role == "puzzle" else 2.4) * min(size, 12)
        # Squares shrink to stay under their heading, except in large print, where they cannot.
        reserve = 0 if self.frame.scale.style.is_large_print else height_of(under.rows) + 2 * size
        gallery = Gallery(self.frame, role, reserve, largest, close=True)
        return gallery.in_columns(shown, least=20 if role == "puzzle" else 16)

    def _curiosities(self) -> Iterator[Part]:
        if self.book.has("curiosities"):
            yield self._text_part("book.curiosities", guide.curiosities(self.book.words))
