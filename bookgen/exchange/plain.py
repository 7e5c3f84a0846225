"""Puzzles in plain text: one a line, drawn as grids, or saved from a spreadsheet. This covers .sdk, .sdm,
.ss and CSV. Titles and captions are passed over; any other line that cannot be read is reported."""

import re
from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import groupby

from bookgen.exchange.cells import DIGITS, ExpectedBoards, value_of
from bookgen.exchange.entry import PuzzleEntry, read_entry
from bookgen.exchange.grids import FoundGrid, drawn_grids, sheet_grids
from bookgen.exchange.lines import LONGEST_LINE, ROUNDED, LineRole, TextLine, classify
from bookgen.exchange.notations import take_notations, with_its_boxes
from bookgen.exchange.table import read_table
from bookgen.model.diagnostics import Place, say
from bookgen.model.puzzle import Problem

_CAPTION = re.compile(r"\s*+([^\W\d]++\.? ?#?\d+\b.*|\d{1,3}[.)]|.*:)[\s,;]*")
_IN_A_GRID = (LineRole.ROW, LineRole.SHEET, LineRole.RULE, LineRole.BLANK)


def read_plain(text: str, name: str, expected: ExpectedBoards) -> Iterator[PuzzleEntry]:
    noted, rest = take_notations(_puzzle_section(text), name, expected)
    noted.sort(key=_line)
    return merge(noted, _plain_cells(classify(rest), name, expected), key=_line)


def _line(entry: PuzzleEntry) -> int:
    return entry.place.line or 0


def _plain_cells(lines: list[TextLine], name: str, expected: ExpectedBoards) -> Iterator[PuzzleEntry]:
    if table := read_table(lines, name, expected):
        yield from table
        return
    for found in _find(_settled(lines, expected), expected.widths):
        place = Place(name, found.number)
        if found.fault:
            yield PuzzleEntry(place, error=found.fault)
        else:
            yield read_entry(place, _problem, found.cells, expected)


def _problem(cells: Sequence[str], expected: ExpectedBoards) -> Problem:
    return with_its_boxes(expected.problem(cells))


def _puzzle_section(text: str) -> str:
    """Some .sdk files have sections, and keep a player's progress in those other than [Puzzle]."""
    parts = re.split(r"(?m)^(\[[A-Za-z]+\]) *$", text)
    sections = list(zip(parts[1::2], parts[2::2], strict=True))
    if all(title.lower() != "[puzzle]" for title, _ in sections):
        return text
    bodies = (body if title.lower() == "[puzzle]" else "\n" * body.count("\n") for title, body in sections)
    return parts[0] + "".join(bodies)


def _settled(lines: list[TextLine], expected: ExpectedBoards) -> list[TextLine]:
    """Tells whole puzzles from rows. Sixteen cells are a 4x4 or a 16x16's row: the digits decide."""
    row_widths = set(expected.widths)
    for count in row_widths & set(expected.sizes):
        tops = [max(map(value_of, line.cells)) for line in lines if len(line.cells) == count]
        large = sum(top > expected.sizes[count] for top in tops)
        if 2 * large <= sum(map(bool, tops)) and (any(tops) or len(tops) != count):
            row_widths.remove(count)

    written = sum(line.role is not LineRole.BLANK for line in lines)

    def is_whole(line: TextLine) -> bool:
        count = len(line.cells)
        if count in expected.sizes and line.role is not LineRole.RULE:
            return count not in row_widths and (line.role is LineRole.ROW or any(line.cells))
        if line.role is LineRole.RULE:  # an empty grid in dashes, if the file holds nothing else
            return count in expected.sizes and written == 1
        return line.role is LineRole.ROW and count > len(DIGITS) + 5

    return [
        line._replace(role=LineRole.PUZZLES, puzzles=[line.cells]) if is_whole(line) else line
        for line in lines
    ]


def _find(lines: list[TextLine], widths: list[int]) -> Iterator[FoundGrid]:
    runs = [list(run) for _, run in groupby(lines, lambda line: line.role in _IN_A_GRID or line.role)]
    started = False
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        if run[0].role is LineRole.PROSE:
            apart = not started or not before[-1].text.strip(" \t,;")
            is_title = apart or any(line.role in (LineRole.ROW, LineRole.SHEET) for line in after)
            yield from filter(None, (_stray(line, is_title) for line in run))
            continue
        if run[0].role is LineRole.PUZZLES:
            found = [FoundGrid(line.number, cells) for line in run for cells in line.puzzles]
        else:
            found = [*drawn_grids(run, widths), *sheet_grids(run, widths)]
        started = started or bool(found)
        yield from sorted(found, key=lambda each: each.number)


def _stray(line: TextLine, is_title: bool) -> FoundGrid | None:
    """Prose may be a title, but never if it has digits enough to be a spoiled puzzle."""
    if ROUNDED.search(line.text):
        return FoundGrid(line.number, fault=say("exchange.text.rounded"))
    spoiled = len(line.text) > LONGEST_LINE or len(re.findall(r"[\d.]", line.text)) >= 30
    if not spoiled and (is_title or _CAPTION.fullmatch(line.text)):
        return None
    return FoundGrid(line.number, fault=say("exchange.text.stray", text=line.text.strip()))
