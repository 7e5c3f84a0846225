"""A book as the layout sees it: its sections and boards, which parts it has, and what it says of itself."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from bookgen.config.book import BookConfig
from bookgen.figures import is_standard, puzzle_figure
from bookgen.locales import Words
from bookgen.model.board import Board
from bookgen.model.level import Level
from bookgen.pages.layout.text import capitalised, paragraphs_of
from bookgen.products.book.printed_sections import BookPuzzle, PrintedSection, printed_sections, puzzles_of
from bookgen.products.book.promises import BoardKey, LevelPromise, counts_givens, level_promises
from bookgen.products.book.sections import PlannedSection
from bookgen.products.book.spacing import Spacing
from bookgen.products.cut_outs import with_cut_outs
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.making.batch import Order

#: From this many puzzles on, a book has a copyright page and contents, and its openers take whole pages.
LONG_BOOK = 40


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
        is_sudoku = (any(house.outlined for house in board.houses) for board in self._model_boards)
        return replace(self.config.words, any_kind=not all(is_sudoku))

    @cached_property
    def _model_boards(self) -> list[Board]:
        body = (planned for planned in self.planned if not planned.appendix)
        models = {id(e.model): e.model for planned in body for e in puzzles_of(planned, self.config.words)}
        return [kind_named(model.kind).board(model.size, model.rules) for model in models.values()]

    @cached_property
    def sections(self) -> list[PrintedSection]:
        body = [each for each in self.planned if not each.appendix]
        return printed_sections(body, self.config, self.words)

    @cached_property
    def puzzles(self) -> list[BookPuzzle]:
        return [each for section in self.sections for each in section.puzzles]

    @cached_property
    def squares(self) -> list[BookPuzzle]:
        appendix = (planned for planned in self.planned if planned.appendix)
        return [each for planned in appendix for each in puzzles_of(planned, self.words)]

    @cached_property
    def boards(self) -> list[BoardKey]:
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
    def blurb(self) -> list[str]:
        """The paragraphs for the back cover and a shop's page: the user's own, or else ours."""
        usual = "book.blurb_small" if counts_givens(self.boards) else "book.blurb"
        own = self.config.cover and self.config.cover.blurb
        text = own or self.words.instead_of("book.blurb", usual)
        is_reworded = any(key.endswith(("book.blurb", usual)) for key in self.words.labels)
        if not (own or is_reworded or self.has_tiles):
            text += f" {self.words('book.blurb_pencil')}"
        return paragraphs_of(text)

    @property
    def has_standard_board(self) -> bool:
        return any(is_standard(*board) for board in self.boards)

    @cached_property
    def _group_types(self) -> set[str]:
        """Whether its digits go in houses, in runs, in both or, as in magic squares, in neither."""
        return {name for name in ("houses", "runs") if any(getattr(b, name) for b in self._model_boards)}

    @property
    def has_tiles(self) -> bool:
        if not self.config.cut_outs:
            return False
        models = {(id(each.model), each.symbols): each for each in self.puzzles}.values()
        figures = ((puzzle_figure(e.model, e.symbols, self.words), e.request) for e in models)
        return any(with_cut_outs(*each).cut_outs for each in figures)

    @property
    def has_pencil_marks(self) -> bool:
        return self.config.pencil_marks and bool(self._group_types)

    @property
    def has_only_runs(self) -> bool:
        """A sudoku's methods and words are then of no use."""
        return self._group_types == {"runs"}

    @property
    def is_long(self) -> bool:
        return len(self.puzzles) >= LONG_BOOK

    def has(self, part: str) -> bool:
        config = self.config
        credited = any((config.author, config.publisher, config.isbn, config.year))
        defaults = {
            "copyright": self.is_long or config.printer_rules.bound or credited,
            "contents": (self.is_long or config.printer_rules.bound)
            and config.parts.page_numbers is not False,
            "tutorial": config.hints and bool(self._group_types),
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
        return capitalised(span)

    @property
    def notation(self) -> list[str]:
        """How cells and houses are named in the tutorial and the hints, on each of the book's boards."""
        keys = dict.fromkeys(f"kind.{kind}.notation" for kind, _ in self.boards)
        has_boxes = not self.has_only_runs and (bool(self._group_types) or self.has("tutorial"))
        first = "explain.notation" if has_boxes else "explain.cell_notation"
        return [self.words(key) for key in (first, *keys) if key in self.words]

    def span(self, section: PrintedSection) -> str:
        """Such as: Puzzles 1 to 40."""
        first, last = section.puzzles[0].number, section.puzzles[-1].number
        return self.words.plural("book.span", len(section.puzzles), first=first, last=last)


def _first_set(*choices: bool | None) -> bool:
    return next(choice for choice in choices if choice is not None)
