"""One page of a user's PDF, as a plain value that needs its file no more."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

#: A PDF object as it is written, with a key of `UserPage.objects` wherever it refers to another.
Pieces = tuple[bytes | int, ...]
# The longer side of the picture that margins and colour are judged by.
_MOST_PIXELS = 1500
# PDFium shows black ink a little warm. Channels that differ by more than this are a colour.
_NEUTRAL = 28
_NEARLY_WHITE = bytes(range(250, 256))


@dataclass
class PageSurvey:
    """What a page uses that a printer may mind."""

    missing_fonts: set[str] = field(default_factory=set)
    #: RGB, Lab, or any colour that goes through an ICC profile.
    rgb: bool = False
    transparency: bool = False
    layers: bool = False
    #: Comments, stamps or filled-in fields, which are not copied.
    comments: bool = False
    #: On one spot, from 0 to 4.
    most_ink: float = 0
    least_dpi: float | None = None
    least_type: float | None = None


class Inked(NamedTuple):
    """The bare paper at each edge, in points, and whether anything is in colour."""

    left: float
    top: float
    right: float
    bottom: float
    colour: bool


@dataclass(frozen=True)
class UserPage:
    name: str
    #: Of the file's bytes. Pages of one file share their fonts and pictures.
    digest: str
    #: From 1.
    number: int
    #: In points, as a viewer shows it.
    width: float
    height: float
    #: The key of a form that draws the page upright, from (0, 0) to (width, height).
    form: int
    objects: Mapping[int, Pieces] = field(compare=False, repr=False)
    survey: PageSurvey = field(compare=False, repr=False)

    def alone(self) -> bytes:
        """A PDF of this page, with just what would be placed."""
        page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 %f %f]/Contents 4 0 R" % (self.width, self.height)
        bodies: list[Pieces] = [
            (b"<</Type/Catalog/Pages 2 0 R>>",),
            (b"<</Type/Pages/Count 1/Kids[3 0 R]>>",),
            (page, b"/Resources<</XObject<</P ", self.form, b">>>>>>"),
            (b"<</Length 5>>stream\n/P Do\nendstream",),
            *self.objects.values(),
        ]
        numbers = {key: number for number, key in enumerate(self.objects, 5)}
        file, table = bytearray(b"%PDF-1.7\n"), [b"0000000000 65535 f \n"]
        for number, pieces in enumerate(bodies, 1):
            table.append(b"%010d 00000 n \n" % len(file))
            body = b"".join(b"%d 0 R" % numbers[each] if isinstance(each, int) else each for each in pieces)
            file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
        end = b"xref\n0 %d\n%strailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n"
        return bytes(file + end % (len(table), b"".join(table), len(table), len(file)))

    def bitmap(self, scale: float = 2) -> Any:
        """In RGB, as pypdfium2 holds it, at up to `scale` pixels to a point."""
        from pypdfium2 import PdfDocument

        scale = min(scale, _MOST_PIXELS / max(self.width, self.height))
        with PdfDocument(self.alone()) as pdf:
            return pdf[0].render(scale, rev_byteorder=True)

    @cached_property
    def inked(self) -> Inked | None:
        """None for a blank page. It is judged from a picture, where clipping and white shapes have acted."""
        bitmap = self.bitmap(1)
        pixels, length = bytes(bitmap.buffer), 3 * bitmap.width
        rows = [pixels[start : start + length] for start in range(0, len(pixels), bitmap.stride)]
        used = [index for index, row in enumerate(rows) if row.strip(_NEARLY_WHITE)]
        if not used:
            return None
        distinct = {rows[index] for index in used}
        left = (length - max(len(row.lstrip(_NEARLY_WHITE)) for row in distinct)) // 3
        right = (length - max(len(row.rstrip(_NEARLY_WHITE)) for row in distinct)) // 3
        joined = b"".join(distinct)
        shades = set(zip(joined[::3], joined[1::3], joined[2::3], strict=True))
        across, down = self.width / bitmap.width, self.height / bitmap.height
        colour = any(max(shade) - min(shade) > _NEUTRAL for shade in shades)
        return Inked(left * across, used[0] * down, right * across, (len(rows) - 1 - used[-1]) * down, colour)
