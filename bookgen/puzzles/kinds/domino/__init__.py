"""Domino sudoku: the dominoes in a tray, each used once, cover the empty cells.

Nine single cells and the 36 unequal pairs tile the solution. The singles and some of the pairs are given.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from bookgen.model.board import Board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, CheckError, SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.level import Level
from bookgen.model.marks import Enclosure, Mark, Tray, of_form
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.model.request import Request
from bookgen.model.step import Step
from bookgen.puzzles.grader.ladder import Givens
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.kinds.domino.cover import FULL_SET, random_tiling
from bookgen.puzzles.kinds.domino.digging import DominoLadder, TileDigger
from bookgen.puzzles.kinds.domino.tray import Dominoes
from bookgen.puzzles.promise import Grader
from bookgen.puzzles.solver import proof
from bookgen.puzzles.solver.count import find_solutions
from bookgen.puzzles.sudoku.base import SudokuKind
from bookgen.puzzles.sudoku.carve import carve
from bookgen.puzzles.sudoku.levels import timed
from bookgen.puzzles.sudoku.neighbours import EDGES, breaks_promise, check_keys, checked_pairs, pair_bands
from bookgen.puzzles.sudoku.pool import wants_pool
from bookgen.puzzles.sudoku.target import Target


def _all_outlined(_: Grader, puzzle: Puzzle) -> bool:
    return 2 * len(puzzle.rules.get("slots", ())) == puzzle.givens.count(None)


def _none_outlined(_: Grader, puzzle: Puzzle) -> bool:
    return not puzzle.rules.get("slots")


_OUTLINES = {level: _all_outlined if level.rank < Level.HARD.rank else _none_outlined for level in Level}


class Domino(SudokuKind):
    name = "domino"
    symmetries = ("none",)
    extends_classic = True
    table = timed(
        pair_bands(name, (31, 35), (23, 27), 31, _OUTLINES),
        (4.4, 8.3),
        (8, 13.5),
        (13, 17.5),
        (16.5, 21.5),
        (20.5, 30),
    )
    #: The fullest tray, with a slot, since outlines take room from the digits.
    blank_rules = FrozenMap({"dominoes": FULL_SET, "slots": EDGES[:1]})

    def least_givens(self, size: int) -> int:
        return 81 - 2 * len(FULL_SET)

    def normalise(self, request: Request) -> Request:
        request = super().normalise(request)
        if request.givens and request.givens[0] == request.givens[1] and request.givens[0] % 2 == 0:
            raise SettingError("givens", say("puzzles.domino.even_givens"))
        if request.needs == "domino-half" and not _outlined(self._target(request, 0)):
            raise SettingError("needs", say("puzzles.domino.needs_slots"))
        return request

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        return {
            "dominoes": [pair for mark in marks if isinstance(mark, Tray) for pair in mark.pairs],
            "slots": [tile.cells for tile in of_form(marks, "tile")],
        }

    def check_rules(self, problem: Problem) -> None:
        check_keys(problem.rules, self.name, "dominoes", "slots")
        checked_pairs(problem.rules, "dominoes", "digits")
        outlined: set[int] = set()
        for slot in checked_pairs(problem.rules, "slots", "cells"):
            if tuple(sorted(slot)) not in EDGES or not outlined.isdisjoint(slot):
                raise BookgenError(say("puzzles.domino.bad_slot", slot=list(slot)))
            outlined.update(slot)

    def check(self, problem: Problem) -> None:
        super().check(problem)
        rule = _rule(problem.rules, problem.givens)
        count, empty = len(rule.tray), len(rule.cells)
        if 2 * count != empty:
            raise BookgenError(say("puzzles.domino.miscounted", dominoes=count, cells=2 * count, empty=empty))
        for slot in rule.slots:
            if any(problem.givens[cell] for cell in slot):
                raise BookgenError(say("puzzles.domino.given_in_slot", slot=list(slot)))

    def tries(self, target: Target) -> int:
        """Without a pool, about one try in ninety gives an expert puzzle. So many fail once in a billion."""
        return 1900

    def moves(self, target: Target) -> int:
        """A move finds no more puzzles, for its time, than a new dig."""
        return 0

    def attempt(self, target: Target, rng: Random) -> Problem | None:
        draft = self.draw(target, rng)
        pieces = draft and random_tiling(draft.solution, rng)
        if not (draft and pieces):
            return None
        digger = TileDigger(draft.solution, pieces, outlined=_outlined(target))
        if wants_pool(target) and not digger.keep_to_pool(target, rng):
            return None
        givens = carve(digger, target, rng, self.moves(target))
        rule = digger.dominoes(givens)
        if breaks_promise(DominoLadder(digger.dominoes).for_givens(givens), givens):
            return None
        rules = {"dominoes": rule.tray} | ({"slots": rule.slots} if rule.slots else {})
        return Problem(kind=self.name, size=target.size, givens=givens, rules=FrozenMap(rules))

    def ladder_and_rule(self, size: int, rules: FrozenMap) -> tuple[DominoLadder, None]:
        """There is no rule until the givens are known, so all that would use one here is overridden."""
        return DominoLadder(partial(_rule, rules)), None

    def solutions(self, problem: Problem, limit: int = 2) -> list[tuple[int, ...]]:
        """The answer shows the tiles, so digits that can be tiled in two ways are listed twice."""
        rule = _rule(problem.rules, problem.givens)
        grids = find_solutions(self.board(problem.size), problem.givens, rule, limit)
        return [grid for grid in grids for _ in rule.tilings(grid, limit)][:limit]

    def prove(self, problem: Problem) -> list[tuple[int, ...]]:
        return proof.prove(self.board(problem.size), problem.givens, _rule(problem.rules, problem.givens))

    def extras(self, problem: Problem, solution: tuple[int, ...]) -> FrozenMap:
        tilings = _rule(problem.rules, problem.givens).tilings(solution, 2)
        if len(tilings) != 1:
            raise CheckError(say("puzzles.domino.no_single_tiling"))
        return FrozenMap({"tiling": tilings[0]})

    def path(self, problem: Problem) -> tuple[Step, ...]:
        """A reader keeps the outlines once drawn, so each finding about the tiles is told only once."""
        steps, told = [], set[Step]()
        for step in super().path(problem):
            if step.technique in ("dominoes-left", "domino-home"):
                steps.append(replace(step, trail=tuple(part for part in step.trail if part not in told)))
                told.update(step.trail[:-1])
            else:
                steps.append(step)
        return tuple(steps)

    def marks(self, problem: Problem) -> tuple[Mark, ...]:
        return _rule(problem.rules, problem.givens).marks()

    def answer_marks(self, puzzle: Puzzle) -> tuple[Mark, ...]:
        """The tiles, without the tray. A stand-in has only its slots."""
        return tuple(
            Enclosure("tile", cells) for cells in puzzle.extras.get("tiling") or puzzle.rules.get("slots", ())
        )


def _outlined(target: Target) -> bool:
    """Finding the tiles takes pencil marks, so the levels that promise none print them."""
    return target.rating[1] <= NAKED_SINGLE


def _rule(rules: FrozenMap, givens: Givens) -> Dominoes:
    return Dominoes(rules.get("dominoes", ()), rules.get("slots", ()), givens)


KIND = Domino()
