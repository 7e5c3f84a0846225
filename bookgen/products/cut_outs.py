"""Which picture puzzles can have tiles to cut out, and how many they need room for."""

from dataclasses import replace

from bookgen.model.marks import Tray
from bookgen.model.request import Request
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid.geometry import mesh_of
from bookgen.puzzles.kinds import kind_named


def with_cut_outs(figure: Figure, request: Request | None) -> Figure:
    """Room is kept for the emptiest puzzle of the request, if there is one. A tile is square and fills one
    cell, so a board of triangles or dominoes keeps its row."""
    has_tray = any(isinstance(mark, Tray) for mark in figure.marks)
    if not figure.symbols.pictures or has_tray or not mesh_of(figure.board.polygons).square:
        return figure
    empty = figure.givens.count(None) if any(figure.givens) else 0
    most = len(figure.givens) - kind_named(request.kind).fewest_givens(request) if request else 0
    return replace(figure, cut_outs=max(empty, most))
