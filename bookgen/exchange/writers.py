"""The formats that `generate` writes, each a line a puzzle, and which puzzles each can carry."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from bookgen.exchange.cells import cells_suffice, to_line
from bookgen.exchange.ipuz import ipuz_bytes, ipuz_carries
from bookgen.exchange.record import record_to_json
from bookgen.model.boards import classic_board
from bookgen.model.diagnostics import say, unknown
from bookgen.model.errors import SettingError
from bookgen.model.puzzle import Problem
from bookgen.model.record import Record
from bookgen.puzzles.kinds import kind_named


@dataclass(frozen=True)
class OutputFormat:
    carries: Callable[[Problem], bool]
    line: Callable[[Record], str]
    header: str = ""


def _sdm_carries(problem: Problem) -> bool:
    """It cannot say what board it is for, and every program that reads it assumes the usual 9x9."""
    houses = kind_named(problem.kind).board(problem.size, problem.rules).houses
    return not problem.rules and houses == classic_board(9).houses


def _csv_line(record: Record) -> str:
    """No field can hold a comma or a quote. Dots keep a spreadsheet from rounding the puzzle to a number."""
    puzzle = record.puzzle
    grids = to_line(puzzle.givens), to_line(puzzle.solution)
    return ",".join(
        map(str, (*grids, puzzle.kind, puzzle.size, puzzle.level, puzzle.rating, puzzle.effort, puzzle.id))
    )


FORMATS = {
    "line": OutputFormat(cells_suffice, lambda record: to_line(record.puzzle.givens)),
    "json": OutputFormat(lambda problem: True, lambda record: json.dumps(record_to_json(record))),
    "ipuz": OutputFormat(ipuz_carries, lambda record: ipuz_bytes(record.puzzle).decode().rstrip()),
    "sdm": OutputFormat(_sdm_carries, lambda record: to_line(record.puzzle.givens, "0")),
    "csv": OutputFormat(cells_suffice, _csv_line, "puzzle,solution,kind,size,level,rating,effort,id"),
}


def check_format(name: str, problem: Problem) -> None:
    if name not in FORMATS:
        raise SettingError("format", unknown(say("exchange.format"), name, FORMATS))
    if not FORMATS[name].carries(problem):
        others = [other for other, each in FORMATS.items() if each.carries(problem)]
        fault = say("exchange.cannot_carry", name=name, kind=problem.kind, size=problem.size, others=others)
        raise SettingError("format", fault)


def write_puzzles(name: str, records: Iterable[Record]) -> Iterator[str]:
    """The lines of a file, without their ends."""
    for index, record in enumerate(records):
        check_format(name, record.puzzle)
        if index == 0 and FORMATS[name].header:
            yield FORMATS[name].header
        yield FORMATS[name].line(record)
