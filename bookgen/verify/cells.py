"""A board's cells as places, in cell sides from its top left, and a board laid on a page."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, product
from math import dist, floor

from bookgen.model.board import Point
from bookgen.verify.geometry import Rect, around, aside, inside, middle
from bookgen.verify.page import MovedTraces, ReadPath

Loops = tuple[tuple[Point, ...], ...]
#: How far, in cell sides, a line may stray from an edge or a corner.
_NEAR = 0.02


class Cells:
    def __init__(self, polygons: Loops) -> None:
        whole = around(((0, 0), *(corner for polygon in polygons for corner in polygon)))
        self.width, self.height = whole.width, whole.height
        self._polygons = [[(x - whole.left, y - whole.bottom) for x, y in each] for each in polygons]
        self.centres = [middle(polygon) for polygon in self._polygons]
        #: The width of the largest circle in a cell.
        self.room = 2 * dist(self.centres[0], middle(self._polygons[0][:2]))
        self._nearby: dict[tuple[int, int], list[int]] = defaultdict(list)
        sharers: dict[tuple[Point, ...], list[int]] = defaultdict(list)
        for cell, polygon in enumerate(self._polygons):
            box = around(polygon).grown(_NEAR)
            spans = (range(floor(box[axis]), floor(box[axis + 2]) + 1) for axis in (0, 1))
            for column, row in product(*spans):
                self._nearby[column, row].append(cell)
            corners = [(round(x, 2), round(y, 2)) for x, y in polygon]
            for edge in pairwise([*corners, corners[0]]):
                sharers[tuple(sorted(edge))].append(cell)
        self._inner_edges = [edge for edge, cells in sharers.items() if len(cells) == 2]
        #: Whether the cells stand apart.
        self.spaced = not self._inner_edges

    def _around(self, point: Point) -> list[int]:
        return self._nearby.get((floor(point[0]), floor(point[1])), [])

    @lru_cache(maxsize=8192)  # noqa: B019 (there are few boards, and they are kept anyway)
    def at(self, point: Point) -> int | None:
        return next((cell for cell in self._around(point) if inside(point, [self._polygons[cell]])), None)

    def astride(self, point: Point) -> tuple[int, int] | None:
        """The two cells, in reading order, whose shared edge or gap has its middle about here."""
        nearby = range(len(self.centres)) if self.spaced else self._around(point)
        near = sorted(nearby, key=lambda cell: dist(point, self.centres[cell]))[:2]
        centred = len(near) == 2 and dist(point, middle([self.centres[cell] for cell in near])) < 0.1
        return (min(near), max(near)) if centred else None

    @lru_cache(maxsize=512)  # noqa: B019
    def within(self, loops: Loops) -> tuple[int, ...]:
        box = around(point for loop in loops for point in loop)
        return tuple(cell for cell, at in enumerate(self.centres) if box.holds(at) and inside(at, loops))

    @lru_cache(maxsize=512)  # noqa: B019
    def follows_edges(self, loops: Loops, *, rounded: bool) -> bool:
        """Whether the loops turn at cells' corners. A round corner ends short of one, on an edge."""
        return all(self._is_on_edge(point, rounded) for loop in loops for point in loop)

    def _is_on_edge(self, point: Point, anywhere: bool) -> bool:
        polygons = (self._polygons[cell] for cell in self._around(point))
        edges = (edge for polygon in polygons for edge in pairwise([*polygon, polygon[0]]))
        return any(abs(aside(point, *edge) if anywhere else dist(point, edge[0])) < _NEAR for edge in edges)

    @lru_cache(maxsize=16)  # noqa: B019
    def ruled_by(self, runs: Loops) -> bool:
        """Whether the runs lie along every edge between two cells. A sign may take an edge's middle."""
        boxes = [(around(run).grown(_NEAR), run) for run in runs]
        for (ax, ay), (bx, by) in self._inner_edges:
            for share in (0.15, 0.85):
                point = ax + share * (bx - ax), ay + share * (by - ay)
                if not any(box.holds(point) and abs(aside(point, *run)) < _NEAR for box, run in boxes):
                    return False
        return True


cells_of = lru_cache(maxsize=32)(Cells)


@dataclass(frozen=True)
class LaidCells:
    """Cells at their place on a page."""

    cells: Cells
    box: Rect

    @cached_property
    def side(self) -> float:
        return self.box.width / self.cells.width

    def on_board(self, point: Point) -> Point:
        """Rounded, so that the same lines of different grids are equal and are worked out once."""
        side, (left, _, _, top) = self.side, self.box
        return ((point[0] - left) / side * 100 + 0.5) // 1 / 100, (
            (top - point[1]) / side * 100 + 0.5
        ) // 1 / 100

    def loops(self, path: ReadPath) -> Loops:
        if type(path.traces) is not MovedTraces:
            return tuple(tuple(map(self.on_board, loop)) for loop in path.loops)
        (x, y), (left, bottom, right, top) = path.traces.by, self.box
        box = tuple([(side * 1000 + 0.5) // 1 / 1000 for side in (left - x, bottom - y, right - x, top - y)])
        return _form_loops(self.cells, box, path.traces.form)


@lru_cache(maxsize=512)
def _form_loops(cells: Cells, box: tuple[float, ...], form: ReadPath) -> Loops:
    """The box is the board's, from the form's own origin."""
    return LaidCells(cells, Rect(*box)).loops(form)
