from dataclasses import replace
from random import Random

import pytest

from bookgen.locales import Words, languages
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.marks import Enclosure, Shade
from bookgen.model.symbols import Symbols
from bookgen.puzzles.grader.explain import explain
from bookgen.puzzles.grader.ladder import Candidates
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.kinds.jigsaw import leftovers
from bookgen.puzzles.kinds.jigsaw.regions import draw_regions
from tests.puzzles.kinds.checkers.star import STAR
from tests.support.making import line, made, problem


def test_a_9x9_is_a_graph_of_810_edges():
    board = kind_named("classic").board(9)
    edges = {(a, b) for house in board.houses for a in house.cells for b in house.cells if a < b}
    assert (len(board.cells), len(edges)) == (81, 810)


def test_the_star_is_built_as_drawn():
    board = kind_named("star").board(9)
    for name, houses in (("box", STAR["boxes"]), ("line", STAR["lines"])):
        assert sorted(list(house.cells) for house in board.houses if house.type == name) == sorted(houses)
    for polygon, corners in zip(board.polygons, STAR["corners"], strict=True):
        ours = sorted((round(x - 3.5, 2), round(3.4641 - y, 2)) for x, y in polygon)
        assert ours == sorted((round(x, 2), round(y, 2)) for x, y in corners)
        (ax, ay), (bx, by), (cx, cy) = polygon
        assert (bx - ax) * (cy - ay) > (by - ay) * (cx - ax), "clockwise, with y down"


def test_a_known_star():
    star = replace(problem("..2...81..1............7.9.8...9.......7..6...3....4.."), kind="star")
    (solution,) = kind_named("star").solutions(star)
    assert line(solution) == "742953816617832954531647298872491563945783621632895471"


@pytest.mark.parametrize(
    ("name", "mark", "cells"),
    [("x", Shade, [17]), ("windoku", Shade, [36]), ("triple", Enclosure, [81] * 3)],
)
def test_further_houses_are_marked(name, mark, cells):
    kind = kind_named(name)
    assert [len(each.cells) for each in kind.marks(kind.example(9)) if isinstance(each, mark)] == cells


def test_each_jigsaw_has_a_new_layout():
    layouts = [layout for seed in range(40) if (layout := draw_regions(9, Random(seed)))]
    assert len(set(layouts)) == len(layouts) > 10


def test_leftovers_are_sound_and_explained():
    kind, variants = kind_named("jigsaw"), set()
    for slot in range(5):
        puzzle = made(kind="jigsaw", needs="leftovers", slot=slot)
        board = kind.board(9, puzzle.rules)
        assert "leftovers" in puzzle.techniques
        for step in leftovers.technique(board).find(Candidates(board, puzzle.givens)):
            variants.add(step.variant)
            sides = [
                sorted(puzzle.solution[cell] for cell in side) for side in (step.cells, step.other_cells)
            ]
            assert sides[0] == sides[1]
            assert all(puzzle.solution[cell] != digit for cell, digit in step.removals)
            assert all(puzzle.solution[cell] == digit for cell, digit in step.placements)
            for language in languages():
                assert "{" not in explain(step, board, Words(language), Symbols())
    assert variants == {"step", "place"}


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("classic", {"size": 7}, "no size 7"),
        ("classic", {"givens": (None,) * 15}, "16 cells, not 15"),
        ("classic", {"givens": (5,) + (None,) * 15}, "5 cannot be a given"),
        ("classic", {"givens": ("1",) + (None,) * 15}, "cannot be a given"),
        ("classic", {"rules": FrozenMap({"cages": []})}, "has no cages"),
        ("jigsaw", {"rules": FrozenMap()}, "one rule is regions"),
        ("jigsaw", {"rules": FrozenMap({"regions": [[0]] * 25})}, "one rule is regions"),
        ("jigsaw", {"rules": FrozenMap({"regions": [0] * 25})}, "region 0 is not 5"),
        ("jigsaw", {"rules": FrozenMap({"regions": [(n + n // 5) % 5 for n in range(25)]})}, "connected"),
        ("triple", {"rules": FrozenMap({"grids": [[0, 0]]})}, "only rule"),
    ],
)
def test_a_malformed_problem_is_refused(name, change, message):
    kind = kind_named(name)
    with pytest.raises(BookgenError, match=message):
        kind.check(replace(kind.example(kind.sizes[0]), **change))
