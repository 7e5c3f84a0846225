"""How much goes on a book's page: its margins, and the puzzles to a page."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator

from bookgen.config.base import Settings
from bookgen.config.values import Length, parse_integer, parsed
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.printers import Printer
from bookgen.model.units import INCH

PUZZLES_PER_PAGE = (1, 2, 4, 6)
#: In points: a margin given in millimetres may fall this far short of a limit given in inches.
_ROUNDING = 0.01


def _parse_per_page(value: object) -> int:
    count = parse_integer(value, 0, limits.PUZZLES)
    if count not in PUZZLES_PER_PAGE:
        raise ValueError(say("config.book.per_page", count=count))
    return count


PerPage = Annotated[int, *parsed(_parse_per_page, "integer", enum=list(PUZZLES_PER_PAGE))]


class Margins(Settings):
    """Nothing is printed in them, not even a page number. One that is left out suits the page."""

    inner: Length | None = None
    """On the side of the binding, such as 0.7in."""
    outer: Length | None = None
    """On the side away from the binding."""
    top: Length | None = None
    """Over the running head."""
    bottom: Length | None = None
    """Under the page number."""

    def faults(self, printer: Printer, pages: int | None = None) -> Iterator[SettingError]:
        """A thicker book needs a wider inner margin, so that is checked again once `pages` is known."""
        for side, margin in vars(self).items():
            least = printer.inner_margin(pages or 0) if side == "inner" else printer.outer_margin
            if margin is not None and margin < least * INCH - _ROUNDING:
                book = say("spacing.for_pages", pages=pages) if pages else None
                message = say(
                    "spacing.narrow", margin=margin / INCH, printer=printer.name, least=least, book=book
                )
                yield SettingError(f"margins.{side}", message)


def _all_round(value: object) -> object:
    return dict.fromkeys(Margins.model_fields, value) if isinstance(value, str) else value


MarginsSetting = Annotated[Margins, BeforeValidator(_all_round, json_schema_input_type=Margins | str)]
