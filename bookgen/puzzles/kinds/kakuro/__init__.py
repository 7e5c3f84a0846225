"""Kakuro: each run of white cells adds up to its clue, with no digit twice."""

from collections.abc import Hashable, Sequence
from random import Random

from bookgen.model.board import Board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.level import BANDS, Level
from bookgen.model.marks import Mark, of_form
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.model.request import Request
from bookgen.puzzles.grader.ladder import TECHNIQUES
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.kinds.kakuro.filling import Filling
from bookgen.puzzles.kinds.kakuro.pattern import (
    BLACK,
    WHITE,
    Pattern,
    board_of,
    draw_pattern,
    reaches_every_line,
    run_lengths,
)
from bookgen.puzzles.kinds.kakuro.runs import COMBINATIONS, CROSSING, FITTING, Runs
from bookgen.puzzles.promise import Promise, enough, not_enough
from bookgen.puzzles.sudoku import conditions
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import SudokuKind
from bookgen.puzzles.sudoku.neighbours import check_keys
from bookgen.puzzles.sudoku.target import Target
from bookgen.puzzles.sudoku.totals import summing_to

_WAYS = ("across", "down")
#: By level: the longest run, and the cap on ratings at which the level below must leave much undone.
_MAKING = {Level.EASY: (5, 0), Level.MEDIUM: (6, CROSSING), Level.HARD: (9, NAKED_SINGLE)}
#: How much that is, as a share of the cells.
_UNDONE = 0.4
_TRIES = 200


def _band(level: Level, low: float, high: float) -> Band:
    claims = enough(high), not_enough(_MAKING[level][1])
    return Band(level, (low, high), (0, 0), Promise(f"promise.kakuro.{level}", claims))


class Kakuro(SudokuKind):
    name = "kakuro"
    sizes = tuple(range(6, 13))
    default_size = 8
    relabels = False
    symmetries = ("rotate180",)
    lacks = tuple(
        technique.name
        for technique in TECHNIQUES
        if technique.name not in ("naked-single", "trial-and-error")
    )
    table = (
        _band(Level.EASY, CROSSING, CROSSING),
        _band(Level.MEDIUM, COMBINATIONS, NAKED_SINGLE),
        _band(Level.HARD, FITTING, BANDS[Level.HARD][1]),
    )

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return board_of(rules.get("pattern") or _plain_pattern(size))

    def rule(self, size: int, rules: FrozenMap) -> Runs:
        return Runs(self.board(size, rules), (*rules["across"], *rules["down"]))

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        lines, shown = range(1, max(board.places)[0] + 1), dict[str, object]()
        for way in _WAYS:
            shown[way] = [int(run.label) for run in sorted(of_form(marks, way), key=lambda run: run.cells)]
        white = {board.places[cell] for run in of_form(marks, *_WAYS) for cell in run.cells}
        return shown | {
            "pattern": ["".join(WHITE if (y, x) in white else BLACK for x in lines) for y in lines]
        }

    def check(self, problem: Problem) -> None:
        size, rules = problem.size, problem.rules
        conditions.check_size(self, size)
        for key in ("pattern", *_WAYS):
            check_keys(rules, self.name, key, "pattern", *_WAYS)
        if not _is_pattern(rules["pattern"], size):
            raise BookgenError(say("marks.rules.bad_pattern", size=size))
        board = board_of(rules["pattern"])
        for way in _WAYS:
            runs, sums = [run for run in board.runs if run.type == way], rules[way]
            if not (isinstance(sums, tuple) and len(sums) == len(runs) and {*map(type, sums)} == {int}):
                raise BookgenError(say("marks.rules.bad_sums", key=way, runs=len(runs)))
            for run, total in zip(runs, sums, strict=True):
                if not summing_to(total, cells := len(run.cells)):
                    raise BookgenError(
                        say("marks.rules.no_sum", key=way, number=run.number, cells=cells, total=total)
                    )
        if problem.givens != (None,) * len(board.cells):
            raise BookgenError(say("marks.rules.not_empty", cells=len(board.cells)))

    def normalise(self, request: Request) -> Request:
        if request.givens:
            raise SettingError("givens", say("marks.rules.no_givens", kind=self.name))
        return super().normalise(request)

    def tries(self, target: Target) -> int:
        return _TRIES

    def attempt(self, target: Target, rng: Random) -> Problem | None:
        size, cap = target.size, target.rating[1]
        longest, easier = _MAKING[[band.level for band in self.table if band.rating[0] <= cap][-1]]
        patterns = (draw_pattern(size, min(longest, size), rng) for _ in range(_TRIES))
        if (pattern := next(filter(None, patterns), None)) is None:
            return None
        filling = Filling(board_of(pattern), rng)
        if not filling.search(cap):
            return None
        if easier and sum(mask.bit_count() > 1 for mask in filling.left(easier)) < _UNDONE * len(
            filling.digits
        ):
            return None
        return self._problem(pattern, filling.sums())

    def blank(self, request: Request) -> Problem:
        pattern = _plain_pattern(request.size or self.default_size)
        return self._problem(pattern, [5 * len(run.cells) for run in board_of(pattern).runs])

    def identity(self, puzzle: Puzzle) -> Hashable:
        return self.name, puzzle.id

    def _problem(self, pattern: Pattern, sums: Sequence[int]) -> Problem:
        board = board_of(pattern)
        across = sum(run.type == "across" for run in board.runs)
        rules = FrozenMap({"pattern": pattern, "across": sums[:across], "down": sums[across:]})
        return Problem(kind=self.name, size=len(pattern), givens=(None,) * len(board.cells), rules=rules)


def _plain_pattern(size: int) -> Pattern:
    """For a stand-in: a band of white from corner to corner."""
    return tuple("".join(WHITE if abs(y - x) < 3 else BLACK for x in range(size)) for y in range(size))


def _is_pattern(rows: object, size: int) -> bool:
    if not (isinstance(rows, tuple) and len(rows) == size):
        return False
    if not all(isinstance(row, str) and len(row) == size and set(row) <= {WHITE, BLACK} for row in rows):
        return False
    return reaches_every_line(rows) and all(2 <= length <= 9 for length in run_lengths(rows))


KIND = Kakuro()
