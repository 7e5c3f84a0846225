"""A document as PDF.

ReportLab keeps the file's structure: pages, forms, font subsets, links. The drawing is written as plain
operators, which is several times faster than its drawing calls and lets no stray RGB in.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from math import ceil, cos, floor, radians, sin

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from bookgen.model.progress import Progress, unwatched
from bookgen.pages.layout.bounds import bounds
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Group, Inserted, Path, Picture, Scatter, Shape, Text
from bookgen.pages.render.inserted import insert
from bookgen.pages.render.operators import fill_ink, number, numbers, pen, trace
from bookgen.pages.render.pdf_internals import Fonts, finish, initial_font
from bookgen.pages.theme.typeface import Typeface


def render_pdf(document: Document, progress: Progress = unwatched) -> bytes:
    """The same document always gives the same bytes."""
    on_screen = document.profile == "screen"
    with _binary_streams():
        canvas = Canvas(
            BytesIO(),
            invariant=1,
            pageCompression=1,
            pdfVersion=(1, 4) if on_screen else (1, 3),
            initialFontName=initial_font(),  # type: ignore[arg-type]
            lang=document.language if on_screen else None,
        )
        painter = _Painter(canvas, document.typeface, document.rgb)
        for page_number, page in enumerate(document.pages, 1):
            progress("render", page_number - 1, len(document.pages))
            _set_boxes(canvas, page, trimmed=document.profile == "x1a" or page.bleed > 0)
            if on_screen:
                _add_navigation(canvas, page, page_number)
            canvas.addLiteral(f"1 0 0 1 0 {number(page.height)} cm")
            painter.paint(page.shapes)
            canvas.showPage()
        return finish(canvas, document)


@contextmanager
def _binary_streams() -> Iterator[None]:
    """ASCII85 costs time and a sixth of the size, and only a global setting turns it off."""
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = before


def _set_boxes(canvas: Canvas, page: Page, *, trimmed: bool) -> None:
    canvas.setPageSize((page.width, page.height))
    trim = (page.bleed, page.bleed, page.width - page.bleed, page.height - page.bleed)
    canvas.setTrimBox(trim if trimmed else None)
    canvas.setBleedBox((0, 0, page.width, page.height) if trimmed else None)


def _add_navigation(canvas: Canvas, page: Page, page_number: int) -> None:
    canvas.bookmarkPage(f"page {page_number}")
    for index, bookmark in enumerate(page.bookmarks):
        # ReportLab keeps titles by key, so two bookmarks on one page need a key each.
        key = f"bookmark {page_number}.{index}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(bookmark.title, key, bookmark.depth)
    for link in page.links:
        area = (link.box.x, page.height - link.box.bottom, link.box.right, page.height - link.box.y)
        canvas.linkAbsolute("", f"page {link.page}", area)


class _JpegReader(ImageReader):
    """ReportLab embeds a JPEG as it is. Its own reader would first have Pillow decode it, just to name it."""

    def __init__(self, jpeg: bytes) -> None:
        self._jpeg, self._dataA = jpeg, None

    def getRGBData(self) -> bytes:
        return self._jpeg

    def jpeg_fh(self) -> BytesIO:  # type: ignore[override]
        return BytesIO(self._jpeg)


class _Painter:
    def __init__(self, canvas: Canvas, typeface: Typeface, rgb: bool) -> None:
        self.canvas, self.rgb = canvas, rgb
        self.typeface = typeface
        self.fonts = Fonts(canvas, typeface)
        # Forms are told apart by value, so the bytes do not depend on what the layout's caches held.
        # Hashing a grid is slow, though, and identity answers nearly every time.
        self.forms: dict[tuple[Shape, ...], str] = {}
        self.forms_by_id: dict[int, tuple[str, object]] = {}

    def paint(self, shapes: Iterable[Shape]) -> None:
        write = self.canvas.addLiteral
        for shape in shapes:
            match shape:
                case Path() if shape.segments:
                    write(_path(shape, self.rgb))
                case Text() if shape.text:
                    write(self._text(shape))
                case Scatter() if shape.items:
                    write(self._scatter(shape))
                case Picture(box=box):
                    image = _JpegReader(shape.jpeg)
                    self.canvas.drawImage(image, box.x, -box.bottom, box.width, box.height)
                case Inserted():
                    insert(self.canvas, shape)
                case Group():
                    write(f"q 1 0 0 1 {numbers(shape.x, -shape.y)} cm")
                    if shape.shared:
                        self.canvas.doForm(self._form(shape.shapes))
                    else:
                        self.paint(shape.shapes)
                    write("Q")

    def _form(self, shapes: tuple[Shape, ...]) -> str:
        if id(shapes) not in self.forms_by_id:
            if shapes not in self.forms:
                name = self.forms[shapes] = str(len(self.forms))
                self.canvas.beginForm(name, *_form_box(shapes, self.typeface))
                self.paint(shapes)
                self.canvas.endForm()
            # The shapes are held, so that nothing else gets their id.
            self.forms_by_id[id(shapes)] = self.forms[shapes], shapes
        return self.forms_by_id[id(shapes)][0]

    def _text(self, text: Text) -> str:
        across, down = cos(radians(text.angle)), sin(radians(text.angle))
        size = number(text.size)
        runs = " ".join(f"{font} {size} Tf {show}" for font, show in self.fonts.runs(text.text, text.face))
        matrix = numbers(across, -down, down, across, text.x, -text.y)
        if text.tracking:
            runs = f"{number(text.tracking * text.size)} Tc {runs} 0 Tc"
        return f"{fill_ink(text.ink, self.rgb)} BT {matrix} Tm {runs} ET"

    def _scatter(self, scatter: Scatter) -> str:
        """Each text is placed by its step from the last: a grid has few different steps, which compress
        well. Steps are whole hundredths of a point, so that rounding does not add up."""
        words = [fill_ink(scatter.ink, self.rgb), "BT"]
        last_x, last_y, last_font = 0, 0, ""
        for left, baseline, text in scatter.items:
            x, y = round(left * 100), round(baseline * 100)
            words.append(f"{(x - last_x) / 100} {(last_y - y) / 100} Td")
            last_x, last_y = x, y
            for font, show in self.fonts.runs(text, scatter.face):
                if font != last_font:
                    words.append(f"{font} {number(scatter.size)} Tf")
                    last_font = font
                words.append(show)
        return " ".join([*words, "ET"])


@lru_cache(maxsize=32)
def _form_box(shapes: tuple[Shape, ...], typeface: Typeface) -> tuple[int, int, int, int]:
    """A printer's margin check sees a form's box, so it is tight, with room for mitres."""
    mitre = max((s.width for s in shapes if isinstance(s, Path)), default=0) / 2
    box = bounds(shapes, typeface).inset(-mitre)
    return floor(box.x), floor(-box.bottom), ceil(box.right), ceil(-box.y)


def _path(path: Path, rgb: bool) -> str:
    fill = fill_ink(path.fill, rgb) if path.fill else ""
    if path.stroke is None:
        return f"{fill} {trace(path.segments)} f" if fill else ""
    stroke = f"{fill_ink(path.stroke, rgb).upper()} {pen(path)}"
    return f"q {fill} {stroke} {trace(path.segments)} {'B' if fill else 'S'} Q"
