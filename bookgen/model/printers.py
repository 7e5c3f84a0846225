"""Each printer's rules, as data. Lengths are in inches, type sizes and line weights in points.

The figures come from the printers' published guides, some of them second-hand. See docs/publishers.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from bookgen.model.diagnostics import Message, say

Trim = tuple[float, float]
PAPERS = ("white", "cream")
#: How far two sizes may differ and still be one trim: A4 is listed as 8.27 x 11.69.
_SAME_TRIM = 0.011


@dataclass(frozen=True, kw_only=True)
class Printer:
    name: str | Message
    #: How the PDF is written; see `layout.page.Profile`.
    profile: Literal["screen", "bare", "x1a"]
    #: A bound book has an even count of pages, and its parts start on the right.
    bound: bool = True
    smallest: Trim
    largest: Trim
    least_pages: int
    #: By paper. `most_pages_by_trim` lowers it for some sizes.
    most_pages: Mapping[str, int]
    most_pages_by_trim: Mapping[Trim, Mapping[str, int]] = field(default_factory=dict)
    #: The least inner margin for a book of up to so many pages.
    inner_margins: tuple[tuple[int, float], ...]
    outer_margin: float
    least_type: float = 6
    least_line: float = 0.25
    least_grey: float = 0.1
    last_page_blank: bool = False
    most_blanks_in_a_row: int = 2
    #: The spine is pages x thickness + extra. A printer with no thickness publishes no formula.
    page_thickness: Mapping[str, float] = field(default_factory=dict)
    spine_extra: float = 0
    spine_text_from: int = 80
    spine_clearance: float = 0.0625
    barcode: Trim = (2, 1.2)

    def page_limit(self, trim: Trim, paper: str) -> int:
        for listed, limits in self.most_pages_by_trim.items():
            if all(abs(a - b) < _SAME_TRIM for a, b in zip(listed, trim, strict=True)):
                return limits[paper]
        return self.most_pages[paper]

    def prints(self, trim: Trim) -> bool:
        sides = zip(self.smallest, trim, self.largest, strict=True)
        return all(least - _SAME_TRIM < side < most + _SAME_TRIM for least, side, most in sides)

    def inner_margin(self, pages: int) -> float:
        return next(
            (margin for most, margin in self.inner_margins if pages <= most), self.inner_margins[-1][1]
        )

    def spine(self, pages: int, paper: str) -> float | None:
        return pages * self.page_thickness[paper] + self.spine_extra if self.page_thickness else None


def _by_paper(white: int, cream: int) -> dict[str, int]:
    return {"white": white, "cream": cream}


PRINTERS = {
    "home": Printer(
        name=say("config.book.home_printer"),
        profile="screen",
        bound=False,
        smallest=(3, 3),
        largest=(20, 20),
        least_pages=1,
        most_pages=_by_paper(20_000, 20_000),
        inner_margins=((20_000, 0.375),),
        outer_margin=0.25,
        # Ordinary 80 g/m² office paper is about 0.1 mm a sheet.
        page_thickness={"white": 0.002, "cream": 0.002},
    ),
    "kdp": Printer(
        name="KDP",
        profile="bare",
        smallest=(4, 6),
        largest=(8.5, 11.69),
        least_pages=24,
        most_pages=_by_paper(828, 776),
        most_pages_by_trim={
            (8.25, 6): _by_paper(800, 750),
            (8.25, 8.25): _by_paper(800, 750),
            (8.5, 8.5): _by_paper(590, 550),
            (8.5, 11): _by_paper(590, 550),
            (8.27, 11.69): _by_paper(780, 730),
        },
        inner_margins=((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
        outer_margin=0.25,
        least_type=7,
        least_line=0.75,
        page_thickness={"white": 0.002252, "cream": 0.0025},
    ),
    # IngramSpark's and Lulu's ranges of size are bookgen's own outer bounds: each sells a list of trims.
    "ingram": Printer(
        name="IngramSpark",
        profile="x1a",
        smallest=(4, 6),
        largest=(8.5, 11.69),
        least_pages=18,
        most_pages=_by_paper(1200, 1050),
        inner_margins=((1200, 0.5),),
        outer_margin=0.5,
        last_page_blank=True,
        spine_text_from=48,
        barcode=(1.75, 1),
    ),
    "lulu": Printer(
        name="Lulu",
        profile="bare",
        smallest=(4.25, 6.875),
        largest=(11.69, 11.69),
        least_pages=32,
        most_pages=_by_paper(800, 800),
        inner_margins=((60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (800, 1.25)),
        outer_margin=0.5,
        page_thickness={"white": 1 / 444, "cream": 1 / 444},
        spine_extra=0.06,
        spine_text_from=81,
    ),
}

#: The least type size of a large-print edition, after the American Printing House for the Blind.
LARGE_PRINT = 18.0
