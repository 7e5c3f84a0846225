"""A printed puzzle or answer against its record."""

from collections.abc import Iterator
from functools import lru_cache

from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.marks import Mark
from bookgen.model.puzzle import Givens, Problem
from bookgen.puzzles.kinds import kind_named
from bookgen.verify.answers import answer_mark_faults
from bookgen.verify.cells import LaidCells, cells_of
from bookgen.verify.cut_outs import cut_out_faults
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.marks import differences, printed_rules
from bookgen.verify.numbers import held_number
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.reading import ReadGrid
from bookgen.verify.report import some

_EDGE, _NOTHING = say("verify.grid.edge"), say("verify.grid.nothing")
#: The share of the largest symbol's size that counts as the same. Each picture has a size of its own, a
#: little off the others', and a disc's is rounded in the file.
_AS_LARGE = {"pictures": 0.85, "colours": 0.98}


def grid_faults(grid: PrintedGrid) -> Iterator[Message]:
    """All that is wrong with one grid makes one fault."""
    if causes := list(_causes(grid)):
        yield say("verify.grid.puzzle" if grid.role == "puzzle" else "verify.grid.answer", causes=causes)


def _causes(grid: PrintedGrid) -> Iterator[Message]:
    listed, puzzle, is_puzzle = grid.listed, grid.listed.puzzle, grid.role == "puzzle"
    laid = LaidCells(cells_of(listed.board.polygons), grid.box)
    pencil_marks = grid.settings.pencil_marks and is_puzzle and bool(listed.board.groups)
    boxed = any(house.outlined for house in listed.board.houses)
    read = ReadGrid(
        grid.page,
        laid,
        grid.symbols,
        pencil_marks=pencil_marks,
        boxed=boxed,
        crossword=bool(listed.board.runs),
    )
    if not read.ruled:
        yield say("verify.grid.lines")
        return
    grid.page.drawn_lines |= {symbol.line for symbol in read.digits.values() if symbol.line}
    if is_puzzle:
        read.strays += read.cornered
    marks = [*read.marks, *grid.tray(), *grid.notes()]
    yield from _line_faults(listed, read)
    if not is_puzzle:
        yield from answer_mark_faults(grid, marks)
        yield from _digit_faults(grid, read, puzzle.solution) or _stress_faults(grid, read)
        return
    yield from differences(listed, marks, listed.kind.marks(puzzle))
    yield from _digit_faults(grid, read, puzzle.givens)
    yield from _pencil_faults(listed, read)
    yield from _proof_faults(grid, read, marks)
    plain = not listed.symbols.pictures and all(map(str.isdecimal, listed.digits))
    if grid.cut_outs:
        yield from cut_out_faults(grid, grid.cut_outs, laid.side)
    elif not plain and {*listed.digits} not in grid.legends(laid.side):
        yield say("verify.grid.legend")


def _line_faults(listed: ListedPuzzle, read: ReadGrid) -> Iterator[Message]:
    wanted = {tuple(sorted(house.cells)) for house in listed.board.houses if house.outlined}
    if wrong := (wanted - {*read.regions}) or ({*read.regions} - wanted):
        yield say("verify.grid.regions", cells=some([listed.cell_name(cells[0]) for cells in sorted(wrong)]))
    if read.strays:
        places = [_EDGE if cell is None else listed.cell_name(cell) for cell in dict.fromkeys(read.strays)]
        yield say("verify.grid.stray", cells=some(places))


def _digit_faults(grid: PrintedGrid, read: ReadGrid, wanted: Givens) -> list[Message]:
    listed, wrong = grid.listed, []
    labels = {digit: _NOTHING if digit is None else grid.symbols.label(digit) for digit in set(wanted)}
    for cell, digit in enumerate(wanted):
        shown, label = read.digits[cell].label if cell in read.digits else _NOTHING, labels[digit]
        if shown is not label and shown != label:
            wrong.append(say("verify.grid.digit", shown=shown, wanted=label, cell=listed.cell_name(cell)))
    return [say("verify.grid.shows", digits=some(wrong))] if wrong else []


def _pencil_faults(listed: ListedPuzzle, read: ReadGrid) -> Iterator[Message]:
    puzzle = listed.puzzle
    if wrong := [
        listed.cell_name(cell)
        for cell, labels in read.pencilled.items()
        if puzzle.givens[cell] is not None or listed.symbols.label(puzzle.solution[cell]) not in labels
    ]:
        yield say("verify.grid.pencil", cells=some(wrong))


def _stress_faults(grid: PrintedGrid, read: ReadGrid) -> Iterator[Message]:
    """The givens, and no others, must be in the boldest type or in the largest."""
    stress = {cell: symbol.stress for cell, symbol in read.digits.items()}
    if share := _AS_LARGE.get(grid.listed.symbols.type):
        largest = max(symbol.height for symbol in read.digits.values())
        stress = {cell: (0, symbol.height > share * largest) for cell, symbol in read.digits.items()}
    if read.cornered:
        stress = {cell: (0, cell in read.cornered) for cell in read.digits}
    stresses = set(stress.values())
    given = {cell for cell, digit in enumerate(grid.listed.puzzle.givens) if digit is not None}
    if len(stresses) == 1:
        if 0 < len(given) < len(read.digits):
            yield say("verify.grid.unstressed")
        return
    allowed = [max(stresses), max(stresses, key=lambda stress: stress[::-1])]
    if grid.settings.may_stress_found:
        allowed.append(min(stresses))
    stressed = ({cell for cell in stress if stress[cell] == each} for each in allowed)
    if wrong := min((cells ^ given for cells in stressed), key=len):
        yield say("verify.grid.mixed", cells=some([grid.listed.cell_name(cell) for cell in sorted(wrong)]))


def _proof_faults(grid: PrintedGrid, read: ReadGrid, marks: list[Mark]) -> Iterator[Message]:
    """Proves what was read, not what was meant."""
    listed, puzzle, givens = grid.listed, grid.listed.puzzle, list[int | None]()
    is_digit = bool(listed.board.groups)
    for cell in listed.board.cells:
        label = read.digits[cell].label if cell in read.digits else ""
        givens.append(listed.digits.get(label) if is_digit else held_number(label, grid.symbols.notation))
    rules = printed_rules(listed, marks, read.regions)
    try:
        found = _proved(Problem(kind=puzzle.kind, size=puzzle.size, givens=tuple(givens), rules=rules))
    except BookgenError:
        yield say("verify.grid.malformed")
        return
    if len(found) != 1:
        yield say("verify.grid.several" if found else "verify.grid.unsolvable")
    elif found[0] != puzzle.solution:
        yield say("verify.grid.other_solution")


@lru_cache(maxsize=limits.PUZZLES)
def _proved(problem: Problem) -> tuple[tuple[int, ...], ...]:
    """What reads the same in several files or editions is proved once."""
    kind = kind_named(problem.kind)
    kind.check(problem)
    return tuple(kind.prove(problem))
