"""ipuz, the JSON that web players read. We use it for rows and columns, with or without boxes."""

import datetime
import html
import json
from collections.abc import Mapping, Sequence
from typing import Any

from bookgen.exchange.cells import DIGITS, USUAL_KIND, cell_of, expect
from bookgen.model.boards import BOXES, boxes, lines
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.puzzles.kinds import kind_named

_SUDOKU = "http://ipuz.org/sudoku#1"
_KIND_WITHOUT_BOXES = "latin"


def ipuz_carries(problem: Problem) -> bool:
    """Whether a player that knows only rows, columns and the usual boxes would apply all of its rules."""
    kind, size = kind_named(problem.kind), problem.size
    houses = {frozenset(house.cells) for house in kind.board(size, problem.rules).houses}
    plain = {frozenset(house.cells) for house in lines(size)}
    boxed = plain | {frozenset(house.cells) for house in (boxes(size) if size in BOXES else ())}
    return not problem.rules and houses in (plain, boxed)


def ipuz_bytes(
    puzzle: Puzzle,
    title: str = "",
    *,
    difficulty: str = "",
    date: datetime.date | None = None,
    publisher: str = "",
) -> bytes:
    """One line of JSON. The format allows HTML in its texts, so users' words are escaped."""
    if not ipuz_carries(puzzle):
        raise BookgenError(say("exchange.ipuz.cannot_carry", kind=puzzle.kind))
    size = puzzle.size
    texts = {"title": title, "difficulty": difficulty or puzzle.level.value, "publisher": publisher}
    data = {
        "version": "http://ipuz.org/v2",
        "kind": [_SUDOKU],
        "uniqueid": puzzle.id,
        **{key: html.escape(text, quote=False) for key, text in texts.items() if text},
        **({"date": f"{date.month:02}/{date.day:02}/{date.year:04}"} if date else {}),
        "charset": DIGITS[:size],
        "boxes": len(kind_named(puzzle.kind).board(size).houses) > len(lines(size)),
        "puzzle": _rows(puzzle.givens, size),
        "solution": _rows(puzzle.solution, size),
    }
    return f"{json.dumps(data)}\n".encode()


def _rows(values: Sequence[int | None], size: int) -> list[list[int | str]]:
    cells: list[int | str] = [DIGITS[value - 1] if value and value > 9 else value or 0 for value in values]
    return [cells[start : start + size] for start in range(0, size * size, size)]


def problem_from_ipuz(data: Mapping[str, Any]) -> Problem:
    """Rules that we cannot read are refused: without them it would be another puzzle."""
    kinds, rows = data.get("kind"), data.get("puzzle")
    plain = isinstance(kinds, list) and {str(kind).split("//")[-1].split("#")[0] for kind in kinds}
    if plain != {"ipuz.org/sudoku"} or data.get("cages") or data.get("zones"):
        raise BookgenError(say("exchange.ipuz.other_kind"))
    if not (isinstance(rows, list) and all(isinstance(row, list) and len(row) == len(rows) for row in rows)):
        raise BookgenError(say("exchange.ipuz.no_square"))
    charset, empty = str(data.get("charset") or ""), data.get("empty", 0)
    cells = [_cell(value, charset, empty) for row in rows for value in row]
    return expect(_KIND_WITHOUT_BOXES if data.get("boxes") is False else USUAL_KIND).problem(cells)


def _cell(value: object, charset: str, empty: object) -> str | Message:
    if isinstance(value, dict):
        value = value.get("given", empty)
    if value is None or value == empty:
        return ""
    if isinstance(text := cell_of(value), Message):
        return text
    if len(text) == 1 and text in charset and not DIGITS.startswith("".join(sorted(charset))):
        return str(charset.index(text) + 1)
    return "" if text == str(empty) else text
