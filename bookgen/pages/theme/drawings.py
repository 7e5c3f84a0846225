"""Any emoji as a line drawing: its outline, to be filled by the nonzero rule."""

from functools import lru_cache

from bookgen.host.picture_font import LINE_WIDTHS, glyph_name, picture_font
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

#: Segments, as `layout/shapes.py` has them.
Contours = tuple[tuple[str, *tuple[float, ...]], ...]

#: Lines look best at about this many points: large drawings are light, with room to colour in.
_HANDSOME_LINE = 1.3


def weight_for(side: float, least_line: float) -> int:
    """The lightest weight whose lines, in a drawing of this side, are heavy enough; or else the heaviest."""
    wanted = max(least_line, min(_HANDSOME_LINE, LINE_WIDTHS[400] * side))
    enough = [weight for weight, share in LINE_WIDTHS.items() if share * side >= wanted]
    return min(enough, default=max(LINE_WIDTHS))


def least_side(least_line: float) -> float:
    """Of the smallest drawing whose lines can be this heavy."""
    return least_line / max(LINE_WIDTHS.values())


@lru_cache(maxsize=1024)
def drawing_outline(emoji: str, weight: int = 400) -> Contours:
    """Centred on (0, 0), with y running down. Its longer side is 1."""
    from fontTools.pens.basePen import BasePen
    from fontTools.pens.boundsPen import BoundsPen

    name = glyph_name(emoji)
    glyphs = picture_font().getGlyphSet(location={"wght": weight})
    measure = BoundsPen(glyphs)
    if name:
        glyphs[name].draw(measure)
    if measure.bounds is None:
        raise BookgenError(say("drawings.not_drawn", emoji=emoji))
    left, bottom, right, top = measure.bounds
    side, middle_x, middle_y = max(right - left, top - bottom), (left + right) / 2, (bottom + top) / 2
    segments: list[tuple[str, *tuple[float, ...]]] = []

    def add(command: str, *points: tuple[float, float]) -> None:
        segments.append((command, *(v / side for x, y in points for v in (x - middle_x, middle_y - y))))

    pen = BasePen(glyphs)
    pen._moveTo = lambda point: add("M", point)
    pen._lineTo = lambda point: add("L", point)
    pen._curveToOne = lambda *points: add("C", *points)
    pen._closePath = lambda: add("Z")
    glyphs[name].draw(pen)
    return tuple(segments)
