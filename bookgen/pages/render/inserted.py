"""A page of the user's PDF, placed in ours or shown in an SVG."""

from base64 import b64encode
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject, PDFObjectReference, xObjectName

from bookgen.host.user_pdf import UserPage
from bookgen.pages.layout.shapes import Inserted
from bookgen.pages.render.operators import number, numbers
from bookgen.pages.render.png import encode_png


def _name(page: UserPage, key: int) -> str:
    return f"user{page.digest}.{key}"


class _Copied(PDFObject):
    def __init__(self, page: UserPage, key: int) -> None:
        self._page, self._key = page, key

    def format(self, document: Any) -> bytes:
        return b"".join(
            PDFObjectReference(xObjectName(_name(self._page, each))).format(document)
            if isinstance(each, int)
            else each
            for each in self._page.objects[self._key]
        )


def insert(canvas: Any, shape: Inserted) -> None:
    """Its objects join ReportLab's own, each once however many pages use it."""
    page, box, file = shape.page, shape.box, canvas._doc

    for key in page.objects:
        if not file.hasForm(_name(page, key)):
            file.Reference(_Copied(page, key), xObjectName(_name(page, key)))
    scales = f"{box.width / page.width:.6f} 0 0 {box.height / page.height:.6f}"
    # A form inherits the state that it is drawn in, and this one expects that of a new page.
    canvas.addLiteral(f"q 0 g 0 G {scales} {numbers(box.x, -box.bottom)} cm")
    canvas.doForm(_name(page, page.form))
    canvas.addLiteral("Q")


def svg_image(shape: Inserted) -> str:
    """A picture of it, which can hold neither a script nor a link."""
    x, y, width, height = map(number, shape.box)
    return (
        f'<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" '
        f'xlink:href="data:image/png;base64,{_encoded(shape.page)}"/>'
    )


@lru_cache(maxsize=8)
def _encoded(page: UserPage) -> str:
    return b64encode(encode_png(page.bitmap())).decode()
