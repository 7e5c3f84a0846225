from random import Random

import pytest

from bookgen.pages.layout.grid.geometry import edges, inner_lines, inset, mesh_of, outline
from tests.support.figures import grid, star_board

NINE = mesh_of(grid(3, 3).polygons)


def winding(loops, x, y):
    """How often the loops go round the point: a ray to the right counts the edges that it crosses."""
    return sum(
        1 if by > ay else -1
        for loop in loops
        for (ax, ay), (bx, by) in edges(loop)
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
    )


@pytest.mark.parametrize("mesh", [NINE, mesh_of(star_board().polygons)])
def test_an_outline_encloses_just_its_cells_and_so_does_its_inset(mesh):
    rng = Random(1)
    for _ in range(40):
        share = rng.uniform(0.2, 0.9)
        chosen = [int(rng.random() < share) for _ in mesh.centres]
        loops = outline(mesh, tuple(cell for cell, inside in enumerate(chosen) if inside))
        assert [winding(loops, *centre) for centre in mesh.centres] == chosen
        inner = [inset(loop, 0.1) for loop in loops]
        assert [winding(inner, *centre) for centre in mesh.centres] == chosen


def test_an_outline_has_points_only_at_its_corners():
    assert outline(NINE, (0, 1, 2, 9)) == (((0, 0), (3, 0), (3, 1), (1, 1), (1, 2), (0, 2)),)


def test_cells_that_touch_at_a_corner_keep_their_own_loops():
    assert [len(loop) for loop in outline(NINE, (0, 10, 2))] == [4, 4, 4]


def test_an_inset_moves_inner_and_outer_corners_inwards():
    [loop] = outline(NINE, (0, 1, 9))
    assert inset(loop, 0.25) == (
        (0.25, 0.25),
        (1.75, 0.25),
        (1.75, 0.75),
        (0.75, 0.75),
        (0.75, 1.75),
        (0.25, 1.75),
    )


def test_cell_lines_are_whole_runs_unless_a_sign_breaks_them():
    assert len(inner_lines(NINE, frozenset(), 0.5)) == 16
    broken = inner_lines(NINE, frozenset({(1, 0.5)}), 0.5)
    assert sorted(run for run in broken if run[0][0] == 1) == [((1, 0), (1, 0.25)), ((1, 0.75), (1, 9))]
