"""What consecutive and kropki share: every edge between two cells says something, with a mark or without."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from bookgen.model.board import Board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.marks import Mark, formed, of_form
from bookgen.model.puzzle import Problem
from bookgen.puzzles.grader.technique import make_technique
from bookgen.puzzles.solver.tuples import Clue, Tuples
from bookgen.puzzles.sudoku.base import Draft, SudokuKind
from bookgen.puzzles.sudoku.clues import NEEDED, PrintedClues, narrow, needed
from bookgen.puzzles.sudoku.neighbours import EDGES, Pair, check_keys, checked_pairs
from bookgen.puzzles.sudoku.target import Target

RUN = 3.1


class EdgeMark(NamedTuple):
    form: str
    #: The pairs of digits that it may stand between, either way round.
    tuples: Tuples


class MarkedEdges(SudokuKind):
    relabels = False
    extends_classic = True
    #: What its techniques are named after.
    noun: str
    #: By their keys in the manifest.
    edge_marks: Mapping[str, EdgeMark]
    #: The pairs of digits that no mark stands between.
    unmarked: Tuples

    def rule(self, size: int, rules: FrozenMap) -> PrintedClues:
        marked = [
            Clue(tuple(sorted(pair)), mark.tuples, mark.form)
            for key, mark in self.edge_marks.items()
            for pair in rules.get(key, ())
        ]
        taken = {clue.cells for clue in marked}
        plain = [Clue(edge, self.unmarked, "none") for edge in EDGES if edge not in taken]
        more = (
            make_technique(f"{self.noun}-digit", NEEDED, needed, marked, followed=False),
            make_technique(f"{self.noun}-run", RUN, narrow, list(_runs(marked)), followed=False),
        )
        return PrintedClues(self.noun, marked + plain, [formed(c.sort, c.cells) for c in marked], more)

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        return {key: [m.cells for m in of_form(marks, mark.form)] for key, mark in self.edge_marks.items()}

    def check_rules(self, problem: Problem) -> None:
        seen = set()
        for key in self.edge_marks:
            check_keys(problem.rules, self.name, key, *self.edge_marks)
            for pair in checked_pairs(problem.rules, key, "cells"):
                if (edge := (min(pair), max(pair))) not in EDGES:
                    raise BookgenError(say("marks.rules.no_edge", key=key, first=pair[0], second=pair[1]))
                if edge in seen:
                    raise BookgenError(say("marks.rules.two_marks", first=pair[0], second=pair[1]))
                seen.add(edge)

    def draw(self, target: Target, rng: Random) -> Draft | None:
        """Where two marks would be true, chance picks one, so that the choice tells a reader nothing."""
        draft = super().draw(target, rng)
        if draft is None:
            return None
        rules: dict[str, list[Pair]] = {key: [] for key in self.edge_marks}
        for one, other in EDGES:
            digits = draft.solution[one], draft.solution[other]
            if true := [key for key, mark in self.edge_marks.items() if digits in mark.tuples.rows]:
                rules[rng.choice(true)].append((one, other))
        return replace(draft, rules=FrozenMap(rules))


def _runs(marked: Sequence[Clue]) -> Iterator[Clue]:
    """Three cells joined by two marks, whose ends share a line or a box, and so differ."""
    for first, second in combinations(marked, 2):
        if shared := set(first.cells) & set(second.cells):
            (middle,) = shared
            start, end = sum(first.cells) - middle, sum(second.cells) - middle
            in_a_box = (start // 27, start % 9 // 3) == (end // 27, end % 9 // 3)
            if in_a_box or start + end == 2 * middle:
                yield Clue((start, middle, end), _joined(first.tuples, second.tuples))


@cache
def _joined(first: Tuples, second: Tuples) -> Tuples:
    return Tuples((a, b, d) for a, b in first.rows for c, d in second.rows if b == c and a != d)
