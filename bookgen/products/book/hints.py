"""A hint for each puzzle's hardest point, in three steps that give away more and more."""

from collections.abc import Iterator
from functools import partial

from bookgen.figures import is_standard, symbols_of
from bookgen.grader.explain import cell_name, house_name, technique_name
from bookgen.grader.teach import hint
from bookgen.kinds import kind_named
from bookgen.layout.blocks import Paragraph
from bookgen.layout.flow import Block
from bookgen.layout.table import Table
from bookgen.locales import Words
from bookgen.products.book.edition import Edition, Entry


def hint_blocks(edition: Edition) -> Iterator[Block]:
    words = edition.words
    yield Paragraph(words("hints.intro"))
    yield from (Paragraph(text, small=True) for text in edition.notation)
    heads = [words(f"hints.{column}") for column in ("puzzle", "where", "technique", "digit")]
    # The text is not known before the puzzles are, so each hint has room for the longest there can be.
    plain = all(is_standard(*board) for board in edition.boards) and not any(
        e.symbols for e in edition.entries
    )
    lines = [(str(entry.number), partial(hint_cells, entry, words)) for entry in edition.entries]
    yield Table(heads, lines, widths=(9, 14, 6.5) if plain else (22, 16, 15))


def hint_cells(entry: Entry, words: Words) -> tuple[str, str, str]:
    """Where to look, which technique to use, and the digit that it yields."""
    puzzle, kind = entry.puzzle, kind_named(entry.puzzle.kind)
    board, steps = kind.board(puzzle.size, puzzle.rules), kind.readers_path(puzzle)
    found, symbols = hint(board, puzzle.givens, steps), symbols_of(puzzle, entry.symbols)
    where = house_name(found.house, board, words)
    label = symbols.label(found.digit)
    digit = label if symbols.type == "text" else words(f"symbol.{label}")
    return (
        where[0].upper() + where[1:],
        technique_name(found.technique, words),
        words("explain.is", cell=cell_name(found.cell, board, words), digit=digit),
    )
