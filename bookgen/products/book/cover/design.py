"""What a cover is made from, and where its panels lie."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from bookgen.model.units import INCH
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.shapes import Box
from bookgen.pages.layout.style import Style
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.inks import Ink
from bookgen.products.book.cover.palette import Palette, palette_of

BLEED = 0.125 * INCH
#: Type stays this far inside the trim and the folds, which satisfies every printer.
MARGIN = 0.55 * INCH
#: Smaller type than this, white on a colour, fills in on the press.
_LEAST_TYPE = 9


@dataclass(frozen=True, kw_only=True)
class CoverDesign:
    """Lengths are points."""

    #: The trimmed page's size, and the spine's width.
    width: float
    height: float
    spine: float
    #: Whether the printer allows text on this spine, and how far from each fold it must stay. A spine
    #: too thin for the style's least type stays blank all the same.
    spine_text: bool = False
    spine_clearance: float = 0.0625 * INCH
    #: The barcode area's width and height, and its distance from the spine and the foot of the back.
    barcode: tuple[float, float] = (2 * INCH, 1.2 * INCH)
    barcode_margin: float = 0.25 * INCH
    title: str
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    #: Paragraphs. Without any, the back repeats the subtitle and the tagline.
    blurb: tuple[str, ...] = ()
    #: A line such as "200 puzzles · Easy to diabolical".
    tagline: str = ""
    isbn13: str | None = None
    #: Red, green and blue, each from 0 to 255.
    colour: tuple[int, int, int] | None = None
    #: The `jpeg` that `load_cover_image` prepared for this size. It fills the front.
    image: bytes | None = None
    #: One of the book's puzzles.
    figure: Figure
    style: Style

    @property
    def sheet(self) -> Box:
        return Box(0, 0, 2 * (self.width + BLEED) + self.spine, self.height + 2 * BLEED)

    @property
    def back(self) -> Box:
        return Box(BLEED, BLEED, self.width, self.height)

    @property
    def front(self) -> Box:
        return Box(BLEED + self.width + self.spine, BLEED, self.width, self.height)

    @property
    def barcode_box(self) -> Box:
        width, height = self.barcode
        back = self.back.inset(self.barcode_margin)
        return Box(back.right - width, back.bottom - height, width, height)

    @property
    def wide(self) -> bool:
        return self.width > 1.15 * self.height

    @property
    def unit(self) -> float:
        """What sizes of type and gaps are multiplied by: 1 for a 6x9 book."""
        return float((self.width * self.height / (6 * 9 * INCH * INCH)) ** 0.5)

    @cached_property
    def palette(self) -> Palette:
        return palette_of(self.colour, self.style.theme.cover)

    @property
    def least_type(self) -> float:
        return max(_LEAST_TYPE, self.style.least_type)

    def pen(self, name: str, ink: Ink | None = None, most: float = inf) -> Pen:
        """The pen of one of the theme's roles. Left out, the ink is the one that reads on the ground."""
        role = self.style.theme.type[name]
        size = max(min(role.points(self.unit), most), self.least_type)
        return replace(self.style.pen(role, size), ink=ink or self.palette.type)
