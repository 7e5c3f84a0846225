"""Naked sets, hidden sets and fish: one argument, read off three kinds of table.

Where m rows of a table have marks in only m columns, and each column is used once, those columns are taken
and the other rows lose their marks there.

    technique     rows                 columns
    naked set     a house's cells      digits
    hidden set    digits               a house's cells
    fish          a digit's rows       its columns (or the other way round)

The rest of the rows and columns then form a set too, with the same effect: in a house with seven empty cells,
a naked quad is a hidden triple. So the ladder seeks sets only up to half of the open rows.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import compress
from operator import itemgetter

from bookgen.model.board import House
from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import DIGITS, KEPT_BOARDS, POSITIONS, Lazy, Packing
from bookgen.puzzles.grader.sieve import may_have_set
from bookgen.puzzles.grader.technique import Maker

_LARGEST_SET = 6
_KEPT_TABLES = 4000

Table = tuple[int, ...]
Reader = Callable[[Table], Table]

_may_have_set = lru_cache(_KEPT_TABLES)(may_have_set)


def naked_set(count: int, step: Maker, grid: Candidates) -> Iterator[Step]:
    """Cells of a house that hold only as many digits between them take those from its other cells."""
    for index, rows, columns in _search(grid.shared(_cell_tables), count, grid.sifted):
        house = grid.board.houses[index]
        cells, digits = _pick(house.cells, rows), DIGITS[columns]
        removals = grid.present([cell for cell in house.cells if cell not in cells], digits)
        yield step(removals=removals, cells=cells, digits=digits, houses=(house,))


def hidden_set(count: int, step: Maker, grid: Candidates) -> Iterator[Step]:
    """Digits that have only as many places in a house between them leave no room there for others."""
    for index, rows, columns in _search(grid.shared(_digit_tables), count, grid.sifted):
        house = grid.board.houses[index]
        cells = _pick(house.cells, columns)
        removals = grid.present(cells, DIGITS[(1 << grid.board.size) - 1 ^ rows])
        yield step(removals=removals, cells=cells, digits=DIGITS[rows], houses=(house,))


def direct_set(count: int, step: Maker, grid: Candidates) -> Iterator[Step]:
    """A hidden set whose cells leave another digit one place in the same house.

    These are rated below the naked sets, so even those that take most of a house count.
    """
    tables = grid.shared(_digit_tables)
    for index, rows, columns in _search(tables, count, halved=False):
        house = grid.board.houses[index]
        for digit, places in enumerate(tables[index], 1):
            if places & columns and (places & ~columns).bit_count() == 1:
                (cell,), cells = _pick(house.cells, places & ~columns), _pick(house.cells, columns)
                yield step(placements=((cell, digit),), cells=cells, digits=DIGITS[rows], houses=(house,))


def fish(count: int, step: Maker, grid: Candidates) -> Iterator[Step]:
    """A digit confined, in some rows, to as many columns leaves the rest of those columns."""
    for index, rows, columns in _search(grid.shared(_line_tables), count, grid.sifted):
        bases, covers, digit, _ = _fish_tables(grid.packing)[index]
        chosen = [bases[row] for row in POSITIONS[rows]]
        others = (cell for base in bases if base not in chosen for cell in _pick(base.cells, columns))
        yield step(
            removals=grid.present(others, (digit,)),
            cells=tuple(cell for base in chosen for cell in grid.places(base, digit)),
            digits=(digit,),
            houses=(*chosen, *(covers[column] for column in POSITIONS[columns])),
        )


def naked_sets_with(grid: Candidates, pattern: Step, spares: int) -> Iterator[Step]:
    """One of the pattern's `other_cells` takes a spare digit, so in a naked set they count as one cell."""
    others = [cell for cell in pattern.houses[0].cells if cell not in pattern.other_cells]
    table = (spares, *map(grid.mask, others))
    for count in range(spares.bit_count(), min(len(table) - table.count(0), _LARGEST_SET + 1)):
        rating = round(pattern.rating + (count - 1) / 10, 1)
        if rating > grid.ceiling:
            return
        for rows, columns in _closed_sets(count, count + 1, table):
            if rows & 1:
                cells, digits = _pick(others, rows >> 1), DIGITS[columns]
                removals = grid.present((cell for cell in others if cell not in cells), digits)
                yield replace(
                    pattern,
                    rating=rating,
                    variant="naked",
                    removals=removals,
                    set_cells=cells,
                    set_digits=digits,
                )


def _search(tables: dict[int, Table], count: int, halved: bool) -> Iterator[tuple[int, int, int]]:
    """Each table's index with its closed sets; if `halved`, those of at most half of its open rows."""
    known = _known_sets(count, 2 * count if halved else count + 1)
    for index, table in tables.items():
        for rows, columns in known[table]:
            yield index, rows, columns


@cache
def _known_sets(count: int, least: int) -> Lazy[Table, tuple[tuple[int, int], ...]]:
    """A step changes few tables, so most have been searched before."""
    return Lazy(partial(_closed_sets, count, least), _KEPT_TABLES)


def _closed_sets(count: int, least: int, table: Table) -> tuple[tuple[int, int], ...]:
    """Each `count` rows that fill as many columns and take a mark from another row, as two masks; none
    unless `least` rows are open."""
    settled = table.count(0)
    if len(table) - settled < least or (count == 2 and len({0, *table}) > len(table) - settled):
        return ()  # Too few rows; or no two alike, as a pair needs.
    small = [(1 << row, marks) for row, marks in enumerate(table) if 1 < marks.bit_count() <= count]
    if len(small) < count:
        return ()
    sets = small
    for _ in range(count - 1):
        # Rows join in rising order, so each set is made once.
        sets = [
            (rows | row, columns | marks)
            for rows, columns in sets
            for row, marks in small
            if row > rows and (columns | marks).bit_count() <= count
        ]
        if not sets:
            return ()
    return tuple(
        [
            (rows, columns)
            for rows, columns in sets
            if columns.bit_count() == count and len([marks for marks in table if marks & columns]) > count
        ]
    )


def _pick(cells: Sequence[int], positions: int) -> tuple[int, ...]:
    return tuple([cells[position] for position in POSITIONS[positions]])


def _cell_tables(grid: Candidates) -> dict[int, Table]:
    """A house has a naked set only if it has a hidden one."""
    fields, readers = grid.fields, _cell_readers(grid.packing)
    return {index: readers[index](fields) for index in grid.shared(_digit_tables)}


def _line_tables(grid: Candidates) -> dict[int, Table]:
    """A digit has a fish in the columns only if it has one, of some size, in the rows."""
    fields, size, tables = grid.fields, grid.packing.size, _fish_tables(grid.packing)
    by_rows = (index for first in range(0, len(tables), 2 * size) for index in range(first, first + size))
    worth = [index for index in by_rows if _may_have_set(tables[index][3](fields))]
    return {index: tables[index][3](fields) for index in sorted([*worth, *(each + size for each in worth)])}


def _digit_tables(grid: Candidates) -> dict[int, Table]:
    """By house, those that are worth a search."""
    fields, size = grid.fields, grid.packing.size
    tables = [fields[start : start + size] for start in grid.packing.starts]
    return dict(compress(enumerate(tables), map(_may_have_set, tables)))


@lru_cache(KEPT_BOARDS)
def _cell_readers(packing: Packing) -> list[Reader]:
    return [itemgetter(*house.cells) for house in packing.board.houses]


@lru_cache(KEPT_BOARDS)
def _fish_tables(packing: Packing) -> list[tuple[list[House], list[House], int, Reader]]:
    """Fish need rows and columns that cross in a full square, so each of several grids has its own."""
    houses = packing.board.houses
    tables: list[tuple[list[House], list[House], int, Reader]] = []
    for number in sorted({house.grid for house in houses}):
        rows = [house for house in houses if house.grid == number and house.type == "row"]
        columns = [house for house in houses if house.grid == number and house.type == "column"]
        if rows and list(zip(*(row.cells for row in rows), strict=True)) == [c.cells for c in columns]:
            for bases, covers in (rows, columns), (columns, rows):
                starts = [packing.start_of[base] for base in bases]
                for digit in range(packing.size):
                    tables.append((bases, covers, digit + 1, itemgetter(*(at + digit for at in starts))))
    return tables
