"""The settings of a book."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator

from bookgen.config.base import Settings, switchable
from bookgen.config.common import Common
from bookgen.config.sections import Section, section_list
from bookgen.config.values import (
    FilePath,
    Length,
    OneLine,
    PageSize,
    Prose,
    Switch,
    choice,
    integer,
    listed,
    parse_integer,
    parse_page,
    parsed,
    scalar,
)
from bookgen.config.web import WebSetting
from bookgen.model import limits
from bookgen.model.errors import SettingError
from bookgen.model.printers import PAPERS, PRINTERS, Printer
from bookgen.model.units import INCH

PUZZLES_PER_PAGE = (1, 2, 4, 6)


def _parse_isbn(value: object) -> str:
    """The ISBN as written, once its check digit is known to be right."""
    text = re.sub(r"(?i)^isbn(-1[03])?:? *", "", re.sub("[‐‑–—]", "-", scalar(value, "an ISBN"))).upper()
    digits = re.sub("[ -]", "", text)
    if re.fullmatch(r"[0-9]{9}[0-9X]", digits):
        right = sum((10 - place) * "0123456789X".index(digit) for place, digit in enumerate(digits)) % 11 == 0
    elif re.fullmatch(r"97[89][0-9]{10}", digits):
        right = isbn13(digits) == digits
    else:
        raise ValueError(
            f'"{text[:60]}" is not an ISBN, which has 10 digits, or 13 that start with 978 or 979.'
        )
    if not right:
        raise ValueError(
            f"the last digit of ISBN {text} does not match the others. Check it for a typing slip."
        )
    return text


def isbn13(isbn: str) -> str:
    """The thirteen digits of the barcode."""
    digits = re.sub("[ -]", "", isbn)
    body = digits[:12] if len(digits) == 13 else "978" + digits[:9]
    return body + str(-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(body)) % 10)


def _parse_colour(value: object) -> tuple[int, ...]:
    from PIL import ImageColor

    text = scalar(value, "a colour")
    try:
        return ImageColor.getrgb(
            f"#{text}" if re.fullmatch("[0-9a-fA-F]{6}", text) else text.replace(" ", "")
        )[:3]
    except ValueError:
        raise ValueError(f'unknown colour "{text[:60]}". Write it like "#1f4e79" or navy.') from None


def _parse_per_page(value: object) -> int:
    count = parse_integer(value, 0, limits.PUZZLES)
    if count not in PUZZLES_PER_PAGE:
        raise ValueError(f"a page cannot have {count} puzzles. Use 1, 2, 4 or 6.")
    return count


class Cover(Settings):
    colour: Annotated[tuple[int, int, int], *parsed(_parse_colour, "string")] | None = None
    """The cover's colour, such as "#1f4e79" or navy."""
    image: FilePath | None = None
    """Your own picture for the front."""
    blurb: Prose | None = None
    """The text on the back."""


class MagicSquares(Settings):
    orders: (
        Annotated[
            tuple[Annotated[int, *integer(3, limits.MAGIC_ORDER)], ...],
            BeforeValidator(lambda value: re.split(r"[, ]+", value) if isinstance(value, str) else value),
        ]
        | None
    ) = None
    """The sizes of square that the lesson builds."""
    puzzles: Annotated[int, *integer(0, 500)] | None = None
    """How many squares to fill in."""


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
    running_heads: Switch | None = None
    page_numbers: Switch | None = None


class OwnPage(Settings):
    title: OneLine | None = None
    """Its heading. Without one it is set like a dedication."""
    text: Prose
    """Each line is a paragraph, but long lines that were only wrapped are joined."""
    where: Annotated[str, *choice("place", ("front", "back"))] = "front"
    """Before the puzzles, or after the answers."""


class BookConfig(Common):
    product: Literal["book"] = "book"
    title: OneLine
    """The book's title."""
    subtitle: OneLine | None = None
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
    printer: Annotated[str, *choice("printer", PRINTERS, ingramspark="ingram", amazon="kdp")] = "home"
    """Whose rules the files must meet."""
    paper: Annotated[str, *choice("paper", PAPERS, blanco="white", crema="cream")] = "white"
    """It sets the spine's width and the most pages."""
    spine: Length | None = None
    """The spine's width, where the printer gives no formula."""
    large_print: Switch = False
    """Set everything at 18 pt or more."""
    puzzles_per_page: (
        Annotated[int, *parsed(_parse_per_page, "integer", enum=list(PUZZLES_PER_PAGE))] | None
    ) = None
    """Left out, it suits the page."""
    answers_per_page: Annotated[int, *integer(1, 48)] | None = None
    """Left out, it suits the page."""
    hints: Switch = False
    """Add a hint for each puzzle's hardest point."""
    par_times: Switch = False
    """Print a rough solving time by each classic 9x9."""
    parts: Parts = Parts.model_construct()
    """Turns parts of the book on and off."""
    pages: Annotated[tuple[OwnPage, ...], BeforeValidator(listed)] = ()
    """Your own pages of text."""
    magic_squares: Annotated[MagicSquares | None, switchable(MagicSquares)] = MagicSquares.model_construct()
    """The appendix; false leaves it out."""
    cover: Annotated[Cover | None, switchable(Cover)] = None
    """Write cover.pdf."""
    web: WebSetting = None
    """Write play.html, with the book's puzzles to solve on a screen."""

    @property
    def printer_rules(self) -> Printer:
        return PRINTERS[self.printer]

    @property
    def trim(self) -> tuple[float, float]:
        """The page's size in inches."""
        return self.page[0] / INCH, self.page[1] / INCH

    def faults(self) -> list[SettingError]:
        printer, total = self.printer_rules, sum(section.count or 0 for section in self.puzzles)
        checks = (
            (
                not total and not any(section.source for section in self.puzzles),
                "puzzles",
                "the book has no puzzles. Ask for some, like {easy: 20, hard: 10}.",
            ),
            (
                total > limits.PUZZLES,
                "puzzles",
                f"{total:,} puzzles are over the limit of {limits.PUZZLES:,} for one build. Make two books.",
            ),
            (
                not printer.prints(self.trim),
                "page",
                "{} does not print {:.4g} x {:.4g} in. Use a page from {:g} x {:g} to {:g} x {:g} in.".format(
                    printer.name, *self.trim, *printer.smallest, *printer.largest
                ),
            ),
            (
                self.cover and self.spine is None and not printer.page_thickness,
                "cover",
                f"{printer.name} has no formula for the spine. Build once with cover: false, ask for their "
                'cover template for that page count, and copy its width here, like "spine: 0.43in".',
            ),
            (
                self.spine is not None and printer.bound and printer.page_thickness,
                "spine",
                f'{printer.name} fixes the spine by the page count and the paper. Remove "spine".',
            ),
        )
        return [SettingError(key, message) for failed, key, message in checks if failed]
