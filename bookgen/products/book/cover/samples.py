"""Which of the book's puzzles its cover shows."""

from bookgen.figures import board_name, is_standard, puzzle_figure
from bookgen.model.covers import CoverStyle
from bookgen.pages.layout.figure import Figure
from bookgen.products.book.cover.design import Sample
from bookgen.products.book.outline import Outline
from bookgen.products.book.printed_sections import BookPuzzle

#: How many a front may have. The other styles have one.
_MOST: dict[CoverStyle, int] = {"giant": 3, "variety": 6}
#: A patchwork is made up to this many with puzzles that are like the first.
_LEAST_VARIETY = 3


def samples_of(book: Outline, look: CoverStyle) -> tuple[tuple[Sample, ...], Figure | None]:
    """For the front, one of each board, or else of each level; and another for the back, if there is one."""
    words, most = book.words, _MOST.get(look, 1)
    is_mixed = len(book.boards) > 1

    def name(each: BookPuzzle) -> str:
        model = each.model
        return board_name(model.kind, model.size, words) if is_mixed else words(f"level.{each.puzzle.level}")

    def figure(each: BookPuzzle) -> Figure:
        return puzzle_figure(each.puzzle, each.symbols, words)

    # A child's book shows its pictures, and any other its most familiar board.
    def rank(each: BookPuzzle) -> tuple[bool, bool, bool]:
        is_plain = look == "playful" and each.symbols is None
        return is_plain, not is_standard(each.model.kind, each.model.size), len(each.model.givens) > 81

    ranked = sorted(book.puzzles, key=rank)
    unlike: dict[str, BookPuzzle] = {}
    for each in ranked:
        unlike.setdefault(name(each), each)
    shown = list(unlike.values())[:most]
    numbers = {each.number for each in shown}
    others = [each for each in ranked if each.number not in numbers]
    back, spare = others[:1], others[1:]
    shown += spare[: max(0, min(most, _LEAST_VARIETY) - len(shown))]
    return tuple(Sample(figure(each), name(each)) for each in shown), figure(back[0]) if back else None
