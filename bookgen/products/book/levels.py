"""The page of levels: those that the book has, each with what it promises."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from bookgen.figures import board_name
from bookgen.model.level import Level
from bookgen.model.pictures import words_for
from bookgen.pages.layout.blocks import Heading, Paragraph, text_rows
from bookgen.pages.layout.flow import Block, Frame, Row, joined
from bookgen.pages.layout.ornaments import LevelStep, level_marks
from bookgen.pages.layout.rows import beside, kept, lines_row, space
from bookgen.pages.layout.shapes import Group
from bookgen.products.book.outline import Outline
from bookgen.products.book.promises import counts_givens


def levels(book: Outline) -> Iterator[Block]:
    """Each level, as the boards that have it promise. Where they differ, each board has a list of its own."""
    words = words_for(book.words, (item.symbols for item in book.puzzles))
    by_board: dict[str, dict[Level, str]] = {}
    for each in book.level_promises:
        by_board.setdefault(board_name(*each.board, words), {})[each.level] = each.promise.worded(words)
    lists = _merged(by_board)
    basis = "guide.levels_small" if counts_givens(book.boards) else "guide.levels"
    yield Paragraph(words.instead_of("guide.levels", basis), keep_with_next=True)
    names = {level: words(f"level.{level}") for level in book.levels}
    notes = ["guide.other_boards"] if len(book.boards) > 1 else []
    if any(words("guide.marks.term") in text for _, promises in lists for text in promises.values()):
        notes.insert(0, "guide.marks.meaning")
    for index, (boards, promises) in enumerate(lists, 1):
        if len(lists) > 1:
            yield Heading(words.series(boards), depth=1)
        yield LevelList(names, promises, keep_with_next=bool(notes) and index == len(lists))
    yield from (Paragraph(words(key), keep_with_next=key != notes[-1]) for key in notes)


def _merged(by_board: dict[str, dict[Level, str]]) -> list[tuple[list[str], dict[Level, str]]]:
    """One list will do where no level has two promises. Otherwise a board joins one that covers it."""
    said = {pair for promises in by_board.values() for pair in promises.items()}
    if len(said) == len(dict(said)):
        return [(list(by_board), dict(said))]
    lists: list[tuple[list[str], dict[Level, str]]] = []
    for name, promises in by_board.items():
        for names, shared in lists:
            if promises.items() <= shared.items():
                names.append(name)
                break
        else:
            lists.append(([name], dict(promises)))
    return lists


@dataclass(frozen=True)
class LevelList:
    """Each level's name and marks, with its promise beside them or, on a narrow page, under them."""

    #: All the book's levels, easiest first. There is a mark for each.
    names: Mapping[Level, str]
    promises: Mapping[Level, str]
    keep_with_next: bool

    def rows(self, frame: Frame) -> list[Row]:
        width, size = frame.line_length, frame.scale.size
        strong, body = frame.scale.pen("strong"), frame.scale.pen("body")
        rows: list[Row] = []
        for rank, (level, name) in enumerate(self.names.items()):
            if level not in self.promises:
                continue
            wide, marks = _marks(LevelStep(rank, len(self.names)), frame)
            indent = max(wide, *map(strong.width, self.names.values())) + 1.4 * size
            if indent > 0.36 * width:
                first, *more = text_rows(name, strong, width - wide - size)
                rows += kept([beside([(0, first), (width - wide, marks)], size), *more])
                rows += text_rows(self.promises[level], body, width)
            else:
                text = joined(text_rows(self.promises[level], body, width - indent))
                label = joined([lines_row(strong, [name]), marks])
                rows.append(replace(beside([(0, label), (indent, text)], size), stretch=1.2 * size))
        rows.append(replace(space(0), stretch=size, keep_with_next=False))
        return kept(rows) if self.keep_with_next else [*kept(rows[:-1]), rows[-1]]


def _marks(step: LevelStep, frame: Frame) -> tuple[float, Row]:
    """And their width. One level alone has nothing to be measured against."""
    side, leading = 0.9 * frame.scale.size, frame.scale.pen("body").leading
    if step.of == 1:
        return 0, space(0)
    width, shapes = level_marks(frame.scale.style, step, side)
    return width, Row(leading, lambda x, y, _: [Group(x, y + (leading - side) / 2, shapes)])
