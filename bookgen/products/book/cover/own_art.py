"""The user's own art: where it lies, what is cut off it, and which of the printer's rules it breaks."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, log
from pathlib import Path
from typing import NamedTuple

from bookgen.host import pictures
from bookgen.host.files import Files
from bookgen.host.user_pdf import FINE_DPI, UserPage, breaches, read_pdf
from bookgen.host.user_pdf.cut import cut
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Message, say, warning
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.printers import Printer
from bookgen.model.units import INCH
from bookgen.pages.layout.illustration import FINEST_DPI, picture_inks
from bookgen.pages.layout.shapes import Box, Inserted, Picture
from bookgen.pages.theme.inks import BLACK, MOST_INK, WHITE
from bookgen.products.book.cover.design import BLEED, LOGO_HEIGHT, CoverSheet, Logo

#: Shares of the art that is cut off: rounding to whole pixels, and what is worth a warning.
_NO_CROP, _HEAVY_CROP = 0.002, 0.05


@dataclass(frozen=True)
class OwnArt:
    #: The setting that names it.
    key: str
    name: str
    #: In pixels for a picture, and in points for a PDF.
    width: float
    height: float
    source: bytes | UserPage


class PlacedArt(NamedTuple):
    shape: Picture | Inserted
    notes: list[Diagnostic]


@contextmanager
def _about(key: str) -> Iterator[None]:
    try:
        yield
    except BookgenError as error:
        raise SettingError(key, error.message) from error


def load_art(files: Files, key: str, path: Path, *, may_be_pdf: bool = True) -> OwnArt:
    """A SettingError says why a file will not do."""
    with _about(key):
        try:
            data = files.read(path, limits.IMAGE_BYTES + 1)
        except OSError as error:
            raise BookgenError(say("pictures.unreadable", path=path, cause=error.strerror)) from error
        if may_be_pdf and data.startswith(b"%PDF-"):
            page, *others = read_pdf(files, path, trimmed=False)
            if others:
                raise BookgenError(say("cover.many_pages", name=path.name, pages=len(others) + 1))
            return OwnArt(key, path.name, page.width, page.height, page)
        if len(data) > limits.IMAGE_BYTES:
            raise BookgenError(
                say("pictures.too_many_bytes", name=path.name, most=limits.IMAGE_BYTES // 10**6)
            )
        return OwnArt(key, path.name, *_pixels(data, path.name), data)


@lru_cache(maxsize=4)
def _pixels(data: bytes, name: str) -> tuple[int, int]:
    width, height = pictures.decode(data, name, keep_inks=True).size
    return width, height


def place_front(art: OwnArt, sheet: CoverSheet, printer: Printer) -> PlacedArt:
    """It fills the front. Art that was made with bleed on three sides or on four loses only that."""
    front, shape = sheet.hinged_front, art.width / art.height
    frames = [
        sheet.bled_front,
        front.inset(-BLEED),
        front.inset(-BLEED)._replace(x=front.x, width=front.width + BLEED),
    ]
    frames = frames[:1] if sheet.bleed > BLEED else frames
    frame = min(frames, key=lambda frame: abs(log(frame.width / frame.height / shape)))
    if abs(log(frame.width / frame.height / shape)) > _NO_CROP:
        frame = sheet.bled_front
    width, height = max(frame.width, frame.height * shape), max(frame.height, frame.width / shape)
    whole = Box(frame.centre[0] - width / 2, frame.centre[1] - height / 2, width, height)
    placed, lost = (
        place(art, whole, sheet.bled_front, printer),
        1 - frame.width * frame.height / (width * height),
    )
    if lost > _NO_CROP:
        share, size = max(lost, 0.01), size_of(frame)
        if width - frame.width > height - frame.height:
            cause = say("cover.cropped_sides", name=art.name, lost=share, size=size)
        else:
            cause = say("cover.cropped_ends", name=art.name, lost=share, size=size)
        placed.notes.append(Diagnostic("warning" if lost > _HEAVY_CROP else "note", cause, art.key))
    if sheet.bleed > BLEED and lost > _NO_CROP:
        said = say("bindings.art_on_board", name=art.name, wrap=sheet.bleed / INCH, size=size_of(frame))
        placed.notes.append(Diagnostic("warning", said, art.key))
    return placed


def size_of(box: Box) -> Message:
    width, height = box.width / INCH, box.height / INCH
    across, down = (ceil(FINE_DPI * side - 1e-6) for side in (width, height))
    return say(
        "cover.size", width=round(width, 3), height=round(height, 3), across=across, down=down, dpi=FINE_DPI
    )


def place(art: OwnArt, whole: Box, shown: Box, printer: Printer) -> PlacedArt:
    """The art lies over `whole`, and only what is within `shown` is kept."""
    left, right = ((x - whole.x) / whole.width for x in (shown.x, shown.right))
    top, bottom = ((y - whole.y) / whole.height for y in (shown.y, shown.bottom))
    part = (max(0, left), max(0, top), min(1, right), min(1, bottom))
    if isinstance(art.source, UserPage):
        page = art.source if whole == shown else cut(art.source, *part)
        return PlacedArt(Inserted(shown, page), list(_pdf_notes(art, page, printer, whole.width / art.width)))
    dpi = INCH * art.height / whole.height
    across, down = (max(1, round(side / INCH * min(dpi, FINEST_DPI))) for side in shown[2:])
    with _about(art.key):
        jpeg, ink = _separated(art.source, art.name, (across, down), part)
    return PlacedArt(Picture(shown, jpeg), list(_picture_notes(art, dpi, ink)))


def _pdf_notes(art: OwnArt, page: UserPage, printer: Printer, scale: float) -> Iterator[Diagnostic]:
    for cause, refused in breaches(page, printer, (page.width, page.height), colour=True, scale=scale):
        if refused:
            yield warning("cover.refused", about=art.key, name=art.name, printer=printer.name, cause=cause)
        else:
            yield warning("cover.breach", about=art.key, name=art.name, cause=cause)


def _picture_notes(art: OwnArt, dpi: float, ink: float) -> Iterator[Diagnostic]:
    if round(dpi) < FINE_DPI:
        yield warning("cover.coarse", about=art.key, name=art.name, dpi=dpi, least=FINE_DPI)
    if ink > MOST_INK + 0.01:
        yield warning("cover.heavy_ink", about=art.key, name=art.name, ink=ink, most=MOST_INK)


@lru_cache(maxsize=2)
def _separated(data: bytes, name: str, size: tuple[int, int], part: tuple[float, ...]) -> tuple[bytes, float]:
    """A JPEG in CMYK, and the most ink that the user's own file has on one spot if that is in CMYK too."""
    whole = pictures.decode(data, name, keep_inks=True)
    image = pictures.resized(whole, size, part)
    if image.mode == "CMYK":
        return pictures.jpeg_within_ink(image, MOST_INK), pictures.heaviest_spot(whole)
    return pictures.cmyk_jpeg(image, size, picture_inks), 0


def place_logo(art: OwnArt, unit: float) -> tuple[Logo, list[Diagnostic]]:
    assert isinstance(art.source, bytes)
    # A long logo is printed lower, to about three times that in width.
    points = LOGO_HEIGHT * unit * min(1, 3 * art.height / art.width)
    dpi = INCH * art.height / points
    scale = min(1, 2 * FINEST_DPI / dpi)
    size = max(1, round(art.width * scale)), max(1, round(art.height * scale))
    with _about(art.key):
        jpeg, ink, is_light = _logo(art.source, art.name, size)
    return Logo(jpeg, art.width / art.height, BLACK if is_light else WHITE), list(
        _picture_notes(art, dpi, ink)
    )


@lru_cache(maxsize=2)
def _logo(data: bytes, name: str, size: tuple[int, int]) -> tuple[bytes, float, bool]:
    image = pictures.decode(data, name)
    if not pictures.is_light_on_clear(image):
        return (*_separated(data, name, size, (0, 0, 1, 1)), False)
    return pictures.cmyk_jpeg(image, size, picture_inks, "black"), 0, True
