"""What the manifest lists, ready to be compared with print. Settings that no check needs are passed over."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import isfinite
from typing import Any, ClassVar, TypeVar

from bookgen.locales import Readers, Words, languages
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Puzzle
from bookgen.model.record import Record
from bookgen.model.symbols import symbols_for
from bookgen.puzzles.kinds import kind_named
from bookgen.store.manifest import FILE_NAME
from bookgen.verify.report import CellNames, PrintPlace

T = TypeVar("T")
COVER = "cover.pdf"


def needed(table: Mapping[str, T], key: str) -> T:
    if key not in table:
        raise BookgenError(say("common.stored.missing", key=key))
    return table[key]


@dataclass(frozen=True, kw_only=True)
class ListedSettings:
    """Those that every product has."""

    #: The phrase that numbers a puzzle, and whether an answer may stress the found digits, not the givens.
    number_key: ClassVar[str]
    may_stress_found: ClassVar[bool] = False

    language: str
    labels: Mapping[str, Any] = field(default_factory=dict)
    readers: Readers = "adults"
    #: Whether its words allow for puzzles that are no sudokus.
    any_kind: bool = False
    pencil_marks: bool = False
    #: Whether answers go without their cages, and have their hidden word shaded; and whether it is named.
    plain_answers: bool = False
    names_words: bool = True
    #: The address of the playable page.
    url: str | None = None

    def __post_init__(self) -> None:
        if self.language not in languages() or not all(isinstance(v, str) for v in self.labels.values()):
            raise BookgenError(say("verify.manifest.language"))

    @property
    def words(self) -> Words:
        return Words(self.language, self.labels, self.readers, any_kind=self.any_kind)


@lru_cache(maxsize=limits.PUZZLES)
def regraded(puzzle: Puzzle) -> Puzzle | None:
    kind = kind_named(puzzle.kind)
    try:
        # A grader may assume that there is one solution, and then find one of several.
        return kind.grade(puzzle) if kind.solutions(puzzle) == [puzzle.solution] else None
    except BookgenError:
        return None


class ListedPuzzle:
    def __init__(self, record: Record) -> None:
        """A BookgenError if the record makes no sense."""
        self.record, self.puzzle, self.number = record, record.puzzle, record.number
        self.name = say("verify.place.square" if record.appendix else "verify.place.puzzle", n=self.number)
        try:
            puzzle, self.kind = self.puzzle, kind_named(self.puzzle.kind)
            self.kind.check(puzzle)
            self.board = self.kind.board(puzzle.size, puzzle.rules)
            self._check_record()
            self.symbols = symbols_for(
                record.symbols, puzzle.size, self.kind.relabels, self.board, puzzle.solution, puzzle.id
            )
            #: By their labels.
            self.digits = {self.symbols.label(digit): digit for digit in range(1, self.board.size + 1)}
            self.answer_marks = self.kind.answer_marks(puzzle)
        except (BookgenError, LookupError, TypeError, OverflowError) as error:
            raise BookgenError(say("verify.manifest.within", name=self.name, cause=error)) from error

    def __reduce__(self) -> tuple[Any, ...]:
        """How it goes to a worker, which then need not grade it."""
        return ListedPuzzle, (self.record,), {"graded": self.graded}

    @cached_property
    def graded(self) -> Puzzle | None:
        """By a new grading. None unless it has one solution, and that the listed one."""
        return regraded(self.puzzle)

    def _check_record(self) -> None:
        if self.board.groups and not all(1 <= digit <= self.board.size for digit in self.puzzle.solution):
            raise BookgenError(say("verify.manifest.digit"))
        if not {spot.role for spot in self.record.placements} <= {"puzzle", "answer"}:
            raise BookgenError(say("verify.manifest.role"))
        if not all(isfinite(length) for spot in self.record.placements for length in spot.box):
            raise BookgenError(say("verify.manifest.nowhere"))

    def page(self, role: str) -> int | None:
        return next((spot.page for spot in self.record.placements if spot.role == role), None)

    def at(self, file: str, page: int | None = None) -> PrintPlace:
        return PrintPlace(file, puzzle=self.number, page=page, name=self.name)

    @property
    def place(self) -> PrintPlace:
        """Where it is first printed."""
        return next((self.at(spot.file, spot.page) for spot in self.record.placements), self.at(FILE_NAME))

    def cell_name(self, *cells: int) -> CellNames:
        return CellNames(tuple(self.board.places[cell] for cell in sorted(cells)))
