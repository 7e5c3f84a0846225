"""Some letters of any font, at its weight, made into a small TrueType font."""

from functools import lru_cache
from io import BytesIO
from typing import Any

from bookgen.pages.theme.font_file import FontFile

#: A font's copyright and licence go wherever it goes.
_NOTICES = {"copyright": 0, "licenseDescription": 13}
#: The top and the bottom of a line, from the middle of a digit: so a browser puts every font's digits alike.
_LINE = (0.665, -0.592)


@lru_cache(maxsize=4096)
def _glyph(source: FontFile, letter: str) -> Any:
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    metrics, pen = source.metrics, TTGlyphPen(None)
    outline = DecomposingRecordingPen(metrics.glyphs)
    metrics.draw(letter, outline)
    # PostScript's outlines are cubic, and run the other way round.
    outline.replay(
        pen if "glyf" in metrics.font else Cu2QuPen(pen, metrics.em / 2000, reverse_direction=True)
    )
    glyph = pen.glyph()
    glyph.recalcBounds(None)
    return glyph


def box_round(source: FontFile, letters: tuple[tuple[int, str], ...]) -> list[int]:
    """Left, bottom, right and top, in the font's units."""
    glyphs = [_glyph(source, letter) for _, letter in letters]
    sides = {"xMin": min, "yMin": min, "xMax": max, "yMax": max}
    return [pick(getattr(glyph, side) for glyph in glyphs) for side, pick in sides.items()]


@lru_cache(maxsize=64)
def truetype(source: FontFile, letters: tuple[tuple[int, str], ...], *, unicode: bool) -> bytes:
    """Each letter has a code: Unicode's, for a browser, or else one byte of a PDF's own choosing."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib.tables._g_l_y_f import Glyph

    metrics = source.metrics
    glyphs = {f"g{code}": _glyph(source, letter) for code, letter in letters}
    widths = {f"g{code}": round(metrics[letter] * metrics.em) for code, letter in letters}
    builder = FontBuilder(metrics.em)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=metrics.font["head"].created, modified=metrics.font["head"].modified)
    builder.setupGlyphOrder([".notdef", *glyphs])
    builder.setupCharacterMap({code: f"g{code}" for code, _ in letters})
    builder.setupGlyf({".notdef": Glyph(), **glyphs}, calcGlyphBounds=False)
    builder.setupHorizontalMetrics({".notdef": (0, 0)} | {g: (widths[g], glyphs[g].xMin) for g in glyphs})
    up, down = (round(metrics.em * (edge + metrics.digit_height / 2)) for edge in _LINE)
    builder.setupHorizontalHeader(ascent=up, descent=down)
    notices = {key: metrics.font["name"].getDebugName(number) or "" for key, number in _NOTICES.items()}
    builder.setupNameTable({"psName": metrics.postscript_name, **notices}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    if unicode:
        builder.setupOS2(usWeightClass=metrics.weight, usWinAscent=up, usWinDescent=abs(down), fsType=0)
    else:
        builder.font["cmap"].tables = [_byte_codes(builder.font.getBestCmap())]
    builder.save(file := BytesIO())
    return file.getvalue()


def _byte_codes(names: dict[int, str]) -> Any:
    from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

    table = CmapSubtable.newSubtable(6)
    table.platformID, table.platEncID, table.language, table.cmap = 1, 0, 0, names
    return table
