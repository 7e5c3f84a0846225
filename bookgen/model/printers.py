"""Each printer's rules, as data. Lengths are in inches, type sizes and line weights in points.

The figures come from the printers' published guides, some of them second-hand. See docs/publishers.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import dist, inf
from typing import Literal

from bookgen.model.diagnostics import Message, say

Trim = tuple[float, float]
PAPERS = ("white", "cream")
#: How far two sizes may differ and still be one trim: A4 is listed as 8.27 x 11.69.
_SAME_TRIM = 0.011
_A4 = (8.27, 11.69)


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
    #: The sizes that it lists, as far as they matter here. `custom` says whether it takes others too.
    trims: tuple[Trim, ...] = ()
    custom: bool = True
    #: By paper, the largest size that it takes besides those, where that is under `largest`.
    largest_custom: Mapping[str, Trim] = field(default_factory=dict)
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
    #: How far text stays from each fold of a spine that is narrower than so much.
    spine_clearances: tuple[tuple[float, float], ...] = ((inf, 0.0625),)
    barcode: Trim = (2, 1.2)
    #: From the barcode's space to the hinge, and to the foot.
    barcode_margins: Trim = (0.25, 0.25)
    #: How far a cover's ink runs on beyond its edges: to be cut off, or to be wrapped round a board.
    cover_bleed: float = 0.125
    #: How much wider and higher than a page a board is.
    overhang: Trim = (0, 0)
    #: The strip on each side of the spine that is creased, or punched for a coil.
    hinge: float = 0
    coil: bool = False
    #: Whether the interior is printed in colour, and whether that is wanted in sRGB and not as inks.
    colour: bool = False
    rgb: bool = False

    def lists(self, trim: Trim) -> bool:
        return any(_is_same(each, trim) for each in self.trims)

    def page_limit(self, trim: Trim, paper: str) -> int:
        for listed, limits in self.most_pages_by_trim.items():
            if _is_same(listed, trim):
                return min(limits[paper], self.most_pages[paper])
        return self.most_pages[paper]

    def prints(self, trim: Trim) -> bool:
        sides = zip(self.smallest, trim, self.largest, strict=True)
        return all(least - _SAME_TRIM < side < most + _SAME_TRIM for least, side, most in sides)

    def doubts(self, trim: Trim, paper: str, pages: int) -> list[Message]:
        """Why it may refuse a book that is within its outer limits. These are known less surely."""
        size, listed = _size(trim), self.lists(trim)
        if not self.custom and not listed:
            nearest = _size(min(self.trims, key=lambda each: dist(each, trim)))
            return [say("printers.unlisted", printer=self.name, size=size, nearest=nearest)]
        most = self.largest_custom.get(paper, self.largest)
        too_large = any(side > limit + _SAME_TRIM for side, limit in zip(trim, most, strict=True))
        if too_large and not (listed and paper == PAPERS[0]):
            largest = _size(most)
            return [say("printers.too_large", printer=self.name, size=size, paper=paper, largest=largest)]
        if self.most_pages_by_trim and not listed:
            like = min(self.trims, key=lambda each: dist(each, trim))
            if pages > (limit := self.page_limit(like, paper)):
                nearest = _size(like)
                return [
                    say(
                        "printers.too_thick",
                        printer=self.name,
                        size=size,
                        nearest=nearest,
                        limit=limit,
                        pages=pages,
                    )
                ]
        return []

    def spine_clearance(self, spine: float) -> float:
        return next(clear for under, clear in self.spine_clearances if spine < under)

    def inner_margin(self, pages: int) -> float:
        return next(
            (margin for most, margin in self.inner_margins if pages <= most), self.inner_margins[-1][1]
        )

    def spine(self, pages: int, paper: str) -> float | None:
        return pages * self.page_thickness[paper] + self.spine_extra if self.page_thickness else None


def is_a4(trim: Trim) -> bool:
    return _is_same(trim, _A4)


def _size(trim: Trim) -> str:
    return f"{trim[0]:.4g} x {trim[1]:.4g}"


def _is_same(one: Trim, other: Trim) -> bool:
    return all(abs(a - b) < _SAME_TRIM for a, b in zip(one, other, strict=True))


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
        trims=(
            *((5, 8), (5.06, 7.81), (5.25, 8), (5.5, 8.5), (6, 9), (6.14, 9.21), (6.69, 9.61), (7, 10)),
            *((7.44, 9.69), (7.5, 9.25), (8, 10), (8.25, 6), (8.25, 8.25), (8.5, 8.5), (8.5, 11), _A4),
        ),
        inner_margins=((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
        outer_margin=0.25,
        least_type=7,
        least_line=0.75,
        page_thickness={"white": 0.002252, "cream": 0.0025},
    ),
    # IngramSpark's and Lulu's ranges of size are bookgen's own outer bounds, past which a book is refused.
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
        trims=(_A4,),
        largest_custom={"white": (8.5, 11), "cream": (6.14, 9.252)},
        spine_text_from=48,
        spine_clearances=((0.35, 0.03125), (inf, 0.0625)),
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
        spine_clearances=((inf, 0.125),),
        trims=(
            *(
                (4.25, 6.875),
                (5, 8),
                (5.5, 8.5),
                (5.83, 8.27),
                (6, 9),
                (6.14, 9.21),
                (6.614, 10.236),
                (7, 10),
            ),
            *((7.44, 9.68), (7.5, 7.5), (8.5, 8.5), _A4, _A4[::-1], (8.5, 11), (11, 8.5), (9, 7)),
        ),
        custom=False,
    ),
}

#: The least type size of a large-print edition, after the American Printing House for the Blind.
LARGE_PRINT = 18.0
