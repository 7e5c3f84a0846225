"""A book's parts, in their order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bookgen.model.diagnostics import Diagnostic, say, warning
from bookgen.model.errors import SettingError
from bookgen.model.pictures import is_pictures
from bookgen.pages.layout.binding import Binding, Part
from bookgen.pages.layout.blocks import Heading
from bookgen.pages.layout.display import notice, title_page
from bookgen.pages.layout.flow import Block, Frame, height_of, rows_of
from bookgen.pages.layout.lists import ContentsLine
from bookgen.products.book import guide
from bookgen.products.book.appendix import lesson_blocks, task
from bookgen.products.book.certificate import CERTIFICATE, certificate
from bookgen.products.book.grid_pages import GridPages
from bookgen.products.book.hints import hint_blocks
from bookgen.products.book.ladder import LevelLadder
from bookgen.products.book.outline import Outline
from bookgen.products.book.own_pages import own_part, title_of
from bookgen.products.book.square_pages import square_rows
from bookgen.products.book.tutorial import Topic, Tutorial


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
    binding: Binding
    #: The techniques that the tutorial teaches beyond the four methods.
    topics: Sequence[Topic]
    contents: list[ContentsLine] = field(default_factory=list)
    notes: dict[str, Diagnostic] = field(default_factory=dict)

    @cached_property
    def frame(self) -> Frame:
        return self.binding.frame

    @cached_property
    def grid_pages(self) -> GridPages:
        return GridPages(self.book, self.binding, self.notes)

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
            *_or_without("parts: {certificate: false}", self._certificate()),
            *self._own_pages("back"),
        ]
        return [*self._title(), *dedications, *self._contents(), *body]

    @property
    def _recto(self) -> bool:
        return self.book.starts_on_right()

    def _heading(self, title: str, anchor: str) -> Heading:
        self.contents.append(ContentsLine(title, anchor))
        return Heading(title, anchor=anchor)

    def _text_part(self, name: str, blocks: Sequence[Block], *, recto: bool = False) -> Part:
        title = self.book.words(name)
        return Part(rows_of([self._heading(title, name), *blocks], self.frame), title, recto and self._recto)

    def _title(self) -> Iterator[Part]:
        book, config = self.book, self.book.config
        if book.has("title"):
            subtitle = f"{config.subtitle or book.tagline}\n{book.volume}".strip()
            author, publisher = config.author or "", config.publisher or ""
            page = title_page(self.frame, config.title, subtitle, author, publisher)
            self.notes |= page.notes(config.title)
            yield Part(page.rows)
        if book.has("copyright"):
            yield Part(notice(self.frame, guide.copyright_notice(book), at_foot=True))

    def _contents(self) -> Iterator[Part]:
        if self.book.has("contents"):
            title = self.book.words("book.contents")
            rows = rows_of([Heading(title, anchor="book.contents"), *self.contents], self.frame)
            yield Part(rows, title, self._recto)

    def _own_pages(self, where: str, titled: bool | None = None) -> Iterator[Part]:
        config = self.book.config
        for index, page in enumerate(config.pages):
            if page.place == where and titled in (None, bool(title_of(page, config))):
                own = own_part(index, config, self.frame)
                self.contents += filter(None, [own.line])
                self.notes |= own.warnings
                yield replace(own.part, recto=own.part.recto and self._recto)

    def _guide(self) -> Iterator[Part]:
        book = self.book
        parts = [part for part in ("how_to_play", "levels") if book.has(part)]
        headings = {part: self._heading(book.words(f"book.{part}"), f"book.{part}") for part in parts}
        if parts:
            rows = guide.rules_and_levels(book, headings, self.frame)
            yield Part(rows, headings[parts[0]].text, self._recto)

    def _tutorial(self) -> Iterator[Part]:
        book = self.book
        if book.has("tutorial"):
            tutorial = Tutorial(book.words, self.frame)
            has_pictures = any(is_pictures(each.symbols) for each in book.puzzles)
            opening = [book.words("tutorial.pictures"), *book.notation] if has_pictures else book.notation
            yield self._text_part(
                "book.tutorial", tutorial.blocks(opening, self.topics, methods=not book.has_only_runs)
            )
            if tutorial.simplified:
                self.notes["tutorial"] = warning("pages.book.no_pencil_marks", about="page")

    def _puzzles(self) -> Iterator[Part]:
        book = self.book
        self.contents += [ContentsLine(each.title, each.anchor, book.span(each)) for each in book.sections]
        return self.grid_pages.puzzles()

    def _hints(self) -> Iterator[Part]:
        if self.book.config.hints:
            yield self._text_part("book.hints", list(hint_blocks(self.book)), recto=True)

    def _answers(self) -> Iterator[Part]:
        book = self.book
        if not book.has("answers"):
            return
        title = book.words("book.answers")
        heading = self._heading(title, "book.answers").rows(self.frame)
        tab = LevelLadder(book).answers_tab(title)
        yield Part(self.grid_pages.answers(heading, title), title, self._recto, tab=tab)

    def _appendix(self) -> Iterator[Part]:
        book, words = self.book, self.book.words
        if book.config.magic_squares is None:
            return
        reserve = height_of(Heading(words("magic.title")).rows(self.frame))
        yield self._text_part("magic.title", lesson_blocks(book, self.frame, reserve), recto=True)
        if book.squares:
            # On the right, so that the answers are overleaf and not in plain sight.
            part = self._text_part("book.squares", [task(book)])
            rows = [*part.rows, *square_rows(book, self.frame, "puzzle", part.rows)]
            yield replace(part, rows=rows, recto=book.starts_on_right(suits=book.has("answers")))
        if book.squares and book.has("answers"):
            part = self._text_part("book.square_answers", [])
            yield replace(part, rows=[*part.rows, *square_rows(book, self.frame, "answer", part.rows)])

    def _curiosities(self) -> Iterator[Part]:
        if self.book.has("curiosities"):
            yield self._text_part("book.curiosities", guide.curiosities(self.book.words))

    def _certificate(self) -> Iterator[Part]:
        if self.book.has("certificate"):
            self.contents.append(ContentsLine(self.book.words(CERTIFICATE), CERTIFICATE))
            yield Part([certificate(self.book, self.frame)], recto=self._recto)
