"""What a book tells its reader: the copyright notice, the rules and levels, and some curiosities."""

from collections.abc import Iterator, Mapping
from functools import cache

from bookgen.locales import Words
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.blocks import Heading, Paragraph
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Block, Frame, Row, rows_of
from bookgen.pages.layout.plates import captioned
from bookgen.pages.layout.zoom import best_zoom
from bookgen.products.book.children import how_children_play
from bookgen.products.book.how_to_play import how_to_play
from bookgen.products.book.levels import levels
from bookgen.products.book.outline import Outline
from bookgen.puzzles.kinds import kind_named

#: One solution from 17 givens, the least possible; two from 77, the most that can leave a choice.
FEWEST = ".1......9...3..8........6......124..7.3......5........8..6.........4..2....7...5."
AMBIGUOUS = "..3456789456789123789123456..4398567865271394937645812341862975572914638698537241"
#: 16 givens that come as near as can be to one solution: they have two.
SIXTEEN = "5.2...4.....71...3..............46...7.2......1.......6....2.......3..1.4........"
#: The sizes of example that are tried, the usual one first.
_ZOOMS = (1.0, 1.15, 0.85, 0.72, 0.6)


def copyright_notice(book: Outline) -> list[str]:
    config, words = book.config, book.words
    holder = config.author or config.publisher or ""
    return [
        "\n".join(filter(None, (config.title, config.subtitle))),
        words("book.copyright", year=book.year, holder=holder).strip(),
        words("book.rights"),
        *([words("book.published_by", publisher=config.publisher)] if config.publisher else []),
        *([words("book.isbn", isbn=config.isbn)] if config.isbn else []),
    ]


def rules_and_levels(book: Outline, headings: Mapping[str, Heading], frame: Frame) -> list[Row]:
    """Those of the two parts that have a heading. They share a page, where they fit on one."""
    after = rows_of([headings["levels"], *levels(book)], frame) if "levels" in headings else []
    if "how_to_play" not in headings:
        return after

    children = book.words.readers == "children"

    @cache
    def rows_at(choice: tuple[float, bool]) -> list[Row]:
        zoom, begin = choice
        rules = (
            how_children_play(book, frame, zoom) if children else how_to_play(book, frame, zoom, begin=begin)
        )
        return [*rows_of([headings["how_to_play"], *rules], frame), *after]

    # A first move is shown where it costs no page.
    choices = [(zoom, False) for zoom in _ZOOMS] + ([] if children else [(1.0, True), (0.85, True)])
    return rows_at(best_zoom(rows_at, choices, frame.height))


def curiosities(words: Words) -> list[Block]:
    kind = kind_named(Request().kind)
    board = kind.board(9)
    fewest, sixteen, ambiguous = (
        tuple(None if c == "." else int(c) for c in text) for text in (FEWEST, SIXTEEN, AMBIGUOUS)
    )
    first, second = kind.solutions(Problem(kind=kind.name, size=9, givens=ambiguous))
    open_cells = tuple(cell for cell in range(81) if first[cell] != second[cell])
    figures = [
        Figure(board, fewest, Symbols()),
        Figure(board, sixteen, Symbols()),
        Figure(board, ambiguous, Symbols(), tinted=open_cells),
    ]
    neighbours = len({cell for house in board.houses if 0 in house.cells for cell in house.cells}) - 1
    graph = {"cells": len(board.cells), "neighbours": neighbours, "edges": len(board.cells) * neighbours // 2}

    def topics(*names: str) -> Iterator[Block]:
        for name in names:
            yield Heading(words(f"curiosities.{name}.title"), 1)
            yield Paragraph(words(f"curiosities.{name}.text", **graph))

    captions = [words(f"curiosities.{name}") for name in ("fewest", "sixteen", "ambiguous")]
    return [
        *topics("history", "latin", "grids", "givens"),
        captioned(figures[:1], captions[:1], 1.9),
        captioned(figures[1:], captions[1:], 1.7),
        *topics("graph", "computer"),
    ]
