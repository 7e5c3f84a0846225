"""The book's typeface, cut down to travel inside a page."""

from base64 import b64encode
from functools import cache
from io import BytesIO

from bookgen.pages.theme.font_file import FontFile
from bookgen.pages.theme.typeface import default_typeface

#: Latin-1 and the typographic signs that the locales use. Other letters fall to the reader's own fonts.
_CHARACTERS = (*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "‘’“”–—…−‹›"))


@cache
def font_rules() -> str:
    """CSS for the family "Book", in two weights."""
    typeface = default_typeface()
    return "".join(
        f'@font-face {{ font-family: "Book"; font-weight: {weight}; '
        f'src: url("data:font/ttf;base64,{b64encode(_subset(file)).decode()}"); }}\n'
        for weight, file in ((400, typeface.file("regular")), (600, typeface.file("bold")))
    )


def _subset(whole: FontFile) -> bytes:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    # The names 0 and 13 are the font's copyright and licence, which go wherever it goes.
    options = Options(hinting=False, name_IDs=[0, 1, 2, 4, 6, 13])
    options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "SVG"]
    font, file = TTFont(BytesIO(whole.data), recalcTimestamp=False, lazy=True), BytesIO()
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=_CHARACTERS)
    subsetter.subset(font)
    font.save(file)
    return file.getvalue()
