"""Thermo sudoku: along each grey thermometer, the digits rise from the bulb."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from random import Random

from bookgen.model.board import Board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.marks import Line, Mark, of_form
from bookgen.model.puzzle import Problem
from bookgen.puzzles.grader.technique import make_technique
from bookgen.puzzles.solver.tuples import Clue, Tuples
from bookgen.puzzles.sudoku.base import Draft, SudokuKind
from bookgen.puzzles.sudoku.clues import NEEDED, PrintedClues, needed
from bookgen.puzzles.sudoku.levels import timed
from bookgen.puzzles.sudoku.neighbours import EDGES, check_keys, pair_bands
from bookgen.puzzles.sudoku.target import Target

Cells = tuple[int, ...]

_BESIDE = [[sum(edge) - cell for edge in EDGES if cell in edge] for cell in range(81)]
#: Of those that are made: the fewest and the most cells of one, and how many cells they cover in all.
_SHORTEST, _LONGEST, _COVERED = 3, 7, 34


class Thermo(SudokuKind):
    name = "thermo"
    relabels = False
    extends_classic = True
    table = timed(pair_bands(name, (24, 28), (16, 20), 16, {})[:3], (9.5, 14.2), (14, 20), (19.5, 31))
    blank_rules = FrozenMap({"thermometers": [(0, 1, 2)]})

    def rule(self, size: int, rules: FrozenMap) -> PrintedClues:
        clues = [Clue(cells, _rising(len(cells))) for cells in rules["thermometers"]]
        more = [make_technique("thermometer-digit", NEEDED, needed, clues, followed=False)]
        return PrintedClues("thermometer", clues, [Line("thermometer", clue.cells) for clue in clues], more)

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        return {"thermometers": [line.cells for line in of_form(marks, "thermometer")]}

    def check_rules(self, problem: Problem) -> None:
        check_keys(problem.rules, self.name, "thermometers")
        lines = problem.rules["thermometers"]
        if not isinstance(lines, tuple):
            raise BookgenError(say("marks.rules.no_thermometers"))
        for number, cells in enumerate(lines, 1):
            if not _is_thermometer(cells):
                raise BookgenError(say("marks.rules.bad_thermometer", number=number))
        covered = [cell for cells in lines for cell in cells]
        for cell in range(81):
            if covered.count(cell) > 1:
                raise BookgenError(say("marks.rules.cell_twice", cell=cell))

    def draw(self, target: Target, rng: Random) -> Draft | None:
        """Long, straight ones say most and are easiest to follow, so they are taken first."""
        draft = super().draw(target, rng)
        if draft is None:
            return None
        lines = [line for cell in range(81) for line in _lines_from((cell,), draft.solution)]
        lines.sort(key=lambda line: 0.5 * _bends(line) - len(line) - rng.random())
        chosen, covered = [], set[int]()
        for line in lines:
            if len(covered) < _COVERED and covered.isdisjoint(line):
                chosen.append(line)
                covered.update(line)
        return replace(draft, rules=FrozenMap({"thermometers": sorted(chosen)}))


@cache
def _rising(length: int) -> Tuples:
    return Tuples(combinations(range(1, 10), length))


def _is_thermometer(cells: object) -> bool:
    if not (isinstance(cells, tuple) and all(type(cell) is int and 0 <= cell < 81 for cell in cells)):
        return False
    return 2 <= len(cells) <= 9 and all(after in _BESIDE[cell] for cell, after in pairwise(cells))


def _lines_from(line: Cells, solution: Sequence[int]) -> Iterator[Cells]:
    """Every rising line that starts so, and does not curl back beside its own bulb."""
    if len(line) >= _SHORTEST:
        yield line
    for cell in _BESIDE[line[-1]] if len(line) < _LONGEST else ():
        if solution[cell] > solution[line[-1]] and (len(line) == 1 or line[0] not in _BESIDE[cell]):
            yield from _lines_from((*line, cell), solution)


def _bends(line: Cells) -> int:
    return sum(one != other for one, other in pairwise(b - a for a, b in pairwise(line)))


KIND = Thermo()
