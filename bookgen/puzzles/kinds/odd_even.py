"""Odd-even sudoku: a grey circle holds an odd digit, and a grey square an even one. Other cells are free."""

from collections.abc import Iterator, Sequence
from random import Random

from bookgen.model.board import Board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.marks import Mark, formed, of_form
from bookgen.model.puzzle import Problem
from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.technique import Maker, make_technique
from bookgen.puzzles.solver.tuples import Clue, Tuples
from bookgen.puzzles.sudoku.base import SudokuKind
from bookgen.puzzles.sudoku.carve import carve
from bookgen.puzzles.sudoku.clues import PrintedClues
from bookgen.puzzles.sudoku.dig import Digger
from bookgen.puzzles.sudoku.levels import timed
from bookgen.puzzles.sudoku.neighbours import check_keys, pair_bands
from bookgen.puzzles.sudoku.symmetry import groups_of
from bookgen.puzzles.sudoku.target import Target

_DIGITS = {"odd": (1, 3, 5, 7, 9), "even": (2, 4, 6, 8)}
_TUPLES = {sort: Tuples((digit,) for digit in digits) for sort, digits in _DIGITS.items()}
_FORMS = {"odd": "circle", "even": "square"}
_MARKED = 24, 30
#: Striking what a cell's own shape forbids is the easiest use of pencil marks.
_STRIKING, _COUNTING = 2.5, 2.7


class OddEven(SudokuKind):
    name = "odd-even"
    relabels = False
    extends_classic = True
    table = timed(pair_bands(name, (28, 32), (21, 25), 22, {})[:3], (5, 12), (11.5, 18), (18, 34))
    blank_rules = FrozenMap({"odd": [0], "even": [1]})

    def rule(self, size: int, rules: FrozenMap) -> PrintedClues:
        clues = [Clue((cell,), _TUPLES[sort], sort) for sort in _DIGITS for cell in rules[sort]]
        marks = [formed(_FORMS[clue.sort], clue.cells) for clue in clues]
        counting = make_technique("parity-count", _COUNTING, count, rules, followed=False)
        return PrintedClues("parity", clues, marks, [counting], _STRIKING)

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        return {sort: [mark.cells[0] for mark in of_form(marks, form)] for sort, form in _FORMS.items()}

    def check_rules(self, problem: Problem) -> None:
        for key in _DIGITS:
            check_keys(problem.rules, self.name, key, *_DIGITS)
            cells = problem.rules[key]
            if not (isinstance(cells, tuple) and all(type(cell) is int and 0 <= cell < 81 for cell in cells)):
                raise BookgenError(say("marks.rules.no_cells", key=key))
        marked = problem.rules["odd"] + problem.rules["even"]
        for cell in range(81):
            if marked.count(cell) > 1:
                raise BookgenError(say("marks.rules.cell_twice", cell=cell))

    def attempt(self, target: Target, rng: Random) -> Problem | None:
        """The marks keep the symmetry of the givens, and none is wasted on a given."""
        draft = self.draw(target, rng)
        if draft is None:
            return None
        free = list(groups_of(self.board(target.size), target.symmetry))
        rng.shuffle(free)
        marked, wanted = list[int](), min(rng.randint(*_MARKED), 81 - target.givens[1])
        while len(marked) < wanted:
            marked += free.pop()
        rules = FrozenMap(
            {sort: [c for c in sorted(marked) if draft.solution[c] in each] for sort, each in _DIGITS.items()}
        )
        ladder, rule = self.ladder_and_rule(target.size, rules)
        givens = carve(Digger(ladder, draft.solution, free, rule), target, rng, self.moves(target))
        return Problem(kind=self.name, size=target.size, givens=givens, rules=rules)


def count(rules: FrozenMap, step: Maker, grid: Candidates) -> Iterator[Step]:
    """Where a house has as many empty circles as it lacks odd digits, its other cells are even; and so
    for squares."""
    for house in grid.board.houses:
        written = {grid.value(cell) for cell in house.cells}
        for sort, digits in _DIGITS.items():
            lacking = tuple(digit for digit in digits if digit not in written)
            cells = tuple(cell for cell in house.cells if cell in rules[sort] and not grid.value(cell))
            others = (cell for cell in house.cells if cell not in cells)
            if len(cells) == len(lacking) > 1 and (removals := grid.present(others, lacking)):
                yield step(variant=sort, removals=removals, cells=cells, digits=lacking, houses=(house,))


KIND = OddEven()
