"""How to play, for children: a few lines to read aloud, and a puzzle finished in three steps."""

from collections.abc import Iterator

from bookgen.figures import brief_rules
from bookgen.pages.layout.blocks import Heading, Illustrated, Paragraph
from bookgen.pages.layout.flow import Block, Frame
from bookgen.pages.layout.grid import extent
from bookgen.products.book.examples import Showpiece, showpiece, sizes_by_kind
from bookgen.products.book.how_to_play import illustrated, options
from bookgen.products.book.outline import Outline
from bookgen.products.worked_steps import step_plates, worked_steps


def how_children_play(book: Outline, frame: Frame, zoom: float) -> Iterator[Block]:
    """The book's first board comes first: it is the one that a child will try."""
    words, kinds = book.words, sizes_by_kind(book, standard_first=False)
    sets = {showpiece(book, *board).symbol_set for board in book.boards}
    for index, (name, (size, *others)) in enumerate(kinds.items()):
        shown = showpiece(book, name, size)
        heading = [Heading(words(f"kind.{name}.name"), depth=1)] if len(kinds) > 1 else []
        text = [*heading, *_read_aloud(book, shown, zoom)]
        steps = [] if index else worked_steps(shown.solved)
        if steps and (plates := step_plates(words, steps)).fits(frame):
            yield Illustrated(
                text, shown.unsolved, min(zoom, 1.1) * min(2.7, 13 / extent(shown.unsolved)[0]), grow=True
            )
            yield Heading(words("guide.children.together"), depth=1)
            yield plates
        else:
            yield from illustrated(book, text, shown, frame, zoom, first=not index)
        yield from () if index else options(book, sets)
        for other in others:
            shown = showpiece(book, name, other)
            title = words("guide.children.bigger" if other > size else "guide.children.smaller", size=other)
            same = Paragraph(words("guide.children.same", size=other), "promise", keep_with_next=True)
            yield from illustrated(book, [Heading(title, depth=1), same], shown, frame, zoom, first=True)


def _read_aloud(book: Outline, shown: Showpiece, zoom: float) -> list[Block]:
    """Where room is short, the lines close up."""
    rules = brief_rules(shown.puzzle.kind, shown.puzzle.size, shown.symbols, book.words)
    return [
        Paragraph(line, "promise", keep_with_next=True)
        for line in (rules.split("\n") if zoom >= 1 else [rules])
    ]
