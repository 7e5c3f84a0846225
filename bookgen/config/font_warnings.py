"""What a user should know about their own fonts."""

from collections.abc import Iterator

from bookgen.config.common import Common
from bookgen.model.diagnostics import Diagnostic, warning
from bookgen.pages.theme.families import SOURCE_SANS, OwnFamily
from bookgen.pages.theme.typeface import is_heavy

_DIGITS = "123456789"


def font_warnings(config: Common) -> Iterator[Diagnostic]:
    typeface, roles = config.typeface, config.theme.type
    text_key = "font" if config.font else "theme.font"
    if isinstance(typeface.text, OwnFamily) and typeface.file("bold") == typeface.file("regular"):
        yield warning("build.no_bold", about=text_key)
    if typeface.digit and typeface.file("digit bold") == typeface.file("digit regular"):
        yield warning("theme.font.no_bold", about="theme.digit_font")
    if not is_heavy(roles["given"].face) or is_heavy(roles["found"].face):
        yield warning("theme.font.givens_not_bold", about="theme.type")
    if (digits := typeface.metrics(roles["given"].face)).has_old_style_digits:
        about = "theme.digit_font" if typeface.digit else text_key
        yield warning("theme.font.old_style", about=about, name=digits.file.name)
    # The title stands for the headings; the rest of the user's words, for the text.
    texts = dict(config.printed_texts())
    title = texts.pop("title", "")
    rest = ("" if typeface.heading else title) + ("" if typeface.digit else _DIGITS)
    uses = (
        (text_key, typeface.text, "regular", "".join(texts.values()) + rest),
        ("theme.heading_font", typeface.heading, "heading bold", title),
        ("theme.digit_font", typeface.digit, "digit bold", _DIGITS),
    )
    for key, family, face, text in uses:
        if isinstance(family, OwnFamily):
            own, spare = typeface.metrics(face), SOURCE_SANS.file("regular").metrics
            if lacking := [
                each for each in dict.fromkeys(text) if each not in own.names and each in spare.names
            ]:
                yield warning("theme.font.borrowed", about=key, name=own.file.name, letters="".join(lacking))
