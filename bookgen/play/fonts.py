"""A theme's fonts, cut down to travel inside a page."""

from base64 import b64encode

from bookgen.pages.theme.font_file import FontFile
from bookgen.pages.theme.roles import Theme
from bookgen.pages.theme.truetype import truetype
from bookgen.pages.theme.typeface import Typeface

#: Latin-1 and the typographic signs that the locales use. Other letters fall to the reader's own fonts.
_LETTERS = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) + "‘’“”–—…−‹›"


def font_rules(theme: Theme) -> str:
    """CSS for the family "Book", and for "Heading" and "Digit" where they differ from it."""
    typeface, roles = Typeface(theme.font, theme.heading_font, theme.digit_font), theme.type
    families = {
        "Book": {400: typeface.file("regular"), 600: typeface.file("bold")},
        "Heading": {600: typeface.file(roles["heading"].face)},
        "Digit": {400: typeface.file(roles["found"].face), 600: typeface.file(roles["given"].face)},
    }
    return "".join(
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; src: url("{_address(file)}"); }}\n'
        for family, files in families.items()
        if family == "Book" or not files.items() <= families["Book"].items()
        for weight, file in files.items()
    )


def _address(file: FontFile) -> str:
    letters = tuple((ord(letter), letter) for letter in _LETTERS if letter in file.metrics.names)
    return f"data:font/ttf;base64,{b64encode(truetype(file, letters, unicode=True)).decode()}"
