"""What a copy costs to print at KDP, and what it earns, from the published prices for Amazon.com."""

from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal
from typing import NamedTuple

from bookgen.model.bindings import BookBinding, BookInk
from bookgen.model.printers import Trim

KDP_PRICES_READ = "2026"
#: In dollars: the most that KDP lets a book be sold for.
MOST_PRICE = 250
#: In inches: a page that is wider or higher than this is large.
_REGULAR = (6.12, 9)
#: The author's share of a price, and the price from which it is the higher one.
_LOW_SHARE, _HIGH_SHARE, _HIGH_FROM = Decimal("0.5"), Decimal("0.6"), Decimal("9.99")
_CENT = Decimal("0.01")


class _Rate(NamedTuple):
    """Dollars. A pair is for a regular page and for a large one."""

    fixed: str
    each_page: tuple[str, str]
    #: Up to this many pages, a book costs `flat`.
    thin: int = 0
    flat: tuple[str, str] = ("0", "0")


_RATES: dict[tuple[BookBinding, BookInk], _Rate] = {
    ("paperback", "black"): _Rate("1.00", ("0.012", "0.017"), 110, ("2.30", "2.84")),
    ("paperback", "colour"): _Rate("1.00", ("0.0255", "0.0402")),
    ("paperback", "premium-colour"): _Rate("1.00", ("0.065", "0.08"), 40, ("3.60", "4.20")),
    ("hardcover", "black"): _Rate("5.65", ("0.012", "0.017"), 108, ("6.80", "7.49")),
    ("hardcover", "premium-colour"): _Rate("5.65", ("0.065", "0.08")),
}


def kdp_cost(pages: int, trim: Trim, binding: BookBinding = "paperback", ink: BookInk = "black") -> float:
    large = any(side > most + 0.001 for side, most in zip(trim, _REGULAR, strict=True))
    rate = _RATES[binding, ink]
    by_page = Decimal(rate.fixed) + pages * Decimal(rate.each_page[large])
    return _cents(Decimal(rate.flat[large]) if pages <= rate.thin else by_page)


def kdp_royalty(price: float, cost: float) -> float:
    """Under nought, the price is too low for KDP to accept."""
    share = _HIGH_SHARE if Decimal(str(price)) >= _HIGH_FROM else _LOW_SHARE
    return _cents(share * Decimal(str(price)) - Decimal(str(cost)))


def least_price(cost: float) -> float:
    """The lowest at which the author's share pays for the printing."""
    low, high = (Decimal(str(cost)) / share for share in (_LOW_SHARE, _HIGH_SHARE))
    return _cents(low if low < _HIGH_FROM else max(high, _HIGH_FROM), ROUND_CEILING)


def _cents(dollars: Decimal, rounding: str = ROUND_HALF_UP) -> float:
    return float(dollars.quantize(_CENT, rounding)) + 0.0
