"""A printed puzzle or answer against its record."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from bookgen.model.errors import BookgenError
from bookgen.model.marks import Mark
from bookgen.model.puzzle import Givens, Problem
from bookgen.puzzles.kinds import kind_named
from bookgen.verify.cells import Laid, cells_of
from bookgen.verify.marks import differences, printed_rules, some
from bookgen.verify.reading import Reading, read_grid
from bookgen.verify.settings import ListedSettings
from bookgen.verify.subject import Subject
from bookgen.verify.surround import Surround


def grid_faults(subject: Subject, role: str, surround: Surround, look: ListedSettings) -> Iterator[str]:
    noun, board = "the grid" if role == "puzzle" else "the answer", subject.board
    laid = Laid(cells_of(board.polygons), surround.box)
    pencil_marks = look.pencil_marks and role == "puzzle" and bool(board.houses)
    reading = read_grid(surround.page, laid, subject.symbols.type, pencil_marks=pencil_marks)
    if not reading.ruled:
        yield f"{noun} does not have the lines of this puzzle's board"
        return
    labelled = {subject.symbols.label(digit): digit for digit in range(1, board.size + 1)}
    marks = [*reading.marks, *surround.tray(subject.symbols.type, labelled), *surround.notes(look.words)]
    wanted = (
        subject.kind.marks(subject.puzzle) if role == "puzzle" else subject.kind.answer_marks(subject.puzzle)
    )
    causes = [*_line_faults(subject, reading), *differences(subject, marks, wanted)]
    if role == "puzzle":
        causes += _digit_faults(subject, reading, subject.puzzle.givens)
        causes += _pencil_faults(subject, reading)
        causes += _proof_faults(subject, reading, marks, labelled)
        if not all(map(str.isdecimal, labelled)) and surround.legend(subject.symbols.type, laid.side) != {
            *labelled
        }:
            causes.append("does not have its symbols listed under it")
    else:
        causes += _digit_faults(subject, reading, subject.puzzle.solution) or _stress_faults(subject, reading)
    if causes:
        yield f"{noun} {'; it '.join(causes)}"


def _line_faults(subject: Subject, reading: Reading) -> Iterator[str]:
    wanted = {tuple(sorted(house.cells)) for house in subject.board.houses if house.outlined}
    if wrong := (wanted - {*reading.regions}) or ({*reading.regions} - wanted):
        places = [subject.cell_name(cells[0]) for cells in sorted(wrong) if cells]
        yield f"has heavy lines that are not those of its boxes or regions, from {some(places) or 'its edge'}"
    if reading.strays:
        places = [*dict.fromkeys("its edge" if c is None else subject.cell_name(c) for c in reading.strays)]
        yield f"has stray ink or a patch at {some(places)}"


def _digit_faults(subject: Subject, reading: Reading, wanted: Givens) -> list[str]:
    wrong = []
    for cell, digit in enumerate(wanted):
        printed = reading.digits[cell].label if cell in reading.digits else "nothing"
        if printed != (label := "nothing" if digit is None else subject.symbols.label(digit)):
            wrong.append(f"{printed:.20} for {label} at {subject.cell_name(cell)}")
    return [f"shows {some(wrong)}"] if wrong else []


def _pencil_faults(subject: Subject, reading: Reading) -> Iterator[str]:
    puzzle = subject.puzzle
    wrong = [
        subject.cell_name(cell)
        for cell, labels in reading.pencilled.items()
        if puzzle.givens[cell] is not None or subject.symbols.label(puzzle.solution[cell]) not in labels
    ]
    if wrong:
        yield f"has pencil marks that rule out the solution at {some(wrong)}"


def _stress_faults(subject: Subject, reading: Reading) -> list[str]:
    """The givens must be the boldest digits, and no others as bold."""
    stresses = {symbol.stress for symbol in reading.digits.values()}
    given = {cell for cell, digit in enumerate(subject.puzzle.givens) if digit is not None}
    if len(stresses) == 1:
        return ["does not tell givens from found digits"] if 0 < len(given) < len(reading.digits) else []
    stressed = {cell for cell, symbol in reading.digits.items() if symbol.stress == max(stresses)}
    wrong = [subject.cell_name(cell) for cell in sorted(stressed ^ given)]
    return [f"mixes up givens and found digits at {some(wrong)}"] if wrong else []


def _proof_faults(
    subject: Subject, reading: Reading, marks: list[Mark], labelled: Mapping[str, int]
) -> list[str]:
    """Proves what was read, not what was meant."""
    puzzle, givens = subject.puzzle, list[int | None]()
    for cell in subject.board.cells:
        label = reading.digits[cell].label if cell in reading.digits else ""
        number = re.fullmatch(r"−?[0-9]{1,9}", label) and not subject.board.houses
        givens.append(int(label.replace("−", "-")) if number else labelled.get(label))
    rules = printed_rules(subject, marks, reading.regions)
    try:
        found = proved(Problem(kind=puzzle.kind, size=puzzle.size, givens=tuple(givens), rules=rules))
    except BookgenError:
        return ["is not a well-formed puzzle as printed"]
    if len(found) != 1:
        return [f"has {'more than one' if found else 'no'} solution as printed"]
    return [] if found[0] == puzzle.solution else ["has a solution that is not its answer"]


@lru_cache(maxsize=64)
def proved(problem: Problem) -> list[tuple[int, ...]]:
    """A daily is read from several files in a row, and proved once."""
    kind = kind_named(problem.kind)
    kind.check(problem)
    return kind.prove(problem)
