"""A book as the layout sees it: sections of numbered puzzles, and which parts it has.

A puzzle has its number before it is made. Until then it has a stand-in, and everything is measured by the
stand-in even afterwards, so that the page count of a dry run is the book's.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Self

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
from bookgen.products.book.promises import LevelPromise, counts_givens, level_promises, promise_over
from bookgen.products.book.sections import PlannedSection
from bookgen.products.book.spacing import Spacing
from bookgen.puzzles.grader.explain import technique_name
from bookgen.puzzles.grader.ladder import DIRECT
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.making.batch import Order

#: From this many puzzles on, a book has a copyright page and contents, and its openers take whole pages.
LONG_BOOK = 40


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


@dataclass(frozen=True)
class Outline:
    config: BookConfig
    year: int
    planned: Sequence[PlannedSection]
    spacing: Spacing = field(default_factory=Spacing)

    def before_making(self) -> Self:
        """As its first dry run saw it."""
        planned = [
            replace(each, puzzles=(Order(0, each.request, 0),) * len(each.puzzles)) if each.request else each
            for each in self.planned
        ]
        return replace(self, planned=planned)

    @cached_property
    def words(self) -> Words:
        return self.config.words

    @cached_property
    def sections(self) -> list[PrintedSection]:
        body = [each for each in self.planned if not each.appendix]
        sections = [self._section(index, each) for index, each in enumerate(body)]
        symbols = [
            None if planned.title else symbols_name(first.symbols, first.model.size, self.words)
            for planned, first in zip(body, (section.puzzles[0] for section in sections), strict=True)
        ]
        titles = told_apart([section.title for section in sections], symbols, self.words)
        return [replace(section, title=title) for section, title in zip(sections, titles, strict=True)]

    @cached_property
    def puzzles(self) -> list[BookPuzzle]:
        return [each for section in self.sections for each in section.puzzles]

    @cached_property
    def squares(self) -> list[BookPuzzle]:
        return [each for planned in self.planned if planned.appendix for each in self._puzzles(planned)]

    @cached_property
    def boards(self) -> list[tuple[str, int]]:
        """Each kind and size in the book, in order of appearance."""
        return list(dict.fromkeys((each.model.kind, each.model.size) for each in self.puzzles))

    @cached_property
    def level_promises(self) -> list[LevelPromise]:
        """What the page of levels says, the standard board first."""
        boards = sorted(self.boards, key=lambda board: not is_standard(*board))
        requests = (section.request for section in self.sections if section.request)
        return level_promises(boards, requests, [each.made for each in self.puzzles if each.made])

    @cached_property
    def levels(self) -> list[Level]:
        """Those that the book has or may have, easiest first."""
        return sorted({each.level for each in self.level_promises}, key=lambda level: level.rank)

    @property
    def blurb(self) -> str:
        """For the back of a cover that has none of its own."""
        counted = counts_givens(self.boards)
        return self.words.instead_of("book.blurb", "book.blurb_small" if counted else "book.blurb")

    @property
    def has_standard_board(self) -> bool:
        return any(is_standard(*board) for board in self.boards)

    @cached_property
    def _has_sudokus(self) -> bool:
        models = (each.model for each in self.puzzles)
        return any(kind_named(model.kind).board(model.size, model.rules).groups for model in models)

    @cached_property
    def has_houses(self) -> bool:
        """Whether a sudoku's methods and words are of any use: not where the digits only go in runs."""
        models = (each.model for each in self.puzzles)
        return not self._has_sudokus or any(kind_named(m.kind).board(m.size, m.rules).houses for m in models)

    @property
    def is_long(self) -> bool:
        return len(self.puzzles) >= LONG_BOOK

    def has(self, part: str) -> bool:
        config = self.config
        credited = any((config.author, config.publisher, config.isbn, config.year))
        defaults = {
            "copyright": self.is_long or config.printer_rules.bound or credited,
            "contents": self.is_long or config.printer_rules.bound,
            "tutorial": config.hints and self._has_sudokus,
            "curiosities": False,
            "certificate": self.words.readers == "children",
        }
        chosen: bool | None = getattr(config.parts, part)
        return defaults.get(part, True) if chosen is None else chosen

    @property
    def has_long_sections(self) -> bool:
        return self.is_long and len(self.puzzles) >= 8 * len(self.sections)

    def opens_on_pages(self, *, suits: bool) -> bool:
        """Whole pages suit long sections. Short ones get a heading over their first puzzles."""
        return _first_set(self.config.parts.openers, self.spacing.openers, suits and self.has_long_sections)

    def starts_on_right(self, *, suits: bool = False) -> bool:
        """Whether a part is worth a blank page before it. From a home printer that would be waste."""
        bound = self.config.printer_rules.bound
        return _first_set(self.config.right_hand_starts, bound and self.spacing.rectos, suits)

    @property
    def tagline(self) -> str:
        """Such as: 200 puzzles · Easy to diabolical."""
        return self.words.plural("book.tagline", len(self.puzzles), levels=self.level_span)

    @property
    def volume(self) -> str:
        """Such as: Volume 2."""
        return self.words("book.volume", number=self.config.volume) if self.config.volume else ""

    @property
    def level_span(self) -> str:
        levels = sorted({each.puzzle.level for each in self.puzzles}, key=lambda level: level.rank)
        # Within a phrase our names for the levels lose their capitals. The user's own stay as written.
        first, last = (
            self.words.labels.get(f"level.{level}") or self.words.within(self.words(f"level.{level}"))
            for level in (levels[0], levels[-1])
        )
        span = self.words("book.level_span", first=first, last=last) if levels[1:] else first
        return span[:1].upper() + span[1:]

    @property
    def notation(self) -> list[str]:
        """How cells and houses are named in the tutorial and the hints, on each of the book's boards."""
        keys = dict.fromkeys(f"kind.{kind}.notation" for kind, _ in self.boards)
        first = "explain.notation" if self.has_houses else "explain.cell_notation"
        return [self.words(key) for key in (first, *keys) if key in self.words]

    def span(self, section: PrintedSection) -> str:
        """Such as: Puzzles 1 to 40."""
        first, last = section.puzzles[0].number, section.puzzles[-1].number
        return self.words.plural("book.span", len(section.puzzles), first=first, last=last)

    def _puzzles(self, planned: PlannedSection) -> tuple[BookPuzzle, ...]:
        model = planned.request and self._model(planned.request)
        puzzles = []
        for index, (number, puzzle) in enumerate(zip(planned.numbers, planned.puzzles, strict=True)):
            made = puzzle.puzzle if isinstance(puzzle, Record) else None
            measured = model or made
            assert measured
            symbols = planned.symbols_of(index)
            puzzles.append(BookPuzzle(number, planned.appendix, symbols, measured, made, planned.request))
        return tuple(puzzles)

    def _model(self, request: Request) -> Puzzle:
        longest = max(Level, key=lambda level: len(self.words(f"level.{level}")))
        return replace(stand_in(request), level=request.level or longest)

    def _section(self, index: int, planned: PlannedSection) -> PrintedSection:
        puzzles, request = self._puzzles(planned), planned.request
        words = words_for(self.words, (each.symbols for each in puzzles))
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
        settings = planned.settings(self.config)
        # Another book's sections come under one setting, and its introduction stands before the first.
        is_first = not index or self.planned[index - 1].key != planned.key
        intro = (
            [MarkdownBlock(settings.intro, f"{planned.key}.intro", headed=True)]
            if settings.intro and is_first
            else []
        )
        return PrintedSection(
            planned.key,
            f"section {index}",
            title,
            level,
            promise,
            request,
            puzzles,
            own,
            bool(conditions),
            settings.per_page,
            intro,
        )


def _first_set(*choices: bool | None) -> bool:
    return next(choice for choice in choices if choice is not None)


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
