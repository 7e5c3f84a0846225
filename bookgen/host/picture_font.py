"""Noto Emoji, the font of line drawings: its file, and which of its glyphs is an emoji's."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Any

#: The weights that are used, each with the measured width of its lines, as a share of a drawing's side.
LINE_WIDTHS = {300: 0.018, 350: 0.026, 400: 0.034, 550: 0.041, 700: 0.047}

# Variation selectors ask for colour or for black, and skin tones for a colour: a line drawing has neither.
_COLOURING = dict.fromkeys([0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400)])


@cache
def picture_font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO((files("manimgx_fonts") / "NotoEmoji[wght].ttf").read_bytes()), lazy=True)


def uncoloured(emoji: str) -> str:
    """The one spelling of an emoji."""
    return emoji.translate(_COLOURING)


@lru_cache(maxsize=4096)
def glyph_name(emoji: str) -> str | None:
    """None unless the text is one emoji, and the font draws it."""
    plain, names = uncoloured(emoji), picture_font().getBestCmap()
    # The font has digits, spaces and joiners too, as parts of longer emoji.
    if plain.isascii() or plain == "\u200d" or not all(ord(letter) in names for letter in plain):
        return None
    parts = tuple(names[ord(letter)] for letter in plain)
    name: str | None = parts[0] if len(parts) == 1 else _ligatures().get(parts)
    return name


@cache
def _ligatures() -> dict[tuple[str, ...], str]:
    """The emoji that are typed as several characters, such as an astronaut or a flag."""
    return {
        (first, *ligature.Component): ligature.LigGlyph
        for lookup in picture_font()["GSUB"].table.LookupList.Lookup
        for table in lookup.SubTable
        for first, ligatures in getattr(table, "ligatures", {}).items()
        for ligature in ligatures
    }
