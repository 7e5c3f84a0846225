"""The settings of a book."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from bookgen.config.base import Settings, switchable
from bookgen.config.common import Common
from bookgen.config.cover import Cover
from bookgen.config.editions import EditionNames, VolumeCount
from bookgen.config.own_pages import OwnPages
from bookgen.config.sections import Section, section_list
from bookgen.config.shop import BindingSetting, ExportSetting, InkSetting, Price
from bookgen.config.spacing import Margins, MarginsSetting, PerPage
from bookgen.config.values import (
    Length,
    MagicOrders,
    OneLine,
    PageSize,
    Switch,
    choice,
    integer,
    parse_page,
    parsed,
    scalar,
)
from bookgen.config.web import WebSetting
from bookgen.model import limits
from bookgen.model.bindings import refusals, rules_of
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.printers import PAPERS, PRINTERS, Printer
from bookgen.model.units import INCH


def _parse_isbn(value: object) -> str:
    """The ISBN as written, once its check digit is known to be right."""
    from stdnum import isbn

    text = re.sub("[‐‑–—]", "-", scalar(value, say("config.a.isbn")))
    text = re.sub(r"(?i)^isbn(-1[03])?:? *", "", text).upper()
    # stdnum would also take nine digits, and other scripts' digits, which must not be printed as an ISBN.
    if not re.fullmatch(r"[0-9]{9}[0-9X]|97[89][0-9]{10}", re.sub("[ -]", "", text)):
        raise ValueError(say("config.book.not_isbn", text=text))
    if not isbn.is_valid(text):
        raise ValueError(say("config.book.check_digit", text=text))
    return text


def isbn13(written: str) -> str:
    """The thirteen digits of the barcode."""
    from stdnum import isbn

    return isbn.to_isbn13(isbn.compact(written))


Lesson = Literal["full", "short", "children"]


class MagicSquares(Settings):
    orders: MagicOrders | None = None
    """The sizes of square that the lesson builds."""
    puzzles: Annotated[int, *integer(0, 500)] | None = None
    """How many squares to fill in."""
    lesson: Annotated[Lesson, *choice(say("appendix.what_lesson"), get_args(Lesson))] | None = None
    """The full lesson, a short one, or one for children. Left out, it suits the theme and large print."""


class Parts(Settings):
    """Left out, a part is on or off to suit the book's length."""

    title: Switch | None = None
    copyright: Switch | None = None
    contents: Switch | None = None
    how_to_play: Switch | None = None
    levels: Switch | None = None
    tutorial: Switch | None = None
    openers: Switch | None = None
    curiosities: Switch | None = None
    answers: Switch | None = None
    certificate: Switch | None = None
    running_heads: Switch | None = None
    page_numbers: Switch | None = None


class BookConfig(Common):
    product: Literal["book"] = "book"
    title: OneLine
    """The book's title."""
    subtitle: OneLine | None = None
    volume: Annotated[int, *integer(1, 999)] | None = None
    """The book's number in a series, for the title page and the cover's front and spine."""
    author: OneLine | None = None
    publisher: OneLine | None = None
    isbn: Annotated[str, *parsed(_parse_isbn, "string", "integer")] | None = None
    """Printed on the copyright page, and as the cover's barcode."""
    year: Annotated[int, *integer(1900, 2999)] | None = None
    """The copyright year. Left out, it is that of the first build."""
    puzzles: Annotated[tuple[Section, ...], section_list(Section)]
    """Counts by level, or a list of sections."""
    page: PageSize = parse_page("letter")
    """letter, a4, a5, a trim in inches such as 6x9, or a size such as 170mm x 240mm."""
    printer: Annotated[
        str, *choice(say("config.what.printer"), PRINTERS, ingramspark="ingram", amazon="kdp")
    ] = "home"
    """Whose rules the files must meet."""
    paper: Annotated[str, *choice(say("config.what.paper"), PAPERS, blanco="white", crema="cream")] = "white"
    """It sets the spine's width and the most pages."""
    binding: BindingSetting = "paperback"
    """KDP also makes a hardcover, and Lulu a coil, which lies flat."""
    ink: InkSetting = "black"
    """Of the pages inside. The cover is always in colour."""
    price: Price | None = None
    """In dollars. The royalty at this price is reported with KDP's printing cost."""
    spine: Length | None = None
    """The spine's width, where the printer gives no formula."""
    large_print: Switch = False
    """Set everything at 18 pt or more."""
    puzzles_per_page: PerPage | None = None
    """Left out, it suits the page."""
    answers_per_page: Annotated[int, *integer(1, 48)] | None = None
    """Left out, it suits the page."""
    margins: MarginsSetting = Margins.model_construct()
    """Your own margins: inner, outer, top and bottom, or one length for all."""
    economy: Switch = False
    """The fewest pages and the largest grids that the printer allows."""
    most_pages: Annotated[int, *integer(1, PRINTERS["home"].most_pages["white"])] | None = None
    """The book gets the roomiest layout that fits in so many pages."""
    right_hand_starts: Switch | None = None
    """Start every part on a right-hand page, or leave no blank pages at all. Left out, it suits the book."""
    cut_outs: Switch = False
    """Print tiles to cut out under picture puzzles, and leave the back of each such page blank."""
    hints: Switch = False
    """Add a hint for each puzzle's hardest point."""
    par_times: Switch = False
    """Print a rough solving time by each classic 9x9."""
    parts: Parts = Parts.model_construct()
    """Turns parts of the book on and off."""
    pages: OwnPages = ()
    """Your own pages: text, Markdown, a PDF, or a ready-made page."""
    magic_squares: Annotated[MagicSquares | None, switchable(MagicSquares)] = MagicSquares.model_construct()
    """The appendix; false leaves it out."""
    cover: Annotated[Cover | None, switchable(Cover)] = None
    """Write cover.pdf."""
    web: WebSetting = None
    """Write play.html, with the book's puzzles to solve on a screen."""
    listing: Switch = False
    """Write the front cover as a JPEG, sample spreads, a description and a template of the cover."""
    export: ExportSetting = ()
    """Write each puzzle and each answer as a file of its own: svg, png or both."""
    editions: EditionNames = ()
    """The same puzzles again, each in a folder of its name, with the settings that differ."""
    volumes: VolumeCount | None = None
    """A series: how many volumes, or a list of what differs in each."""

    @property
    def printer_rules(self) -> Printer:
        return rules_of(self.printer, self.binding, self.ink)

    @property
    def lesson(self) -> Lesson:
        """The appendix's."""
        settings = self.magic_squares or MagicSquares.model_construct()
        if settings.lesson or self.theme.readers == "children":
            return settings.lesson or "children"
        return "short" if self.large_print and not settings.orders else "full"

    @property
    def trim(self) -> tuple[float, float]:
        """The page's size in inches."""
        return self.page[0] / INCH, self.page[1] / INCH

    def faults(self) -> Iterator[SettingError]:
        printer, total = self.printer_rules, sum(section.count or 0 for section in self.puzzles)
        if not total and not any(section.source for section in self.puzzles):
            yield SettingError("puzzles", say("config.book.no_puzzles"))
        if total > limits.PUZZLES:
            yield SettingError("puzzles", say("config.book.too_many", count=total, most=limits.PUZZLES))
        if refused := list(refusals(self.printer, self.binding, self.ink, self.paper, self.trim)):
            yield from (SettingError(*each) for each in refused)
            return
        if not printer.prints(self.trim):
            size, least, most = (
                f"{w:.4g} x {h:.4g}" for w, h in (self.trim, printer.smallest, printer.largest)
            )
            message = say("config.book.trim", printer=printer.name, size=size, least=least, most=most)
            yield SettingError("page", message)
        yield from self.margins.faults(printer)
        if self.most_pages and self.most_pages < printer.least_pages:
            yield SettingError(
                "most_pages", say("spacing.under_least", printer=printer.name, least=printer.least_pages)
            )
        if self.cover and self.spine is None and not printer.page_thickness:
            yield SettingError("cover", say("config.book.no_spine", printer=printer.name))
        if self.spine is not None and printer.bound and printer.page_thickness:
            yield SettingError("spine", say("config.book.fixed_spine", printer=printer.name))
