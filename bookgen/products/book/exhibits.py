"""A book's entries as labelled grids."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bookgen.figures import (
    LONGEST_TIME,
    answer_figure,
    board_name,
    is_standard,
    par_time,
    puzzle_figure,
)
from bookgen.layout.figure import Figure
from bookgen.layout.flow import Anchors
from bookgen.layout.gallery import WIDEST_PAGES, Exhibit, Model
from bookgen.layout.label import Label
from bookgen.layout.page import Role
from bookgen.model.puzzle import Puzzle
from bookgen.products.book.edition import Edition, Entry
from bookgen.web.links import puzzle_url


def exhibits(edition: Edition, entries: Sequence[Entry], role: Role) -> list[Exhibit]:
    widest = max(entry.number for entry in entries)
    levels = dict.fromkeys(entry.model.level for entry in entries)
    longest = max(levels, key=lambda level: len(edition.words(f"level.{level}")))
    models: dict[tuple[int, str | None], Model] = {}
    found = []
    for entry in entries:
        key = id(entry.model), entry.symbols
        if key not in models:
            # Neighbours of mixed levels line up only if their labels take one form.
            named = replace(entry.model, level=longest)
            label = _label(edition, entry, role, named, widest, LONGEST_TIME, WIDEST_PAGES)
            models[key] = Model(_figure(edition, entry, role, entry.model), label)
        puzzle = entry.puzzle
        figure = partial(_figure, edition, entry, role, puzzle)
        labeller = partial(_label, edition, entry, role, puzzle, entry.number, par_time(puzzle.effort))
        found.append(Exhibit(puzzle.id, role, models[key], figure, labeller, entry.anchor(role)))
    return found


def _figure(edition: Edition, entry: Entry, role: Role, puzzle: Puzzle) -> Figure:
    if role == "answer":
        return answer_figure(puzzle, entry.symbols, edition.words)
    return puzzle_figure(puzzle, entry.symbols, edition.words, edition.config.pencil_marks)


def _label(
    edition: Edition, entry: Entry, role: Role, puzzle: Puzzle, number: int, minutes: int, anchors: Anchors
) -> Label:
    words, config = edition.words, edition.config
    title = words("book.square_number" if entry.appendix else "book.number", number=number)
    if role == "answer":
        page = anchors[entry.anchor("puzzle")] if edition.has("page_numbers") else 0
        reference, brief = (words(key, page=page) if page else "" for key in ("book.puzzle_on", "book.page"))
        return Label(title, "", reference, brief, page)
    standard = is_standard(puzzle.kind, puzzle.size)
    details = [] if standard or entry.appendix else [board_name(puzzle.kind, puzzle.size, words)]
    details.append(words(f"level.{puzzle.level}"))
    if config.par_times and standard:
        details.append(words("book.par_time", minutes=minutes))
    page = anchors[entry.anchor("answer")] if edition.has("answers") and edition.has("page_numbers") else 0
    reference, brief = (
        words(key, page=page) if page else "" for key in ("book.answer_on", "book.answer_brief")
    )
    url = puzzle_url(config.web.url, puzzle.id) if config.web and config.web.url else ""
    return Label(title, " · ".join(details), reference, brief, page, url)
