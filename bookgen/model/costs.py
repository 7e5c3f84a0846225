"""What a copy costs to print, from the printer's published prices."""

from bookgen.model.printers import Trim

KDP_PRICES_READ = "2026"
#: In inches: a page that is wider or higher than this is large.
_REGULAR = (6.12, 9)
#: Up to this many pages, the price is flat.
_THIN = 110


def kdp_cost(pages: int, trim: Trim) -> float:
    """Dollars for a paperback in black ink, sold on Amazon.com."""
    large = any(side > most + 0.001 for side, most in zip(trim, _REGULAR, strict=True))
    flat, each = (2.84, 0.017) if large else (2.30, 0.012)
    return flat if pages <= _THIN else round(1 + pages * each, 2)
