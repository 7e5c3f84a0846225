"""What a kind prints on its board besides digits. Kinds name marks; the layout knows how to draw them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shade:
    """Cells on a grey ground: a diagonal, a window."""

    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GridOutline:
    """An outline, heavier than a box's, around one of several overlapping grids."""

    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Cage:
    """A dashed outline inside its cells, with their sum in the first one."""

    cells: tuple[int, ...]
    total: int


@dataclass(frozen=True, slots=True)
class Sign:
    """A greater-than sign on the edge between two cells."""

    larger: int
    smaller: int


@dataclass(frozen=True, slots=True)
class Operator:
    """A plus or an equals mark on the edge between two cells of a row."""

    left: int
    right: int
    symbol: str


@dataclass(frozen=True, slots=True)
class Tile:
    """The outline of a domino over two cells."""

    cells: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Tray:
    """Dominoes laid out under the grid, each as its two digits."""

    pairs: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Note:
    """A line under the grid: the phrase `key` of the locale, with `numbers` in place of {numbers}."""

    key: str
    numbers: tuple[int, ...]


Mark = Shade | GridOutline | Cage | Sign | Operator | Tile | Tray | Note
