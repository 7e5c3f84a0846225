from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bookgen.exchange.diagnose import diagnose
from bookgen.figures import stand_in
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.marks import Enclosure, Tray
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.teach import hint
from bookgen.puzzles.grader.technique import Contradiction
from bookgen.puzzles.kinds.domino import KIND
from bookgen.puzzles.kinds.domino.cover import face, random_tiling
from bookgen.puzzles.kinds.domino.tray import Dominoes
from bookgen.puzzles.solver import proof
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.sudoku.fill import fill
from tests.puzzles.kinds.checkers.domino import NEIGHBOURS, answers
from tests.support.grading import assert_sound
from tests.support.making import made, request
from tests.support.neighbours import (
    BOARD,
    assert_explained,
    finished_by,
    open_steps,
    problem_with,
    said,
    sample,
)

#: Its corner reads 1 2 over 4 5.
GRID = tuple((row * 3 + row // 3 + column) % 9 + 1 for row in range(9) for column in range(9))


def without(*cells):
    return tuple(None if cell in cells else digit for cell, digit in enumerate(GRID))


def techniques(puzzle):
    return Dominoes(puzzle.rules["dominoes"], puzzle.rules.get("slots", ()), puzzle.givens).techniques()


def tilings(seed, count):
    rng = Random(seed)
    grids = (fill(engine_for(BOARD), rng) for _ in range(count))
    return [(grid, pieces) for grid in grids if (pieces := random_tiling(grid, rng))]


def test_the_full_set_and_nine_singles_tile_most_grids():
    found = tilings(0, 30)
    assert len(found) > 15
    for grid, pieces in found:
        assert sorted(cell for piece in pieces for cell in piece) == list(range(81))
        assert all(len(piece) == 1 or piece in NEIGHBOURS for piece in pieces)
        faces = {frozenset(grid[cell] for cell in piece) for piece in pieces}
        assert faces == {frozenset(digits) for n in (1, 2) for digits in combinations(range(1, 10), n)}


def test_digits_that_tile_in_two_ways_are_two_solutions():
    for grid, pieces in tilings(1, 40):
        tiles = [piece for piece in pieces if len(piece) == 2]
        givens = tuple(digit if (cell,) in pieces else None for cell, digit in enumerate(grid))
        ways = Dominoes([face(grid, tile) for tile in tiles], (), givens).tilings(grid, 2)
        if len(ways) == 2:
            break
    moved = sorted(set(ways[0]) - set(ways[1]))
    givens = [None if any(cell in tile for tile in moved) else digit for cell, digit in enumerate(grid)]
    tray = [face(grid, tile) for tile in moved]
    problem = problem_with("domino", givens, dominoes=tray)
    assert [digits for digits, _ in answers(givens, tray)] == [grid, grid]
    assert KIND.solutions(problem) == KIND.prove(problem) == [grid, grid]
    assert "pieces can lie in more than one way" in str(diagnose(problem).fault)
    with pytest.raises(BookgenError, match="no single way"):
        KIND.grade(problem)
    outlined = problem_with("domino", givens, dominoes=tray, slots=moved)
    assert KIND.solutions(outlined) == KIND.prove(outlined) == [grid]
    assert list(KIND.grade(outlined).extras["tiling"]) == moved


def test_the_tray_decides_which_way_the_tiles_lie():
    givens = without(0, 1, 9, 10)
    for tray, tiling in (([(2, 1), (4, 5)], ((0, 1), (9, 10))), ([(1, 4), (5, 2)], ((0, 9), (1, 10)))):
        assert KIND.grade(problem_with("domino", givens, dominoes=tray)).extras["tiling"] == tiling
    crossed = problem_with("domino", givens, dominoes=[(1, 5), (2, 4)])
    assert KIND.solutions(crossed) == KIND.prove(crossed) == []


def test_search_proof_and_checker_agree_on_spoilt_puzzles():
    rng, counts = Random(2), set()
    for trial, (grid, pieces) in enumerate(tilings(2, 14)):
        tiles = rng.sample([piece for piece in pieces if len(piece) == 2], 16 + 2 * trial % 14)
        givens = [None if any(cell in tile for tile in tiles) else digit for cell, digit in enumerate(grid)]
        tray, slots = [face(grid, tile) for tile in tiles], tiles[: trial % 2 * 8]
        if trial % 4 == 1:
            tray[0] = next(pair for pair in combinations(range(1, 10), 2) if pair not in tray)
        problem, expected = (
            problem_with("domino", givens, dominoes=tray, slots=slots),
            answers(givens, tray, slots),
        )
        assert len(KIND.solutions(problem)) == len(KIND.prove(problem)) == len(expected)
        counts.add(len(expected))
    assert counts == {0, 1, 2}


def test_every_open_step_is_sound_and_can_be_told():
    told = {}
    for level, slot in [("medium", 0), ("hard", 0), ("hard", 1), ("hard", 2)]:
        puzzle = sample(level, slot, kind="domino")
        steps = list(open_steps(puzzle, techniques(puzzle)))
        assert_sound(steps, puzzle.solution)
        assert all(step.cells for step in steps)
        parts = {part for step in steps for part in (step, *step.trail)}
        for part in parts:
            if part.variant in ("partner", "used", "home", "tile", "half", "taken"):
                assert tuple(sorted(part.cells)) in puzzle.extras["tiling"]
            if part.variant in ("used", "home"):
                assert part.digits == face(puzzle.solution, part.cells)
        told |= {(part.technique, part.variant): part for part in parts}
    assert len(told) == 11
    for step in told.values():
        assert_explained(step)


def test_a_path_tells_each_finding_once_and_the_hint_points_at_the_domino():
    puzzle = made(kind="domino", needs="domino-home")
    steps = KIND.path(puzzle)
    findings = [part for step in steps for part in step.trail[:-1]]
    assert len(findings) == len(set(findings)) > 0
    found = hint(BOARD, puzzle.givens, steps)
    assert found.technique == "domino-home"
    assert any(part.cells[0] in found.house.cells for part in findings if part.variant == "home")


@pytest.mark.parametrize(
    ("tray", "sentence"),
    [
        ([(1, 5), (2, 4)], "But now no domino is left to cover R1C1."),
        ([(1, 2), (4, 5), (7, 8)], "But now the 7–8 has nowhere to lie."),
    ],
)
def test_dead_ends_are_contradictions(tray, sentence):
    givens = without(0, 1, 9, 10)
    with pytest.raises(Contradiction) as broken:
        list(Dominoes(tray, (), givens).techniques()[-1].find(Candidates(BOARD, givens)))
    assert said(broken.value.step) == sentence
    assert_explained(broken.value.step)


@pytest.mark.parametrize("slot", range(6))
def test_easy_and_medium_keep_their_promises(slot):
    for level in ("easy", "medium"):
        puzzle = sample(level, slot, kind="domino")
        assert finished_by(puzzle, techniques(puzzle)[:1])
        assert finished_by(puzzle, techniques(puzzle)[:1], boxes_only=True) == (level == "easy")
        assert not finished_by(puzzle, ())


def test_the_plain_solver_gives_the_same_puzzle(monkeypatch):
    expected = sample("hard", 0, kind="domino")
    monkeypatch.setattr(proof, "_cadical", lambda: None)
    assert made("hard", kind="domino") == expected


def test_the_puzzle_shows_slots_and_tray_and_the_answer_its_tiles():
    easy, hard = (sample(level, 0, kind="domino") for level in ("easy", "hard"))
    assert KIND.marks(easy) == (
        *(Enclosure("tile", each) for each in easy.extras["tiling"]),
        Tray(easy.rules["dominoes"]),
    )
    assert KIND.marks(hard) == (Tray(hard.rules["dominoes"]),)
    assert KIND.answer_marks(hard) == tuple(Enclosure("tile", each) for each in hard.extras["tiling"])


def test_the_stand_in_has_the_fullest_tray_and_outlines():
    model = stand_in(KIND.normalise(request("hard", kind="domino")))
    assert len(KIND.marks(model)[-1].pairs) == 36
    assert {mark.form for mark in KIND.answer_marks(model)} == {"tile"}


@pytest.mark.parametrize(
    "conditions",
    [{"symmetry": "rotate180"}, {"givens": (0, 8)}, {"givens": (30, 30)}, {"needs": "domino-half"}],
)
def test_what_dominoes_cannot_offer_is_refused_at_once(conditions):
    with pytest.raises(SettingError):
        KIND.normalise(replace(request("hard", kind="domino"), **conditions))


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({}, "needs rules.dominoes"),
        ({"dominoes": [], "tiling": []}, "has no tiling"),
        *(({"dominoes": bad}, "not a list") for bad in (None, "12", 5, {"a": 1})),
        *(
            ({"dominoes": [bad]}, "two different digits from 1 to 9")
            for bad in (3, [1], [1, 2, 3], [4, 4], [0, 1], [9, 10], [2, True], [[1], [2]], "12")
        ),
        ({"dominoes": [[1, 2], [2, 1]]}, "twice"),
        ({"dominoes": [[1, 2]]}, "cover 2 cells, but 4 are empty"),
        *(
            ({"dominoes": [[1, 2], [4, 5]], "slots": slots}, message)
            for slots, message in [
                (7, "not a list"),
                ([[80, 81]], "cells from 0 to 80"),
                ([[0, 10]], "two neighbours"),
                ([[8, 9]], "two neighbours"),
                ([[0, 1], [1, 10]], "no other slot"),
                ([[1, 2]], "holds a given"),
            ]
        ),
    ],
)
def test_malformed_rules_are_refused(rules, message):
    with pytest.raises(BookgenError, match=message):
        KIND.check(problem_with("domino", without(0, 1, 9, 10), **rules))
