"""Domino sudoku: the dominoes in a tray, each used once, cover the empty cells.

Nine single cells and the 36 unequal pairs tile the solution. The singles and some of the pairs are given.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from bookgen.model.board import Board
from bookgen.model.boards import classic_board
from bookgen.model.errors import BookgenError, CheckError, SettingError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.marks import Mark, Tile
from bookgen.model.puzzle import Givens, Problem, Puzzle
from bookgen.model.request import Request
from bookgen.model.step import Step
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.kinds.domino.cover import FULL_SET, random_tiling
from bookgen.puzzles.kinds.domino.posed import PosedLadder, TileDigger
from bookgen.puzzles.kinds.domino.tray import Dominoes
from bookgen.puzzles.solver import proof
from bookgen.puzzles.solver.count import find_solutions
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import SudokuKind, needs_more_than_classic
from bookgen.puzzles.sudoku.carve import carve
from bookgen.puzzles.sudoku.paired import EDGES, breaks_promise, check_keys, checked_pairs, paired_bands
from bookgen.puzzles.sudoku.target import Target

_BANDS = paired_bands("domino", (31, 35), (23, 27), 31)


class Domino(SudokuKind):
    name = "domino"
    symmetries = ("none",)

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return classic_board(size)

    def bands(self, size: int) -> Sequence[Band]:
        return _BANDS

    def least_givens(self, size: int) -> int:
        return 81 - 2 * len(FULL_SET)

    def normalise(self, request: Request) -> Request:
        request = super().normalise(request)
        if request.givens and request.givens[0] == request.givens[1] and request.givens[0] % 2 == 0:
            raise SettingError("givens", "dominoes always leave an odd number of givens. Add or take away 1.")
        if request.needs == "domino-half" and not _outlined(self._target(request, 0)):
            raise SettingError(
                "needs", "domino-half needs outlined slots, which hard puzzles lack. Use easy or medium."
            )
        return request

    def check_rules(self, problem: Problem) -> None:
        check_keys(problem.rules, self.name, "dominoes", "slots")
        checked_pairs(problem.rules, "dominoes", "digits", range(1, 10))
        outlined: set[int] = set()
        for slot in checked_pairs(problem.rules, "slots", "cells", range(81)):
            if tuple(sorted(slot)) not in EDGES or not outlined.isdisjoint(slot):
                raise BookgenError(
                    f"rules.slots has {list(slot)}, but a slot is two neighbours that are in no other slot. "
                    "Count the cells from 0, in reading order."
                )
            outlined.update(slot)

    def check(self, problem: Problem) -> None:
        super().check(problem)
        rule = _rule(problem.rules, problem.givens)
        if 2 * len(rule.tray) != len(rule.cells):
            raise BookgenError(
                f"{len(rule.tray)} dominoes cover {2 * len(rule.tray)} cells, but {len(rule.cells)} are "
                "empty. Check the givens and rules.dominoes."
            )
        for slot in rule.slots:
            if any(problem.givens[cell] for cell in slot):
                raise BookgenError(f"the slot {list(slot)} holds a given. Slots outline empty cells only.")

    def tries(self, target: Target) -> int:
        """About one try in sixty gives an expert puzzle, so this many fail once in a billion."""
        return 1250

    def moves(self, target: Target) -> int:
        """A move finds no more puzzles, for its time, than a new dig."""
        return 0

    def attempt(self, target: Target, rng: Random) -> Problem | None:
        draft = self.draw(target, rng)
        pieces = draft and random_tiling(draft.solution, rng)
        if not (draft and pieces):
            return None
        digger = TileDigger(draft.solution, pieces, outlined=_outlined(target))
        givens = carve(digger, target, rng, self.moves(target))
        rule = digger.dominoes(givens)
        if breaks_promise(PosedLadder(digger.dominoes).on(givens), givens):
            return None
        rules = {"dominoes": rule.tray} | ({"slots": rule.slots} if rule.slots else {})
        return Problem(kind=self.name, size=target.size, givens=givens, rules=FrozenMap(rules))

    def matters(self, problem: Problem) -> bool:
        return needs_more_than_classic(problem)

    def tools(self, size: int, rules: FrozenMap) -> tuple[PosedLadder, None]:
        """There is no rule until the givens are known, so all that would use one here is overridden."""
        return PosedLadder(partial(_rule, rules)), None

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
            raise CheckError("these dominoes have no single way to lie. Check them, or outline some slots.")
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

    def blank(self, request: Request) -> Problem:
        """The fullest tray, with a slot, since outlines take room from the digits."""
        return replace(super().blank(request), rules=FrozenMap({"dominoes": FULL_SET, "slots": EDGES[:1]}))

    def marks(self, problem: Problem) -> tuple[Mark, ...]:
        return _rule(problem.rules, problem.givens).marks()

    def answer_marks(self, puzzle: Puzzle) -> tuple[Mark, ...]:
        """The tiles, without the tray. A stand-in has only its slots."""
        return tuple(map(Tile, puzzle.extras.get("tiling") or puzzle.rules.get("slots", ())))


def _outlined(target: Target) -> bool:
    """Finding the tiles takes pencil marks, so the levels that promise none print them."""
    return target.rating[1] <= NAKED_SINGLE


def _rule(rules: FrozenMap, givens: Givens) -> Dominoes:
    return Dominoes(rules.get("dominoes", ()), rules.get("slots", ()), givens)


KIND = Domino()
