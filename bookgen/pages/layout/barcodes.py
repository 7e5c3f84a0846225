"""QR codes and a book's barcode, as plain paths on a white ground that includes their quiet zones."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.units import MM
from bookgen.pages.layout.shapes import Box, Path, Shape, rectangle, trace
from bookgen.pages.layout.style import Style
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.inks import BLACK, WHITE

MOST_QR_BYTES = 500
_QR_QUIET = 4
# About the finest that a phone reads from ordinary paper.
_QR_LEAST_MODULE = 0.38 * MM

# EAN-13: each digit's seven modules in the left half's first code, and which of the six digits there use
# its second code, by the first digit of the thirteen.
_DIGITS = (0x0D, 0x19, 0x13, 0x3D, 0x23, 0x31, 0x2F, 0x3B, 0x37, 0x0B)
_SECOND_CODE = (0x00, 0x0B, 0x0D, 0x0E, 0x13, 0x19, 0x1C, 0x15, 0x16, 0x1A)
# GS1 gives bars of 22.85 mm at a module of 0.33 mm. The box is wide enough for the quiet zones at any.
_EAN_MODULE, _EAN_BARS, _EAN_PAD = 0.33 * MM, 22.85 / 0.33, 0.9 * MM


def _runs(modules: Iterable[object]) -> Iterator[tuple[int, int]]:
    """The start and length of each run of dark modules."""
    start = 0
    for dark, run in groupby(map(bool, modules)):
        length = len(list(run))
        if dark:
            yield start, length
        start += length


def _filled(boxes: Iterable[Box]) -> Path:
    """One path, so that no seam shows between neighbours."""
    return Path(tuple(segment for box in boxes for segment in trace(box.corners, closed=True)), fill=BLACK)


def _qr(data: bytes) -> Sequence[bytearray]:
    """Rows of modules. Readers take any of the eight masks, and choosing one is most of the work."""
    from segno import make_qr

    if len(data) > MOST_QR_BYTES:
        raise SettingError("web", say("pages.long_address", most=MOST_QR_BYTES))
    return make_qr(data, error="M", mode="byte", mask=2, boost_error=False).matrix


@lru_cache(maxsize=64)
def _qr_modules(length: int) -> int:
    """In byte mode a code's size depends on the length alone."""
    return len(_qr(bytes(length)))


def qr_least_side(text: str) -> float:
    """The side, in points, of the smallest box in which the text's code can be trusted to scan."""
    return (_qr_modules(len(text.encode())) + 2 * _QR_QUIET) * _QR_LEAST_MODULE


def qr_code(text: str, box: Box) -> tuple[Shape, ...]:
    """The largest code that fits, at the box's top left."""
    code, side = _qr(text.encode()), min(box.width, box.height)
    module = side / (len(code) + 2 * _QR_QUIET)
    left, top = box.x + _QR_QUIET * module, box.y + _QR_QUIET * module
    dark = (
        Box(left + start * module, top + row * module, length * module, module)
        for row, modules in enumerate(code)
        for start, length in _runs(modules)
    )
    return rectangle(Box(box.x, box.y, side, side), fill=WHITE), _filled(dark)


def _ean_modules(isbn13: str) -> list[int]:
    digits = [int(digit) for digit in isbn13]
    bits = "101"
    for place, digit in enumerate(digits[1:]):
        first, right = f"{_DIGITS[digit]:07b}", f"{_DIGITS[digit] ^ 0x7F:07b}"
        if place < 6:
            bits += right[::-1] if _SECOND_CODE[digits[0]] >> 5 - place & 1 else first
        else:
            bits += "01010" * (place == 6) + right
    return [int(bit) for bit in bits + "101"]


def ean13(isbn13: str, box: Box, style: Style) -> tuple[Shape, ...]:
    """The ISBN's barcode in the middle of the box, with its digits below and "ISBN ..." above. The bars keep
    their proportions, so a low box narrows them. It is for the bookseller, so large print does not apply."""
    from stdnum import isbn

    heading, name = Pen(style.typeface, "regular", 9), f"ISBN {isbn.format(isbn13)}"
    above = 0.9 * heading.size
    room = box.height - 2 * _EAN_PAD - above
    module = min(_EAN_MODULE, room / (_EAN_BARS + 0.85 * 9))
    pen = Pen(style.typeface, "regular", 9 * module)
    modules, left, top = _ean_modules(isbn13), box.centre[0] - 47.5 * module, box.y + _EAN_PAD + above
    bottom = top + _EAN_BARS * module
    baseline = bottom + 0.85 * pen.size

    texts = [heading.write(name, box.centre[0], top - 0.2 * heading.size, "centre")]

    middles = (-5, *(6.5 + 7 * n for n in range(6)), *(53.5 + 7 * n for n in range(6)))
    for digit, middle in zip(isbn13, middles, strict=True):
        texts.append(pen.write(digit, left + middle * module, baseline, "centre"))

    bars = []
    for start, length in _runs(modules):
        foot = bottom + 5 * module if start < 3 or 45 <= start < 50 or start >= 92 else bottom
        bars.append(Box(left + start * module, top, length * module, foot - top))
    return rectangle(box, fill=WHITE), _filled(bars), *texts
