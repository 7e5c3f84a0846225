"""Counts a glyph's points before it is drawn. Its parts may each repeat others, so a few bytes can hold
billions."""

from typing import Any

from bookgen.model import limits


class TooManyPointsError(Exception):
    pass


def count_points(font: Any, name: str) -> None:
    """`font` is fontTools'. It stops at the limit, with a TooManyPointsError."""
    _PointCounter(font).addComponent(name)


class _PointCounter:
    """One of fontTools' pens. A part, and a call of a routine, count as a point each."""

    def __init__(self, font: Any) -> None:
        self._font, self._points = font, 0

    def _count(self, *points: object) -> None:
        self._spend(len(points))

    moveTo = lineTo = curveTo = closePath = endPath = _count

    def _spend(self, points: int) -> None:
        self._points += points
        if self._points > limits.GLYPH_POINTS:
            raise TooManyPointsError

    def addComponent(self, name: str, *placing: object) -> None:
        self._spend(1)
        if "glyf" not in self._font:
            table = self._font["CFF2" if "CFF2" in self._font else "CFF "]
            self._run(table.cff.topDictIndex[0].CharStrings[name])
            return
        glyph = self._font["glyf"][name]
        self._spend(len(getattr(glyph, "coordinates", ())))
        for part in getattr(glyph, "components", ()):
            self.addComponent(part.glyphName)

    def _run(self, program: Any) -> None:
        from fontTools.misc.psCharStrings import T2OutlineExtractor

        private = program.private
        runner = T2OutlineExtractor(self, getattr(private, "Subrs", []), program.globalSubrs, 0, 0, private)
        execute = runner.execute

        def counted(routine: Any) -> None:
            self._spend(1)
            execute(routine)

        runner.execute = counted
        runner.execute(program)
