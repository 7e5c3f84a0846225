"""A book's puzzles as labelled grids."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bookgen.figures import LONGEST_TIME, board_name, figure_of, is_standard, par_time
from bookgen.model.links import puzzle_url
from bookgen.model.marks import Shade, without_form
from bookgen.model.puzzle import Puzzle
from bookgen.model.symbols import hides_word, spelt, word_row
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors
from bookgen.pages.layout.gallery import WIDEST_PAGES, LabelledGrid, Specimen
from bookgen.pages.layout.grid import least_cell
from bookgen.pages.layout.label import Label
from bookgen.pages.layout.ornaments import LevelStep
from bookgen.pages.layout.page import Role
from bookgen.pages.layout.style import Scale
from bookgen.products.book.ladder import LevelLadder
from bookgen.products.book.outline import Outline
from bookgen.products.book.printed_sections import BookPuzzle
from bookgen.products.cut_outs import with_cut_outs


def labelled_grids(
    book: Outline, puzzles: Sequence[BookPuzzle], role: Role, scale: Scale, *, names_words: bool = True
) -> list[LabelledGrid]:
    widest = max(item.number for item in puzzles)
    levels = dict.fromkeys(item.model.level for item in puzzles)
    longest = max(levels, key=lambda level: len(book.words(f"level.{level}")))
    models: dict[tuple[int, str | None], Specimen] = {}
    found, ladder, hardest = [], LevelLadder(book), _hardest_words(book, puzzles, role, scale)
    for item in puzzles:
        # Grids that hide different words are all of one size.
        in_grid, in_label = hardest[item.model.size] if hides_word(item.symbols) else (item.symbols,) * 2
        # Every level's marks take the same room.
        room, step = (None if item.appendix else ladder.step(e) for e in (book.levels[0], item.puzzle.level))
        key = id(item.model), in_grid
        in_label, labelled = (in_label, item) if names_words else (None, replace(item, symbols=None))
        if key not in models:
            # Neighbours of mixed levels line up only if their labels take one form.
            named = replace(item.model, level=longest)
            label = _label(
                book, replace(item, symbols=in_label), role, room, named, widest, LONGEST_TIME, WIDEST_PAGES
            )
            models[key] = Specimen(book_figure(book, replace(item, symbols=in_grid), role, item.model), label)
        puzzle = item.puzzle
        figure = partial(book_figure, book, item, role, puzzle)
        labeller = partial(_label, book, labelled, role, step, puzzle, item.number, par_time(puzzle.effort))
        found.append(LabelledGrid(puzzle.id, role, models[key], figure, labeller, item.anchor(role)))
    return found


def _hardest_words(
    book: Outline, puzzles: Sequence[BookPuzzle], role: Role, scale: Scale
) -> dict[int, tuple[str | None, str | None]]:
    """By size, the hidden word that needs the largest cells, and the one that needs the longest label."""
    hiding: dict[int, dict[str, BookPuzzle]] = defaultdict(dict)
    for item in puzzles:
        if item.symbols and hides_word(item.symbols):
            hiding[item.model.size][spelt(item.symbols)] = item

    def needs(item: BookPuzzle) -> float:
        return least_cell(book_figure(book, item, role, item.model), scale.style)

    # Cells depend on the letters alone, so one word for each letter is enough to try.
    return {
        size: (
            max(
                {letter: item for word, item in words.items() for letter in word}.values(), key=needs
            ).symbols,
            max(words, key=scale.pen("small").width),
        )
        for size, words in hiding.items()
    }


def book_figure(book: Outline, item: BookPuzzle, role: Role, puzzle: Puzzle) -> Figure:
    """An answer is small, so it goes without cages, which would crowd its digits."""
    figure = figure_of(puzzle, role, item.symbols, book.words, book.config.pencil_marks)
    if role == "puzzle":
        return with_cut_outs(figure, item.request) if book.config.cut_outs else figure
    marks = figure.marks if book.spacing.roomy_answers else tuple(without_form(figure.marks, "cage"))
    if not hides_word(item.symbols):
        return replace(figure, marks=marks)
    # Where the kind's rules shade cells already, the word's row is darker than those.
    row = word_row(figure.board, puzzle.id)
    if any(isinstance(mark, Shade) for mark in marks):
        return replace(figure, marks=marks, picked=row)
    return replace(figure, marks=(*marks, Shade(row)))


def _label(
    book: Outline,
    item: BookPuzzle,
    role: Role,
    step: LevelStep | None,
    puzzle: Puzzle,
    number: int,
    minutes: int,
    anchors: Anchors,
) -> Label:
    words, config = book.words, book.config
    title = words("book.square_number" if item.appendix else "book.number", number=number)
    if role == "answer":
        page = anchors[item.anchor("puzzle")] if book.has("page_numbers") else 0
        reference, brief = (words(key, page=page) if page else "" for key in ("book.puzzle_on", "book.page"))
        word = spelt(item.symbols) if item.symbols and hides_word(item.symbols) else ""
        return Label(title, word, reference, brief, page)
    standard = is_standard(puzzle.kind, puzzle.size)
    details = [] if standard or item.appendix else [board_name(puzzle.kind, puzzle.size, words)]
    details.append(words(f"level.{puzzle.level}"))
    if config.par_times and standard:
        details.append(words("book.par_time", minutes=minutes))
    page = anchors[item.anchor("answer")] if book.has("answers") and book.has("page_numbers") else 0
    reference, brief = (
        words(key, page=page) if page else "" for key in ("book.answer_on", "book.answer_brief")
    )
    url = puzzle_url(config.web.url, puzzle.id) if config.web and config.web.url else ""
    return Label(title, " · ".join(details), reference, brief, page, url, step)
