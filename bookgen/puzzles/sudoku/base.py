"""What kinds with houses share. Each gives a table of levels, and overrides what differs from classic."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from random import Random
from typing import Protocol

from bookgen.model.board import Board
from bookgen.model.boards import classic_board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, CheckError, SettingError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.level import BANDS, Level
from bookgen.model.marks import Mark
from bookgen.model.puzzle import Givens, Problem, Puzzle
from bookgen.model.request import Request
from bookgen.model.step import Step
from bookgen.puzzles.grader.ladder import Ladder, Technique
from bookgen.puzzles.kind import Kind
from bookgen.puzzles.promise import Promise
from bookgen.puzzles.solver import proof
from bookgen.puzzles.solver.count import find_solutions
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.solver.rule import Rule
from bookgen.puzzles.sudoku import conditions
from bookgen.puzzles.sudoku.bands import Band, aim, band_of, bands_taking
from bookgen.puzzles.sudoku.carve import carve
from bookgen.puzzles.sudoku.dig import Digger
from bookgen.puzzles.sudoku.fill import fill
from bookgen.puzzles.sudoku.symmetry import SYMMETRIES, groups_of
from bookgen.puzzles.sudoku.target import Target, full_climb, minutes_of, miss

#: Up to this size a board has so few solutions that only the same givens make a repeat.
_SMALL = 6
_MOVES = 20
#: The fewest tries for a range of minutes.
_TIMED_TRIES = 60


@dataclass(frozen=True)
class Draft:
    """A solution, with the rules that are to be printed for it."""

    solution: tuple[int, ...]
    rules: FrozenMap = EMPTY


class PrintedRule(Rule, Protocol):
    """A rule as a reader meets it, besides as the solvers do."""

    def techniques(self) -> Sequence[Technique]:
        """The deductions that a reader makes with the rule, for the ladder."""

    def marks(self) -> tuple[Mark, ...]:
        """What is printed to state the rule."""


class SudokuKind(Kind):
    sizes: tuple[int, ...] = (9,)
    default_size = 9
    #: The levels, easiest first. A kind of several sizes overrides `bands` instead.
    table: Sequence[Band]
    #: Whether it is a classic with something added, which each of its puzzles must then need.
    extends_classic = False
    #: Whether it ever prints a digit, so that a request may say how many.
    has_givens = True
    #: Whether it has so few givens that its rules, and not its solution, tell one puzzle from another.
    known_by_rules = False
    #: For `blank`: rules that `board` and `rule` accept, and that take as much room as any.
    blank_rules = EMPTY
    #: The first is the default.
    symmetries: tuple[str, ...] = tuple(SYMMETRIES)
    #: Standard techniques that can never apply on this board.
    lacks: tuple[str, ...] = ()
    #: By size, the tries for a rating or a technique, below the chains and among them, where the number of
    #: cells is a poor guide. Each is chosen so that a hopeless request ends within about a minute.
    patience: Mapping[int, tuple[int, int]] = {}

    # What a kind says about itself.

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return classic_board(size)

    def bands(self, size: int) -> Sequence[Band]:
        return self.table

    def rule(self, size: int, rules: FrozenMap) -> PrintedRule | None:
        """The rule beyond the houses, from a problem's `rules`."""
        return None

    def techniques(self, board: Board) -> Sequence[Technique]:
        """The board's own deductions. A rule brings its own."""
        return ()

    def check_rules(self, problem: Problem) -> None:
        """A BookgenError unless `problem.rules` is well formed. The size is known to be good."""
        if problem.rules:
            raise BookgenError(say("puzzles.rules.none", kind=self.name, keys=list(problem.rules)))

    def least_givens(self, size: int) -> int:
        """Fewer givens cannot have one solution: two digits that are never given could change places."""
        return size - 1 if self.relabels else 0

    def extras(self, problem: Problem, solution: tuple[int, ...]) -> FrozenMap:
        """What the answer shows besides digits."""
        return EMPTY

    # How it is made: `make` calls `attempt`, which calls `draw` and `dig`.

    def tries(self, target: Target) -> int:
        """How many attempts are made before giving up: fewer on large boards, where each is dear."""
        cells = len(self.board(target.size).cells)
        if not target.narrow:
            return max(8 if target.effort[1] == inf else _TIMED_TRIES, min(1000, 2_000_000 // cells**2))
        usual = min(1000, 4_000_000 // cells**2)
        plain, chains = self.patience.get(target.size, (usual, usual))
        tries = plain if target.rating[1] < BANDS[Level.DIABOLICAL][0] else chains
        # Longer walks come out of the same budget.
        return tries * _MOVES // max(_MOVES, self.moves(target))

    def moves(self, target: Target) -> int:
        """How often an attempt moves on from a miss before the next draws a new solution."""
        return 8 if not target.exact else _MOVES if target.fewest else 5 * _MOVES

    def draw(self, target: Target, rng: Random) -> Draft | None:
        """A random solution and its rules; None if this try came to nothing."""
        solution = fill(engine_for(self.board(target.size)), rng)
        return Draft(solution) if solution else None

    def attempt(self, target: Target, rng: Random) -> Problem | None:
        """One try: a problem with one solution, as near the target as it came. `make` judges it."""
        draft = self.draw(target, rng)
        if draft is None:
            return None
        ladder, rule = self.ladder_and_rule(target.size, draft.rules)
        digger = Digger(ladder, draft.solution, groups_of(ladder.board, target.symmetry), rule)
        if (givens := self.dig(digger, target, rng)) is None:
            return None
        return Problem(kind=self.name, size=target.size, givens=givens, rules=draft.rules)

    def dig(self, digger: Digger, target: Target, rng: Random) -> Givens | None:
        """The givens for one solution; None if this try came to nothing."""
        return carve(digger, target, rng, self.moves(target))

    def matters(self, problem: Problem) -> bool:
        """Whether a reader cannot do without what is special about this kind."""
        return (
            not self.extends_classic or len(find_solutions(classic_board(problem.size), problem.givens)) > 1
        )

    # The rest follows.

    def ladder_and_rule(self, size: int, rules: FrozenMap) -> tuple[Ladder, PrintedRule | None]:
        """The ladder, which holds the board, and the rule. The latest few are kept."""
        return _ladder_and_rule(self, size, rules)

    def levels(self, size: int) -> tuple[Level, ...]:
        return tuple(band.level for band in self.bands(size))

    def promise(self, size: int, level: Level) -> Promise:
        return {band.level: band.promise for band in self.bands(size)}[level]

    def level_due(self, puzzle: Puzzle) -> Level | None:
        if puzzle.rating is None:
            return None
        givens = len(puzzle.givens) - puzzle.givens.count(None)
        return band_of(self.bands(puzzle.size), puzzle.rating, givens).level

    def levels_for(self, request: Request) -> tuple[Level, ...]:
        if request.level:
            return (request.level,)
        target = self._target(request, 0)
        (low, high), bands = target.rating, self.bands(target.size)
        if target.level:
            return tuple(band.level for band in bands_taking(request, bands))
        return tuple(b.level for b in bands if b.rating[0] <= high and low <= max(b.rating[1], b.furthest))

    def fewest_givens(self, request: Request) -> int:
        return min(
            self._target(request, turn).givens[0] for turn in range(len(Level) if request.minutes else 1)
        )

    def counts_givens(self, size: int) -> bool:
        return any(band.counted for band in self.bands(size))

    def normalise(self, request: Request) -> Request:
        if request.givens and not self.has_givens:
            raise SettingError("givens", say("marks.rules.no_givens", kind=self.name))
        request = conditions.with_defaults(request, self, self.symmetries)
        target = self._target(request, 0)
        conditions.check_symmetry(request, self.bands(target.size), self.symmetries)
        if request.givens:
            groups = groups_of(self.board(target.size, self.blank(request).rules), target.symmetry)
            conditions.check_givens(request, groups, self.least_givens(target.size))
        return request

    def make(self, request: Request, rng: Random, turn: int) -> Puzzle:
        target = self._target(request, turn)
        nearest, least = None, inf
        for _ in range(tries := self.tries(target)):
            problem = self.attempt(target, rng)
            if problem is None:
                continue
            distance = miss(self.ladder(problem), target, problem.givens)
            if not distance and self.matters(problem):
                puzzle = self.grade(problem)
                if self._is_on_target(puzzle, target) and self._keeps_promise(puzzle, request):
                    return puzzle
            elif 0 < distance < least:
                nearest, least = problem, distance
        raise BookgenError(conditions.shortfall(request, tries, self.grade(nearest) if nearest else None))

    def check(self, problem: Problem) -> None:
        size, found = problem.size, len(problem.givens)
        conditions.check_size(self, size)
        self.check_rules(problem)
        if found != (cells := len(self.board(size, problem.rules).cells)):
            raise BookgenError(say("puzzles.cell_count", kind=self.name, size=size, cells=cells, found=found))
        for given in problem.givens:
            if given is not None and (type(given) is not int or not 1 <= given <= size):
                raise BookgenError(say("puzzles.bad_given", given=given, size=size))

    def solutions(self, problem: Problem, limit: int = 2) -> list[tuple[int, ...]]:
        ladder, rule = self.ladder_and_rule(problem.size, problem.rules)
        return find_solutions(ladder.board, problem.givens, rule, limit)

    def prove(self, problem: Problem) -> list[tuple[int, ...]]:
        ladder, rule = self.ladder_and_rule(problem.size, problem.rules)
        return proof.prove(ladder.board, problem.givens, rule)

    def grade(self, problem: Problem) -> Puzzle:
        ladder = self.ladder(problem)
        climb = full_climb(ladder, problem.givens)
        if not climb.solved:
            raise CheckError(say("puzzles.no_grade"))
        placed = dict(placement for step in climb.steps for placement in step.placements)
        solution = tuple(given or placed[cell] for cell, given in enumerate(problem.givens))
        return Puzzle(
            kind=problem.kind,
            size=problem.size,
            givens=problem.givens,
            rules=problem.rules,
            level=band_of(self.bands(problem.size), climb.rating, len(solution) - len(placed)).level,
            rating=climb.rating,
            effort=minutes_of(ladder, problem.givens),
            techniques=FrozenMap(Counter(step.technique for step in climb.steps)),
            solution=solution,
            extras=self.extras(problem, solution),
        )

    def ladder(self, problem: Problem) -> Ladder:
        return self.ladder_and_rule(problem.size, problem.rules)[0]

    def path(self, problem: Problem) -> tuple[Step, ...]:
        return self.ladder(problem).climb(problem.givens).steps

    def blank(self, request: Request) -> Problem:
        size = request.size or self.default_size
        givens = (None,) * len(self.board(size).cells)
        return Problem(kind=self.name, size=size, givens=givens, rules=self.blank_rules)

    def example(self, size: int) -> Puzzle:
        return _example(self, size)

    def marks(self, problem: Problem) -> tuple[Mark, ...]:
        rule = self.ladder_and_rule(problem.size, problem.rules)[1]
        return rule.marks() if rule else ()

    def identity(self, puzzle: Puzzle) -> Hashable:
        if self.known_by_rules:
            return self.name, puzzle.id
        return super().identity(puzzle) if puzzle.size <= _SMALL else bytes(puzzle.solution)

    def _target(self, request: Request, turn: int) -> Target:
        blank = self.blank(request)
        techniques = [t for t in self.ladder(blank).techniques if t.name not in self.lacks]
        return aim(request, self.bands(blank.size), techniques, turn)

    def _keeps_promise(self, puzzle: Puzzle, request: Request) -> bool:
        """A condition may ask for what the level's sentence denies, and plainer words are then printed."""
        if request.rating or request.needs or request.givens:
            return True
        return self.promise(puzzle.size, puzzle.level).holds(self, puzzle)

    def _is_on_target(self, puzzle: Puzzle, target: Target) -> bool:
        """The last word goes to the grade that will be printed, not to the quick rating."""
        assert puzzle.rating is not None
        rated = target.rating[0] <= puzzle.rating <= target.rating[1]
        timed = target.effort[0] < puzzle.effort <= target.effort[1]
        if not (rated and timed and target.level in (None, puzzle.level)):
            return False
        if not any(band.singles and band.level == puzzle.level for band in self.bands(puzzle.size)):
            return True
        engine = engine_for(self.ladder(puzzle).board)
        return engine.solved(engine.propagate(engine.load(puzzle.givens)))


@lru_cache(maxsize=16)
def _ladder_and_rule(kind: SudokuKind, size: int, rules: FrozenMap) -> tuple[Ladder, PrintedRule | None]:
    board, rule = kind.board(size, rules), kind.rule(size, rules)
    extra = [*kind.techniques(board), *(rule.techniques() if rule else ())]
    return Ladder(board, extra, uniqueness=rule is None), rule


@lru_cache(maxsize=32)
def _example(kind: SudokuKind, size: int) -> Puzzle:
    request = kind.normalise(Request(kind=kind.name, size=size, level=kind.levels(size)[0]))
    return kind.make(request, Random(0), 0)
