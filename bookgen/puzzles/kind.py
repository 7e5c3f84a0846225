"""What the rest of the program may ask of a kind. Nothing outside `kinds/` tests a kind's name."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from random import Random

from bookgen.model.board import Board
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.level import Level
from bookgen.model.marks import Mark
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.model.request import Request
from bookgen.model.step import Step
from bookgen.puzzles.grader.ladder import DIRECT, Candidates, Ladder
from bookgen.puzzles.grader.singles import LAST_CELL, NAKED_SINGLE
from bookgen.puzzles.promise import PLAINER, Promise


class Kind(ABC):
    name: str
    sizes: tuple[int, ...]
    default_size: int
    #: Whether digits are mere labels, so that letters, shapes or a word can stand for them.
    relabels = True

    @abstractmethod
    def levels(self, size: int) -> tuple[Level, ...]:
        """The levels that this size offers, easiest first."""

    @abstractmethod
    def promise(self, size: int, level: Level) -> Promise:
        """What the level promises the reader on this board. Print `promise_over` the puzzles instead."""

    @abstractmethod
    def level_due(self, puzzle: Puzzle) -> Level | None:
        """The level that goes with a stored puzzle's rating; None if no level does."""

    @abstractmethod
    def normalise(self, request: Request) -> Request:
        """The request with its defaults filled in; a SettingError for what this kind cannot offer."""

    @abstractmethod
    def make(self, request: Request, rng: Random, turn: int) -> Puzzle:
        """A graded puzzle for a normalised request, or after a counted number of tries a BookgenError
        that says how near it came. Successive values of `turn` spread a section over its band."""

    @abstractmethod
    def check(self, problem: Problem) -> None:
        """A BookgenError unless the size, givens and rules are well formed: they may come from a file."""

    @abstractmethod
    def solutions(self, problem: Problem, limit: int = 2) -> list[tuple[int, ...]]:
        """Up to `limit` solutions."""

    @abstractmethod
    def prove(self, problem: Problem) -> list[tuple[int, ...]]:
        """Up to two solutions, found by a method that shares no code with `make` or `solutions`."""

    @abstractmethod
    def grade(self, problem: Problem) -> Puzzle:
        """Solves and grades a problem that has one solution."""

    @abstractmethod
    def path(self, problem: Problem) -> tuple[Step, ...]:
        """Every step from the givens to the solution of a problem that has one."""

    @abstractmethod
    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board: ...

    @abstractmethod
    def blank(self, request: Request) -> Problem:
        """A stand-in that needs as much room on the page as any puzzle of this request: pages are
        counted, and refused, before a puzzle is made."""

    @abstractmethod
    def example(self, size: int) -> Puzzle:
        """A puzzle, the same every time and quick to get, to print solved beside the kind's rules."""

    def promises(self, size: int, level: Level) -> tuple[Promise, ...]:
        """All that may be said of a level: its own promise, and then the plainer ones."""
        usual = self.promise(size, level)
        return usual, *(replace(each, instead_of=usual.instead_of or usual.key) for each in PLAINER)

    def promise_over(self, size: int, level: Level, puzzles: Sequence[Puzzle]) -> Promise:
        """The first that is true of all these puzzles."""
        choices = self.promises(size, level)
        return next(each for each in choices if all(each.holds(self, puzzle) for puzzle in puzzles))

    def levels_for(self, request: Request) -> tuple[Level, ...]:
        """The levels that the puzzles of a normalised request may have."""
        return (request.level,) if request.level else self.levels(request.size or self.default_size)

    def fewest_givens(self, request: Request) -> int:
        """No puzzle that is made for this normalised request has fewer."""
        return 0

    def counts_givens(self, size: int) -> bool:
        """Whether the number of givens helps to set the level, besides the reasoning."""
        return False

    def ladder(self, problem: Problem) -> Ladder | None:
        """The techniques that the problem is graded by; None for a kind that has no ratings."""
        return None

    def plain_steps(self, puzzle: Puzzle, values: Sequence[int | None]) -> Iterator[Step]:
        """The kind's own steps that are as plain as a last empty cell, where these values are all right."""
        if ladder := self.ladder(puzzle):
            for technique in ladder.for_givens(puzzle.givens).extra:
                if technique.rating <= LAST_CELL and technique.basis == "values":
                    yield from technique.find(Candidates(ladder.board, values))

    def readers_path(self, puzzle: Puzzle) -> tuple[Step, ...]:
        """The path to give hints from. Where the level promises that singles are enough, it keeps to that,
        although the rating's path takes a direct step wherever one is rated lower."""
        ladder = self.ladder(puzzle)
        if (
            ladder
            and (puzzle.rating or 0) <= NAKED_SINGLE
            and any(name in puzzle.techniques for name in DIRECT)
        ):
            climb = ladder.climb(puzzle.givens, NAKED_SINGLE, without=DIRECT)
            if climb.solved:
                return climb.steps
        return self.path(puzzle)

    def marks(self, problem: Problem) -> tuple[Mark, ...]:
        """What is printed with the givens."""
        return ()

    def answer_marks(self, puzzle: Puzzle) -> tuple[Mark, ...]:
        """What is printed with the solution."""
        return self.marks(puzzle)

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        """The rules that these marks state, by their keys in the manifest. `verify` proves a printed puzzle
        from them, so a mark that `marks` forgot is missed there too."""
        return {}

    def identity(self, puzzle: Puzzle) -> Hashable:
        """Two puzzles with the same identity are repeats."""
        return self.name, puzzle.givens

    def silhouette(self, puzzle: Puzzle) -> Hashable | None:
        """Something quick to work out that no disguise changes; None if disguises do not count."""
        return None

    def disguises(self, puzzle: Puzzle, other: Puzzle) -> bool:
        """Whether two puzzles with one silhouette are the same puzzle in disguise."""
        return False
