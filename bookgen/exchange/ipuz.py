"""ipuz, the JSON that web players read: its names for our kinds, and writing it. `ipuz_reader` reads it."""

import datetime
import html
import json
from collections.abc import Iterable, Sequence
from typing import Any

from bookgen.exchange.cells import DIGITS, USUAL_KIND
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.puzzles.kinds import kind_named

#: What follows http://ipuz.org/ in the name of each kind that ipuz has.
IPUZ_KINDS = {
    USUAL_KIND: "sudoku",
    "latin": "sudoku/latinsquare",
    "x": "sudoku/diagonalsudoku",
    "windoku": "sudoku/hypersudoku",
    "jigsaw": "sudoku/jigsawsudoku",
    "killer": "sudoku/killersudoku",
    "greater": "sudoku/greaterthansudoku",
}
#: The rows and columns from a cell to its neighbour on each side.
SIDES = {"T": (-1, 0), "R": (0, 1), "B": (1, 0), "L": (0, -1)}


def ipuz_carries(problem: Problem) -> bool:
    return problem.kind in IPUZ_KINDS


def ipuz_bytes(
    puzzle: Puzzle,
    title: str = "",
    *,
    difficulty: str = "",
    date: datetime.date | None = None,
    publisher: str = "",
    solved: bool = True,
) -> bytes:
    """One line of JSON. The format allows HTML in its texts, so users' words are escaped."""
    if not ipuz_carries(puzzle):
        raise BookgenError(say("exchange.ipuz.cannot_carry", kind=puzzle.kind))
    size = puzzle.size
    texts = {"title": title, "difficulty": difficulty or puzzle.level.value, "publisher": publisher}
    data = {
        "version": "http://ipuz.org/v2",
        "kind": [f"http://ipuz.org/{IPUZ_KINDS[puzzle.kind]}#1"],
        "uniqueid": puzzle.id,
        **{key: html.escape(text, quote=False) for key, text in texts.items() if text},
        **({"date": f"{date.month:02}/{date.day:02}/{date.year:04}"} if date else {}),
        "charset": DIGITS[:size],
        **_groups(puzzle),
        "puzzle": _rows(_with_signs(puzzle), size),
        **({"solution": _rows(list(map(_digit, puzzle.solution)), size)} if solved else {}),
    }
    return f"{json.dumps(data)}\n".encode()


def _groups(puzzle: Puzzle) -> dict[str, Any]:
    """Rows and columns go without saying. Any other house but a box is a zone."""

    def places(cells: Iterable[int]) -> list[list[int]]:
        return [[cell % puzzle.size + 1, cell // puzzle.size + 1] for cell in cells]

    houses = kind_named(puzzle.kind).board(puzzle.size, puzzle.rules).houses
    groups: dict[str, Any] = {"boxes": any(house.type == "box" for house in houses)}
    if zones := [house for house in houses if house.type not in ("row", "column", "box")]:
        groups["zones"] = [
            {"cells": places(zone.cells), **({} if zone.outlined else {"style": {"highlight": True}})}
            for zone in zones
        ]
    if "cages" in puzzle.rules:
        cages = [
            {"cells": places(c["cells"]), "value": c["sum"], "operator": "+"} for c in puzzle.rules["cages"]
        ]
        groups |= {"cages": cages, "cageborder": "dashed", "showoperators": False}
    return groups


def _with_signs(puzzle: Puzzle) -> list[object]:
    """A sign is a style of its larger cell."""
    sides = {rows * puzzle.size + columns: side for side, (rows, columns) in SIDES.items()}
    above = [""] * len(puzzle.givens)
    for larger, smaller in puzzle.rules.get("greater", ()):
        above[larger] += sides[smaller - larger]
    return [
        {"given": _digit(given), "style": {"greaterthan": own}} if own else _digit(given)
        for given, own in zip(puzzle.givens, above, strict=True)
    ]


def _digit(value: int | None) -> int | str:
    return DIGITS[value - 1] if value and value > 9 else value or 0


def _rows(cells: Sequence[object], size: int) -> list[Sequence[object]]:
    return [cells[start : start + size] for start in range(0, size * size, size)]
