"""A hint for each puzzle's hardest point, in three steps that give away more and more."""

from collections.abc import Iterator
from functools import partial

from bookgen.figures import is_standard, written_symbols
from bookgen.locales import Words
from bookgen.model.pictures import words_for
from bookgen.pages.layout.blocks import Paragraph
from bookgen.pages.layout.flow import Block
from bookgen.pages.layout.table import Table
from bookgen.pages.layout.text import capitalised
from bookgen.products.book.outline import Outline
from bookgen.products.book.printed_sections import BookPuzzle
from bookgen.puzzles.grader.explain import cell_name, house_name, technique_name
from bookgen.puzzles.grader.teach import hint
from bookgen.puzzles.kinds import kind_named


def hint_blocks(book: Outline) -> Iterator[Block]:
    words = words_for(book.words, (item.symbols for item in book.puzzles))
    yield Paragraph(words("hints.intro"))
    yield from (Paragraph(text, "small") for text in book.notation)
    heads = [words(f"hints.{column}") for column in ("puzzle", "where", "technique", "digit")]
    # The text is not known before the puzzles are, so each hint has room for the longest there can be.
    plain = all(is_standard(*board) for board in book.boards) and not any(e.symbols for e in book.puzzles)
    lines = [(str(item.number), partial(hint_cells, item, words)) for item in book.puzzles]
    yield Table(heads, lines, widths=(9, 14, 6.5) if plain else (22, 16, 15))


def hint_cells(item: BookPuzzle, words: Words) -> tuple[str, str, str]:
    """Where to look, which technique to use, and the digit that it yields."""
    if item.made is None:
        return "…", "…", "…"
    puzzle, kind = item.puzzle, kind_named(item.puzzle.kind)
    board, steps = kind.board(puzzle.size, puzzle.rules), kind.readers_path(puzzle)
    found, symbols = hint(board, puzzle.givens, steps), written_symbols(puzzle, item.symbols, words)
    words = words_for(words, [item.symbols])
    where = house_name(found.house, board, words)
    digit = symbols.name(found.digit, words)
    return (
        capitalised(where),
        technique_name(found.technique, words),
        words("explain.is", cell=cell_name(found.cell, board, words), digit=digit),
    )
