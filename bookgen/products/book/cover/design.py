"""What a cover is made from, and where its panels lie."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bookgen.model.covers import CoverStyle
from bookgen.model.units import INCH
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.shapes import Box, Inserted, Picture
from bookgen.pages.layout.style import Style
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.families import OwnFamily, Weight
from bookgen.pages.theme.inks import Ink
from bookgen.products.book.cover.palette import Palette, palette_of

BLEED = 0.125 * INCH
#: Type stays this far inside the trim and the folds, which satisfies every printer.
MARGIN = 0.5 * INCH
#: The most that a logo has on a 6x9 book, in points.
LOGO_HEIGHT = 36
#: Smaller type than this, white on a colour, fills in on the press.
_LEAST_TYPE = 9
#: Each style's font for what is large, and for the rest.
_FONTS: dict[CoverStyle, tuple[str, str]] = {
    "pencil": ("source-sans", "source-sans"),
    "giant": ("barlow-condensed", "barlow-condensed"),
    "banner": ("source-sans", "atkinson-hyperlegible"),
    "gift": ("source-serif", "source-serif"),
    "variety": ("barlow-condensed", "source-sans"),
    "playful": ("fredoka", "fredoka"),
    "wreath": ("source-serif", "source-sans"),
}


@dataclass(frozen=True, kw_only=True)
class CoverSheet:
    """Lengths are points."""

    #: Of the front or the back as it shows, without its hinge.
    width: float
    height: float
    #: None for a front alone, which has no bleed either.
    spine: float | None
    #: The strip on each side of the spine that is creased or punched, and what is cut off or folded under.
    hinge: float = 0
    beyond: float = BLEED

    @property
    def bleed(self) -> float:
        return 0 if self.spine is None else self.beyond

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.front.right + self.bleed, self.height + 2 * self.bleed)

    @property
    def back(self) -> Box:
        return Box(self.beyond, self.beyond, self.width, self.height)

    @property
    def front(self) -> Box:
        left = 0 if self.spine is None else self.back.right + 2 * self.hinge + self.spine
        return Box(left, self.bleed, self.width, self.height)

    @property
    def hinged_front(self) -> Box:
        """All that shows of the closed book."""
        return self.front._replace(x=self.front.x - self.hinge, width=self.width + self.hinge)

    @property
    def bled_front(self) -> Box:
        return Box(self.hinged_front.x, 0, self.hinged_front.width + self.bleed, self.whole.height)


def barcode_box(sheet: CoverSheet, size: tuple[float, float], margins: tuple[float, float]) -> Box:
    return Box(sheet.back.right - margins[0] - size[0], sheet.back.bottom - margins[1] - size[1], *size)


@dataclass(frozen=True, kw_only=True)
class CoverWords:
    title: str
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    #: The largest thing on the front, such as "200", and what that counts.
    headline: str = ""
    counted: str = ""
    #: Short promises, such as "Large print".
    badge: tuple[str, ...] = ()
    #: "Volume 2", and "2" for the spine.
    volume: str = ""
    volume_number: str = ""
    #: The back's paragraphs, and its list of what the book has.
    blurb: tuple[str, ...] = ()
    features: tuple[str, ...] = ()


class Sample(NamedTuple):
    """One of the book's puzzles, and the name of its kind or its level."""

    figure: Figure
    name: str = ""


class Logo(NamedTuple):
    jpeg: bytes
    #: Its width over its height.
    shape: float
    #: What its clear parts were filled with.
    paper: Ink


@dataclass(frozen=True, kw_only=True)
class CoverDesign(CoverSheet):
    look: CoverStyle = "pencil"
    words: CoverWords
    #: Whether the printer allows text on this spine, how far from each fold it must stay, and its least
    #: size. Large print is for the reader, and a spine is for the shelf.
    spine_text: bool = False
    spine_clearance: float = 0.0625 * INCH
    least_spine_type: float = 7
    #: The barcode area's width and height, and its distance from the hinge and the foot of the back.
    barcode: tuple[float, float] = (2 * INCH, 1.2 * INCH)
    barcode_margins: tuple[float, float] = (0.25 * INCH, 0.25 * INCH)
    isbn13: str | None = None
    #: Red, green and blue, each from 0 to 255.
    colour: tuple[int, int, int] | None = None
    #: The user's own: a picture under the front's words, a finished front, and a logo.
    image: Picture | Inserted | None = None
    finished_front: Picture | Inserted | None = None
    logo: Logo | None = None
    #: For the front: one or more, each unlike the others. The back has one that the front has not.
    samples: tuple[Sample, ...]
    back_figure: Figure | None = None
    #: Emoji, for the styles that have pictures.
    pictures: tuple[str, ...] = ()
    style: Style

    @property
    def safe(self) -> Box:
        return self.front.inset(MARGIN)

    @property
    def barcode_box(self) -> Box:
        return barcode_box(self, self.barcode, self.barcode_margins)

    @property
    def has_hills(self) -> bool:
        return self.look == "playful" and not (self.image or self.finished_front)

    @property
    def wide(self) -> bool:
        return self.width > 1.15 * self.height

    @property
    def unit(self) -> float:
        """What sizes of type and gaps are multiplied by: 1 for a 6x9 book."""
        return float((self.width * self.height / (6 * 9 * INCH * INCH)) ** 0.5)

    @property
    def gap(self) -> float:
        return 13 * self.unit

    @cached_property
    def palette(self) -> Palette:
        return palette_of(self.colour, self.style.theme)

    @property
    def least_type(self) -> float:
        return max(_LEAST_TYPE, self.style.least_type)

    def display_pen(self, ink: Ink, weight: Weight = "black", *, capitals: bool = False) -> Pen:
        """For what is as large as its room allows. A font of the user's own comes before the style's."""
        typeface = self.style.typeface
        font = "heading" if isinstance(typeface.heading or typeface.text, OwnFamily) else _FONTS[self.look][0]
        return Pen(typeface, f"{font} {weight}", self.height, ink, 1.06, capitals)

    def text_pen(self, size: float, ink: Ink, weight: Weight = "bold", *, tracking: float = 0) -> Pen:
        """`size` is for a 6x9 book. Letters that are spaced out are capitals."""
        typeface = self.style.typeface
        face = weight if isinstance(typeface.text, OwnFamily) else f"{_FONTS[self.look][1]} {weight}"
        return Pen(typeface, face, max(size * self.unit, self.least_type), ink, 1.2, tracking > 0, tracking)
