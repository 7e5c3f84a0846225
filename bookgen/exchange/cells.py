"""Cells as characters: 1 to 9, then A for 10 and so on, and several ways to write an empty one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from numbers import Real

from bookgen.locales import Words
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.puzzles.kinds import kind_named

DIGITS = "123456789ABCDEFGHIJKLMNOP"
BLANKS = frozenset(".0-_*xX")
#: The kind of a puzzle whose file does not say.
USUAL_KIND = Request().kind

_VALUES: dict[str, int | None] = {
    **dict.fromkeys([*BLANKS, "", "00"]),
    **{
        spelling: value
        for value, digit in enumerate(DIGITS, 1)
        for spelling in (digit, digit.lower(), str(value), f"{value:02}")
    },
}


def is_cell(text: str) -> bool:
    return text in _VALUES


def value_of(text: str) -> int:
    """0 for an empty cell, and for what is no cell at all."""
    return _VALUES.get(text) or 0


def cell_of(value: object) -> str:
    """A value from JSON or Python as a cell's text. What can be no cell comes back as words that say so."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, Real) and not isinstance(value, bool):
        return str(int(float(value))) if value in range(100) else "another number"
    return "" if value is None else f"a {type(value).__name__}"


def to_line(values: Iterable[int | None], blank: str = ".") -> str:
    return "".join(blank if value is None else DIGITS[value - 1] for value in values)


def solution_text(problem: Problem, solution: Sequence[int], *, as_rows: bool) -> str:
    """On one line, or row by row for a person to read. Numbers that are no board's digits need spaces."""
    board = kind_named(problem.kind).board(problem.size, problem.rules)
    if not as_rows:
        return to_line(solution) if board.houses else " ".join(map(str, solution))
    cells = list(to_line(solution)) if board.houses else list(map(str, solution))
    at, width = dict(zip(board.places, cells, strict=True)), max(map(len, cells))
    rows, columns = (range(max(axis) + 1) for axis in zip(*board.places, strict=True))
    return "".join(" ".join(at.get((r, c), "").rjust(width) for c in columns).rstrip() + "\n" for r in rows)


def cells_suffice(problem: Problem) -> bool:
    """Whether its kind and a row of digits say all there is to say about a puzzle."""
    return not problem.rules and bool(kind_named(problem.kind).board(problem.size).houses)


@dataclass(frozen=True)
class Expected:
    """The boards that bare cells may belong to."""

    kind: str
    #: The size for each number of cells.
    sizes: dict[int, int]

    @property
    def widths(self) -> list[int]:
        """The sizes whose boards are square, and so can be written as rows."""
        return [size for cells, size in self.sizes.items() if cells == size * size]

    def problem(self, cells: Sequence[str]) -> Problem:
        size = self.sizes.get(len(cells))
        if size is None:
            nearest = min(self.sizes, key=lambda count: abs(count - len(cells)))
            raise BookgenError(
                f"this puzzle has {len(cells)} cells, where one of size {self.sizes[nearest]} has {nearest}. "
                'Check its length, and write "." for each empty cell.'
            )
        if size > 9 and "0" in cells and not BLANKS.isdisjoint(set(cells) - {"0"}):
            raise BookgenError(f"0 seems to be one of this puzzle's digits. {_spelling(size)}")
        for index, cell in enumerate(cells):
            if not is_cell(cell) or value_of(cell) > size:
                row, column = kind_named(self.kind).board(size).places[index]
                raise BookgenError(
                    f'"{cell[:20]}" in row {row + 1}, column {column + 1} is no digit of a puzzle of size '
                    f"{size}. {_spelling(size)}"
                )
        return Problem(kind=self.kind, size=size, givens=tuple(map(_VALUES.__getitem__, cells)))


def _spelling(size: int) -> str:
    digits = f"1 to {size}" if size <= 9 else f"1 to 9 and A to {DIGITS[size - 1]}"
    return f'Use {digits}, and "." for an empty cell.'


@cache
def expect(name: str = USUAL_KIND, size: int | None = None) -> Expected:
    """A SettingError if bare cells cannot be a puzzle of this kind and size."""
    kind = kind_named(name)
    if size is not None and size not in kind.sizes:
        sizes = Words().series(kind.sizes)
        raise SettingError("size", f"there is no {name} puzzle of size {size}. Choose from {sizes}.")
    request = Request(kind=name, size=kind.default_size, level=kind.levels(kind.default_size)[0])
    if not cells_suffice(kind.blank(kind.normalise(request))):
        raise SettingError(
            "kind",
            f"a {name} puzzle is more than its digits. Give it as a manifest record, which holds its rules: "
            "a puzzles.json, or what `bookgen generate --format json` writes.",
        )
    return Expected(name, {len(kind.board(each).cells): each for each in ((size,) if size else kind.sizes)})
