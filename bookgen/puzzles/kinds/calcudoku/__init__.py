"""Calcudoku: a Latin square cut into cages, each of which makes its value by its operation."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from bookgen.model.board import Board
from bookgen.model.boards import latin_board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.level import BANDS, Level
from bookgen.model.marks import Mark, of_form
from bookgen.model.puzzle import Problem
from bookgen.puzzles.grader.ladder import Ladder
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.kinds.calcudoku.cages import LAST, SIGNS, OperationCage, cage_rule
from bookgen.puzzles.kinds.calcudoku.cutting import LARGEST, cut, tightened
from bookgen.puzzles.promise import REASONING, SINGLES, Promise, enough, not_enough
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import SudokuKind
from bookgen.puzzles.sudoku.clues import LINE_SCAN, NEED_BOXES, PrintedClues
from bookgen.puzzles.sudoku.connected import is_connected
from bookgen.puzzles.sudoku.neighbours import check_keys
from bookgen.puzzles.sudoku.target import Target

#: The most cells of a cage in a file. All the ways to fill one are listed.
_MOST_CELLS = 6
#: By level: the lengths that cages are cut to, and the share of the cells that may end up in cages of one.
_CUTS = {
    Level.EASY: ((2, 2, 2, 3), 0.25),
    Level.MEDIUM: ((2, 2, 2, 3, 3), 0.13),
    Level.HARD: ((2, 2, 3, 3, 4, 4), 0.07),
}
_CLAIMS = {
    Level.EASY: (enough(LINE_SCAN),),
    Level.MEDIUM: (not_enough(LINE_SCAN), SINGLES),
    Level.HARD: REASONING[Level.HARD],
}
_RATINGS = (LAST, LINE_SCAN), (1.7, NAKED_SINGLE), BANDS[Level.HARD]


class Calcudoku(SudokuKind):
    name = "calcudoku"
    sizes = (4, 5, 6, 7, 8, 9)
    default_size = 6
    relabels = False
    has_givens = False
    known_by_rules = True
    symmetries = ("none",)
    lacks = NEED_BOXES
    table = tuple(
        Band(level, rating, (0, 0), Promise(f"promise.calcudoku.{level}", claims))
        for (level, claims), rating in zip(_CLAIMS.items(), _RATINGS, strict=True)
    )
    blank_rules = FrozenMap({"operations": [{"cells": (0, 1), "op": "*", "value": LARGEST}]})

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return latin_board(size)

    def rule(self, size: int, rules: FrozenMap) -> PrintedClues:
        cages = list(map(_read, rules["operations"]))
        return cage_rule(size, cages)

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        operations, cages = {sign: operation for operation, sign in SIGNS.items()}, []
        for wall in of_form(marks, "wall"):
            value = wall.label.rstrip("".join(operations))
            operation = operations.get(wall.label[len(value) :], "?")
            cages.append(OperationCage(wall.cells, operation, int(value) if value.isdecimal() else 0))
        return dict(_stored(cages))

    def check_rules(self, problem: Problem) -> None:
        check_keys(problem.rules, self.name, "operations")
        cages, size = problem.rules["operations"], problem.size
        if not isinstance(cages, tuple):
            raise BookgenError(say("marks.rules.no_cages"))
        for number, cage in enumerate(cages, 1):
            if not _is_cage(cage, size):
                raise BookgenError(
                    say("marks.rules.bad_cage", number=number, most=_MOST_CELLS, last=size**2 - 1)
                )
            if not _read(cage).ways(size).rows:
                raise BookgenError(say("marks.rules.no_way", number=number, value=cage["value"]))
        covered = [cell for cage in cages for cell in cage["cells"]]
        for cell in range(size * size):
            if (count := covered.count(cell)) != 1:
                raise BookgenError(
                    say("marks.rules.cell_twice" if count else "marks.rules.no_cage", cell=cell)
                )

    def attempt(self, target: Target, rng: Random) -> Problem | None:
        """Cuts a solution into cages, and tightens one wherever the level's techniques get stuck."""
        draft, size, cap = self.draw(target, rng), target.size, target.rating[1]
        if draft is None:
            return None
        lengths, share = _CUTS[next(band.level for band in self.table if cap <= band.rating[1])]
        cages = cut(draft.solution, size, lengths, rng)
        while sum(len(cage.cells) == 1 for cage in cages) <= share * size * size:
            if not (stuck := _stuck(size, cages, cap)):
                return Problem(kind=self.name, size=size, givens=(None,) * size**2, rules=_stored(cages))
            vague = [cage for cage in cages if cage.cells[1:] and not stuck.isdisjoint(cage.cells)]
            if not vague:
                break
            cages.remove(loosest := max(vague, key=lambda cage: len(cage.ways(size).rows) * rng.random()))
            cages += tightened(loosest, draft.solution, size, rng)
        return None


def _read(cage: Mapping[str, Any]) -> OperationCage:
    return OperationCage(tuple(sorted(cage["cells"])), cage["op"], cage["value"])


def _stored(cages: Sequence[OperationCage]) -> FrozenMap:
    return FrozenMap({"operations": [cage._asdict() for cage in sorted(cages)]})


def _stuck(size: int, cages: Sequence[OperationCage], cap: float) -> set[int]:
    """Cells that steps rated up to `cap` leave empty. The engine does all that medium's steps do."""
    board, rule = latin_board(size), cage_rule(size, cages)
    engine, blank = engine_for(board), (None,) * size**2
    ladder = Ladder(board, rule.techniques(), uniqueness=False)
    if cap < NAKED_SINGLE:
        steps = ladder.climb(blank, cap).steps
        return set(board.cells) - {cell for step in steps for cell, _ in step.placements}
    found = engine.placed(engine.settle(engine.load(blank), rule))
    if None in found and cap > NAKED_SINGLE and ladder.finishes(found, cap):
        return set()
    return {cell for cell, digit in enumerate(found) if digit is None}


def _is_cage(cage: Any, size: int) -> bool:
    if not (isinstance(cage, Mapping) and set(cage) == set(OperationCage._fields)):
        return False
    cells, operation = cage["cells"], cage["op"]
    if not (isinstance(cells, tuple) and all(type(cell) is int and 0 <= cell < size**2 for cell in cells)):
        return False
    shaped = 1 <= len(cells) == len(set(cells)) <= _MOST_CELLS and is_connected(cells, size)
    return shaped and operation in tuple(SIGNS) and type(cage["value"]) is int


KIND = Calcudoku()
