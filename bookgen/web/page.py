"""The page for a build's own puzzles."""

from collections.abc import Sequence
from html import escape

from bookgen.formats.record import Record
from bookgen.layout.grid import draw_figure, extent
from bookgen.layout.page import Page
from bookgen.layout.style import Style
from bookgen.layout.typeface import default_typeface
from bookgen.locales import Words
from bookgen.products.figures import puzzle_figure
from bookgen.render.svg import render_svg


def build_page(records: Sequence[Record], title: str, words: Words, *, levels: bool = True) -> bytes:
    style = Style(default_typeface())
    parts = [f'<!doctype html><html lang="{words.language}"><meta charset="utf-8">']
    parts.append(f"<title>{escape(title)}</title><h1>{escape(title)}</h1>")
    for record in records:
        figure = puzzle_figure(record.puzzle, record.symbols, words)
        width, height = (36 * side for side in extent(figure))
        page = Page(width=width, height=height, shapes=draw_figure(figure, 0, 0, 36, style).shapes)
        level = words(f"level.{record.puzzle.level}") if levels else ""
        parts.append(
            f'<h2 id="{record.puzzle.id}"><a id="{record.number}">{record.number}</a> {escape(level)}</h2>'
        )
        parts.append(render_svg(page, style.typeface).decode().split("\n", 1)[1])
    return "\n".join(parts).encode()
