"""Cells as characters: 1 to 9, then A for 10 and so on, and several ways to write an empty one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from numbers import Real

from bookgen.model.boards import BOXES, boxes
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.notation import Notation
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.puzzles.kinds import kind_named

DIGITS = "123456789ABCDEFGHIJKLMNOP"
BLANKS = frozenset(".0-_*xX")
#: The kind of a puzzle whose file does not say.
USUAL_KIND = Request().kind

_VALUES: dict[str | Message, int | None] = {
    **dict.fromkeys([*BLANKS, "", "00"]),
    **{
        spelling: value
        for value, digit in enumerate(DIGITS, 1)
        for spelling in (digit, digit.lower(), str(value), f"{value:02}")
    },
}


def is_cell(text: str | Message) -> bool:
    return text in _VALUES


def value_of(text: str | Message) -> int:
    """0 for an empty cell, and for what is no cell at all."""
    return _VALUES.get(text) or 0


def cell_of(value: object) -> str | Message:
    """A value from JSON or Python as a cell's text. What can be no cell comes back as words that say so."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, Real) and not isinstance(value, bool):
        return str(int(float(value))) if value in range(100) else say("exchange.cells.other_number")
    return "" if value is None else say("exchange.cells.other_type", type=type(value).__name__)


def to_line(values: Iterable[int | None], blank: str = ".") -> str:
    return "".join(blank if value is None else DIGITS[value - 1] for value in values)


def solution_text(problem: Problem, solution: Sequence[int], *, as_rows: bool) -> str:
    """On one line, or row by row for a person to read. Numbers that are no board's digits need spaces."""
    board = kind_named(problem.kind).board(problem.size, problem.rules)
    notation = Notation(problem.rules.get("denominator", 1))
    # Spaces part the numbers, so a fraction goes without a whole part: 5/4.
    numbers = (
        str(Fraction(n, notation.denominator)) if notation.has_fractions else notation.write(n)
        for n in solution
    )
    cells = list(to_line(solution)) if board.groups else [number.replace("−", "-") for number in numbers]
    if not as_rows:
        return ("" if board.groups else " ").join(cells)
    at, width = dict(zip(board.places, cells, strict=True)), max(map(len, cells))
    rows, columns = (range(max(axis) + 1) for axis in zip(*board.places, strict=True))
    return "".join(" ".join(at.get((r, c), "").rjust(width) for c in columns).rstrip() + "\n" for r in rows)


def cells_suffice(problem: Problem) -> bool:
    """Whether its kind and a row of digits say all there is to say about a puzzle."""
    return not problem.rules and bool(kind_named(problem.kind).board(problem.size).houses)


@dataclass(frozen=True)
class ExpectedBoards:
    """The boards that bare cells may belong to."""

    kind: str
    #: The size for each number of cells.
    sizes: dict[int, int]
    #: What every puzzle of the kind has; None if each has its own, which cells cannot give.
    rules: FrozenMap | None

    @property
    def widths(self) -> list[int]:
        """The sizes whose boards are square, and so can be written as rows."""
        return [size for cells, size in self.sizes.items() if cells == size * size]

    def problem(self, cells: Sequence[str | Message]) -> Problem:
        if self.rules is None:
            raise SettingError("kind", say("exchange.cells.needs_rules", kind=self.kind))
        size = self.sizes.get(len(cells))
        if size is None:
            nearest = min(self.sizes, key=lambda count: abs(count - len(cells)))
            raise BookgenError(
                say("exchange.cells.wrong_count", found=len(cells), size=self.sizes[nearest], wanted=nearest)
            )
        if size > 9 and "0" in cells and not BLANKS.isdisjoint(set(cells) - {"0"}):
            # Beside another sign for an empty cell, 0 is a digit, and stands for the one that is missing.
            if size in map(value_of, cells):
                raise BookgenError(say("exchange.cells.zero", advice=_spelling(size)))
            cells = [str(size) if cell == "0" else cell for cell in cells]
        for index, cell in enumerate(cells):
            if not is_cell(cell) or value_of(cell) > size:
                row, column = kind_named(self.kind).board(size).places[index]
                raise BookgenError(
                    say(
                        "exchange.cells.no_digit",
                        cell=cell,
                        row=row + 1,
                        column=column + 1,
                        size=size,
                        advice=_spelling(size),
                    )
                )
        return Problem(
            kind=self.kind, size=size, givens=tuple(map(_VALUES.__getitem__, cells)), rules=self.rules
        )


def with_regions(problem: Problem, regions: Sequence[int]) -> Problem:
    """The givens on a board with these regions, which may turn out to be the usual boxes."""
    cells = {tuple(c for c, region in enumerate(regions) if region == number) for number in set(regions)}
    if problem.size in BOXES and cells == {box.cells for box in boxes(problem.size)}:
        return replace(problem, kind=USUAL_KIND)
    return replace(problem, kind="jigsaw", rules=FrozenMap({"regions": regions}))


def _spelling(size: int) -> Message:
    return say(
        "exchange.cells.use_digits" if size <= 9 else "exchange.cells.use_letters", last=DIGITS[size - 1]
    )


def series(items: Sequence[object]) -> object:
    """The items as "1, 2 and 3", to be put into a message."""
    return say("exchange.series", most=list(items[:-1]), last=items[-1]) if len(items) > 1 else items[0]


@cache
def expect(name: str = USUAL_KIND, size: int | None = None) -> ExpectedBoards:
    """A SettingError if there is no such kind or size."""
    kind = kind_named(name)
    if size is not None and size not in kind.sizes:
        raise SettingError(
            "size", say("exchange.cells.no_size", kind=name, size=size, sizes=series(kind.sizes))
        )
    request = Request(kind=name, size=kind.default_size, level=kind.levels(kind.default_size)[0])
    blank = kind.blank(kind.normalise(request))
    rules = blank.rules if cells_suffice(blank) or set(blank.rules) == {"grids"} else None
    counts = {len(kind.board(each).cells): each for each in ((size,) if size else kind.sizes)}
    return ExpectedBoards(name, counts, rules)
