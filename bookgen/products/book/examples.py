"""The puzzles that show a book's rules: of its own kinds and sizes, and in its own symbols."""

from dataclasses import dataclass, replace

from bookgen.figures import is_standard
from bookgen.model.marks import Shade
from bookgen.model.puzzle import Puzzle
from bookgen.model.symbols import check_symbols, hides_word
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.signposts import HouseNames, NamedCells
from bookgen.products.book.outline import Outline
from bookgen.products.teaching import example_figures
from bookgen.products.worked_steps import sample_houses
from bookgen.puzzles.kinds import kind_named


@dataclass(frozen=True)
class Showpiece:
    puzzle: Puzzle
    #: The `symbols:` of the book's first such puzzle.
    symbols: str | None
    unsolved: Figure
    solved: Figure

    @property
    def symbol_set(self) -> str:
        return symbol_set(self.symbols, self.puzzle.size)


def symbol_set(symbols: str | None, size: int) -> str:
    """digits, letters, shapes, colours or pictures. A hidden word is in letters."""
    return "letters" if hides_word(symbols) else check_symbols(symbols, size, True)


def sizes_by_kind(book: Outline, *, standard_first: bool = True) -> dict[str, list[int]]:
    sizes: dict[str, list[int]] = {}
    for name, size in sorted(book.boards, key=lambda board: standard_first and not is_standard(*board)):
        sizes.setdefault(name, []).append(size)
    return sizes


def showpiece(book: Outline, name: str, size: int) -> Showpiece:
    own = (each.symbols for each in book.puzzles if (each.model.kind, each.model.size) == (name, size))
    puzzle, symbols = kind_named(name).example(size), next(own, None)
    return Showpiece(puzzle, symbols, *example_figures(puzzle, symbols, book.words))


def with_houses_named(book: Outline, figure: Figure) -> tuple[Figure, HouseNames | None]:
    if not (houses := sample_houses(figure.board)):
        return figure, None
    names = [NamedCells(book.words(f"guide.house.{h.type}"), h.cells, h.type == "row") for h in houses]
    if any(isinstance(mark, Shade) for mark in figure.marks):
        return figure, HouseNames(names, outlined=True)
    lines = sorted({cell for house in houses if not house.outlined for cell in house.cells})
    box = tuple(cell for house in houses if house.outlined for cell in house.cells)
    # On the smallest board they touch, and only a darker box can be told from the lines.
    tinted, picked = (lines, box) if figure.board.size < 6 else ([*lines, *box], ())
    return replace(figure, tinted=tuple(sorted(set(tinted))), picked=picked), HouseNames(names)
