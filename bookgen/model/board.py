"""A board as data: cells, the houses that hold each digit once, and each cell's shape."""

from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class House:
    """`size` cells that hold every digit once; or a run, which may have fewer."""

    #: What a reader calls it: row, column, box, region, diagonal, window or line; across or down.
    type: str
    #: Its number among the houses of its type, from 1.
    number: int
    cells: tuple[int, ...]
    #: Which of several overlapping grids it belongs to, from 1; 0 on a board of one grid.
    grid: int = 0

    @property
    def outlined(self) -> bool:
        """Whether heavy lines enclose it, so that a reader can scan it at a glance."""
        return self.type in ("box", "region")


@dataclass(frozen=True, eq=False)
class Board:
    """Cells count from 0 in reading order. Boards compare by identity, so they are cheap cache keys."""

    #: The number of digits, which is also the number of cells in every house.
    size: int
    houses: tuple[House, ...]
    #: Each cell's corners, clockwise, in cell sides from the board's top left, with y running down.
    polygons: tuple[tuple[Point, ...], ...]
    #: Each cell's row and column from 0, as a reader would count them.
    places: tuple[tuple[int, int], ...]
    #: Lines of cells, "across" or "down", in which no digit repeats but not every digit need appear.
    runs: tuple[House, ...] = ()

    @property
    def groups(self) -> tuple[House, ...]:
        """The houses and the runs. A board with none takes any numbers, and not the digits up to `size`."""
        return self.houses + self.runs

    @property
    def cells(self) -> range:
        return range(len(self.polygons))


def square(row: int, column: int) -> tuple[Point, ...]:
    """The polygon of a square cell."""
    return (column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)
