"""A part of a user's page, as a page."""

from dataclasses import replace
from zlib import crc32

from bookgen.host.user_pdf.page import UserPage

# No object of a file has this number.
_KEY = 0


def cut(page: UserPage, left: float, top: float, right: float, bottom: float) -> UserPage:
    """The edges are shares of its width and its height, from its top left."""
    x, y = left * page.width, (1 - bottom) * page.height
    width, height = (right - left) * page.width, (bottom - top) * page.height
    start = b"<</Type/XObject/Subtype/Form/BBox[%f %f %f %f]/Matrix[1 0 0 1 %f %f]" % (
        x,
        y,
        x + width,
        y + height,
        -x,
        -y,
    )
    form = (start, b"/Resources<</XObject<</P ", page.form, b">>>>/Length 5>>\nstream\n/P Do\nendstream")
    digest, objects = f"{page.digest}{crc32(start):08x}", {_KEY: form, **page.objects}
    return replace(page, digest=digest, width=width, height=height, form=_KEY, objects=objects)
