"""A book's sections as they are printed: numbered puzzles under a title and a promise.

A puzzle has its number before it is made. Until then it has a stand-in, and everything is measured by the
stand-in even afterwards, so that the page count of a dry run is the book's.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bookgen.config.book import BookConfig
from bookgen.figures import board_name, is_standard, stand_in
from bookgen.locales import Words
from bookgen.model import limits
from bookgen.model.level import Level
from bookgen.model.pictures import words_for
from bookgen.model.puzzle import Puzzle
from bookgen.model.record import Record
from bookgen.model.request import Request
from bookgen.pages.layout.markdown import MarkdownBlock
from bookgen.products.book.names import symbols_name, told_apart
from bookgen.products.book.promises import LevelPromise, counts_givens, promise_over
from bookgen.products.book.sections import PlannedSection
from bookgen.puzzles.grader.explain import technique_name
from bookgen.puzzles.grader.ladder import DIRECT
from bookgen.puzzles.kinds import kind_named


@dataclass(frozen=True)
class BookPuzzle:
    number: int
    appendix: bool
    symbols: str | None
    #: What is measured.
    model: Puzzle
    #: What is printed; None until it is made.
    made: Puzzle | None
    #: None for one that was imported.
    request: Request | None = None

    @property
    def puzzle(self) -> Puzzle:
        return self.made or self.model

    @property
    def techniques(self) -> frozenset[str]:
        """Those of the ladder that a reader needs for it; none before it is made."""
        return _readers_techniques(self.puzzle)

    def anchor(self, role: str) -> str:
        return f"{role} appendix {self.number}" if self.appendix else f"{role} {self.number}"


@lru_cache(maxsize=limits.PUZZLES)
def _readers_techniques(puzzle: Puzzle) -> frozenset[str]:
    if any(name in puzzle.techniques for name in DIRECT):
        return frozenset(step.technique for step in kind_named(puzzle.kind).readers_path(puzzle))
    return frozenset(() if puzzle.rating is None else puzzle.techniques)


@dataclass(frozen=True)
class PrintedSection:
    key: str
    anchor: str
    title: str
    #: The one level of all its puzzles, if that is known beforehand.
    level: Level | None
    promise: str
    request: Request | None
    puzzles: tuple[BookPuzzle, ...]
    #: The part of `promise` that is its level's.
    level_promise: LevelPromise | None
    #: Whether it promises more than a level.
    has_conditions: bool
    per_page: int | None = None
    intro: Sequence[MarkdownBlock] = ()


def printed_sections(
    body: Sequence[PlannedSection], config: BookConfig, words: Words
) -> list[PrintedSection]:
    sections = [_section(planned, f"section {index}", words) for index, planned in enumerate(body)]
    symbols = [
        None if planned.title else symbols_name(first.symbols, first.model.size, words)
        for planned, first in zip(body, (section.puzzles[0] for section in sections), strict=True)
    ]
    titles = told_apart([section.title for section in sections], symbols, words)
    for index, (planned, title) in enumerate(zip(body, titles, strict=True)):
        settings = planned.settings(config)
        # Another book's sections come under one setting, and its introduction stands before the first.
        text = None if index and body[index - 1].key == planned.key else settings.intro
        intro = [MarkdownBlock(text, f"{planned.key}.intro", headed=True)] if text else []
        sections[index] = replace(sections[index], title=title, per_page=settings.per_page, intro=intro)
    return sections


def puzzles_of(planned: PlannedSection, words: Words) -> tuple[BookPuzzle, ...]:
    model = planned.request and _model(planned.request, words)
    puzzles = []
    for index, (number, puzzle) in enumerate(zip(planned.numbers, planned.puzzles, strict=True)):
        made = puzzle.puzzle if isinstance(puzzle, Record) else None
        measured = model or made
        assert measured
        symbols = planned.symbols_of(index)
        puzzles.append(BookPuzzle(number, planned.appendix, symbols, measured, made, planned.request))
    return tuple(puzzles)


def _model(request: Request, words: Words) -> Puzzle:
    longest = max(Level, key=lambda level: len(words(f"level.{level}")))
    return replace(stand_in(request), level=request.level or longest)


def _section(planned: PlannedSection, anchor: str, words: Words) -> PrintedSection:
    puzzles, request = puzzles_of(planned, words), planned.request
    words = words_for(words, (each.symbols for each in puzzles))
    boards = {(each.model.kind, each.model.size) for each in puzzles}
    levels = {request.level} if request else {each.model.level for each in puzzles}
    level = levels.pop() if len(levels) == 1 else None
    kind, size = min(boards) if len(boards) == 1 else ("", 0)
    names = [board_name(kind, size, words)] if kind and not is_standard(kind, size) else []
    conditions = _conditions(request or Request(), words)
    names += [words(f"level.{level}")] if level else []
    names += [name for key, (name, _) in conditions.items() if key == "needs" or not level]
    # Of another program's puzzles we say only how they were graded.
    ours = request or all(isinstance(p, Record) and p.origin.request.level for p in planned.puzzles)
    made = (each.made for each in puzzles if each.made)
    own = promise_over((kind, size), level, made) if level and kind and ours else None
    promises = [own.promise.worded(words)] if own else []
    promises += [promise for _, promise in conditions.values()]
    title = planned.title or " · ".join(names) or words("book.mixed")
    graded = "book.promise.counted" if counts_givens(boards) else "book.promise.graded"
    otherwise = words.instead_of("book.promise.graded", graded) if level else words("book.promise.mixed")
    promise = " ".join(promises) or otherwise
    return PrintedSection(planned.key, anchor, title, level, promise, request, puzzles, own, bool(conditions))


def _conditions(request: Request, words: Words) -> dict[str, tuple[str, str]]:
    """A name and a promise for each condition of the request besides its level."""
    values = {
        "needs": request.needs and technique_name(request.needs, words),
        "rating": request.rating
        and "–".join(dict.fromkeys(words.decimal(end, ".1f") for end in request.rating)),
        "givens": request.givens and "–".join(dict.fromkeys(map(str, request.givens))),
        # Only the usual board's minutes are fitted to people's times.
        "minutes": is_standard(request.kind, request.size or 9)
        and "–".join(words.decimal(end, "g") for end in dict.fromkeys(request.minutes or ())),
    }
    return {
        key: (words(f"book.section.{key}", value=value), words(f"book.promise.{key}", value=value))
        for key, value in values.items()
        if value
    }
