"""Sums: in each marked row the three boxes read as a true addition, ABC + DEF = GHI."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bookgen.model.board import Board
from bookgen.model.boards import classic_board, lines
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.level import Level
from bookgen.model.marks import Mark, of_form
from bookgen.model.puzzle import Problem
from bookgen.puzzles.grader.ladder import Candidates
from bookgen.puzzles.grader.packing import set_bits
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.kinds.sums.additions import additions, fitting
from bookgen.puzzles.kinds.sums.rule import SumRule
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.sudoku.base import Draft, SudokuKind
from bookgen.puzzles.sudoku.fill import fill
from bookgen.puzzles.sudoku.levels import standard, timed, usual
from bookgen.puzzles.sudoku.stuck import solve_until_stuck
from bookgen.puzzles.sudoku.target import Target

#: Left to chance, most hard puzzles would be rated by the rule of 18.
_SPREAD = {Level.HARD: ((2.5, 3.1), (2.5, 4.0))}
_MINUTES = (4, 8.5), (7.5, 14), (14, 25), (24.5, 32), (30, 46)
_BANDS = tuple(
    replace(
        band,
        promise=usual(band.level, "kind.sums.promise"),
        singles=False,
        spread=_SPREAD.get(band.level, band.spread),
    )
    for band in timed(standard((30, 34), (24, 28), 24, exact=False), *_MINUTES)
)
#: Three in a band cannot be: the digits of each answer add up to 18, and those of their box only to 45.
_MOST_ROWS, _MOST_IN_A_BAND = 5, 2
_FEWEST_MADE = 3
#: Five sums seldom fit together at the first draw; without more, nearly every puzzle would have three.
_DRAWS = 100
_PATIENCE = {9: (160, 120)}


class Sums(SudokuKind):
    name = "sums"
    relabels = False
    extends_classic = True
    table = _BANDS
    patience = _PATIENCE
    blank_rules = FrozenMap({"sum_rows": (0, 2, 4, 6, 8)})

    def rule(self, size: int, rules: FrozenMap) -> SumRule:
        return SumRule([lines(size)[row] for row in sorted(rules["sum_rows"])])

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        return {
            "sum_rows": sorted({board.places[mark.cells[0]][0] for mark in of_form(marks, "plus", "equals")})
        }

    def check_rules(self, problem: Problem) -> None:
        rows = problem.rules.get("sum_rows")
        listed = isinstance(rows, tuple) and all(type(row) is int and 0 <= row < 9 for row in rows)
        if set(problem.rules) != {"sum_rows"} or not listed:
            raise BookgenError(say("puzzles.sums.no_rows"))
        if not _allowed(problem.rules["sum_rows"]):
            raise BookgenError(say("puzzles.sums.bad_rows", most=_MOST_ROWS, in_a_band=_MOST_IN_A_BAND))

    def draw(self, target: Target, rng: Random) -> Draft | None:
        """The sums come first, since hardly any grid drawn at random has several."""
        count = rng.randint(_FEWEST_MADE, _MOST_ROWS)
        rows = sorted(rng.sample([r for top in (0, 3, 6) for r in rng.sample(range(top, top + 3), 2)], count))
        solution = next(filter(None, (_solution(rows, rng) for _ in range(_DRAWS))), None)
        return Draft(solution, FrozenMap({"sum_rows": rows})) if solution else None

    def attempt(self, target: Target, rng: Random) -> Problem | None:
        """Up to medium, singles and the sums must be enough, which a rating cannot vouch for."""
        problem = super().attempt(target, rng)
        if problem and target.rating[1] <= NAKED_SINGLE and not target.needs:
            ladder = self.ladder(problem)
            if solve_until_stuck(Candidates(ladder.board, problem.givens), ladder.indirect, NAKED_SINGLE):
                return None
        return problem


def _solution(rows: Sequence[int], rng: Random) -> tuple[int, ...] | None:
    engine = engine_for(classic_board(9))
    state = engine.fields.everything
    for row in rows:
        cells = range(9 * row, 9 * row + 9)
        if not (ways := fitting(engine.masks(state)[cells.start : cells.stop])):
            return None
        for cell, digit in zip(cells, additions()[rng.choice(set_bits(ways))], strict=True):
            state &= engine.fields.placing[engine.fields.bit(cell, digit)][0]
    return fill(engine, rng, state=state, restarts=1)


def _allowed(rows: Sequence[int]) -> bool:
    bands = Counter(row // 3 for row in rows)
    return 0 < len(rows) == len(set(rows)) <= _MOST_ROWS and max(bands.values()) <= _MOST_IN_A_BAND


KIND = Sums()
