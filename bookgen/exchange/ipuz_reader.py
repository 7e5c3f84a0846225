"""Reads ipuz. Whatever could be a rule is obeyed or refused: without it, it would be another puzzle."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bookgen.exchange.cells import DIGITS, USUAL_KIND, cell_of, expect, with_regions
from bookgen.exchange.ipuz import IPUZ_KINDS, SIDES
from bookgen.model.boards import BOXES, block, boxes, lines
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError, CheckError
from bookgen.model.frozen import FrozenMap
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.kinds.greater.signs import Signs
from bookgen.puzzles.solver.count import find_solutions

#: A wordoku is a sudoku in letters.
_KINDS = {name: kind for kind, name in IPUZ_KINDS.items()} | {"sudoku/wordoku": USUAL_KIND}
_LOOKS = {"highlight", "named", "color", "colortext", "colorborder", "colorbar"}
_SIGNS = {"greaterthan", "lessthan"}
Cells = tuple[int, ...]


def problem_from_ipuz(data: Mapping[str, Any]) -> Problem:
    """A CheckError if its rules are beyond our kinds, but can be seen to leave no solution."""
    named, rows = _named_kind(data.get("kind")), data.get("puzzle")
    if not (isinstance(rows, list) and all(isinstance(row, list) and len(row) == len(rows) for row in rows)):
        raise BookgenError(say("exchange.ipuz.no_square"))
    size, values = len(rows), [value for row in rows for value in row]
    cells = [_cell(value, str(data.get("charset") or ""), data.get("empty", 0)) for value in values]
    zones, cages = ([_group(each, data, size) for each in _listed(data, key)] for key in ("zones", "cages"))
    problem = _on_its_board(cells, named, data.get("boxes"), zones)
    signs = sorted(set(_signs(values, data, size)), key=sorted)
    if cages:
        sums = [{"cells": cells, "sum": _sum(cage)} for cells, cage in zip(cages, data["cages"], strict=True)]
        problem = _extended(problem, "killer", {"cages": sums})
    if signs:
        problem = _with_signs(problem, signs)
    if named not in (USUAL_KIND, problem.kind):
        raise BookgenError(say("exchange.ipuz.not_as_named", named=IPUZ_KINDS[named]))
    return problem


def _named_kind(names: object) -> str:
    kinds = set()
    for name in names if isinstance(names, list) and names else [names]:
        short = str(name).split("//")[-1].split("#")[0].removeprefix("www.").removeprefix("ipuz.org/")
        if short not in _KINDS:
            raise BookgenError(say("exchange.ipuz.other_kind", name=str(name)))
        kinds.add(_KINDS[short])
    if len(further := kinds - {USUAL_KIND}) > 1:
        raise BookgenError(say("exchange.ipuz.mixed"))
    return further.pop() if further else USUAL_KIND


def _listed(data: Mapping[str, Any], key: str) -> Sequence[Any]:
    items = data.get(key) or []
    if not isinstance(items, list) or len(items) > len(DIGITS) ** 2:
        raise BookgenError(say("exchange.ipuz.bad_group"))
    return items


def _group(group: object, data: Mapping[str, Any], size: int) -> Cells:
    """A zone's or a cage's cells. Each is a column and a row, from 1."""
    match group:
        case {"cells": list(places), **rest} if "rect" not in rest:
            pass
        case {"rect": [int(left), int(top), int(right), int(bottom)]} if (
            0 < min(left, top) <= max(right, bottom) <= size
        ):
            places = [[column, row] for row, column in block(top, left, bottom - top + 1, right - left + 1)]
        case _:
            raise BookgenError(say("exchange.ipuz.bad_group"))
    _style(group, data, {"border", "barred", "dashed", "dotted"})
    inside = range(1, size + 1)
    if not all(
        isinstance(p, list) and len(p) == 2 and all(type(n) is int and n in inside for n in p) for p in places
    ):
        raise BookgenError(say("exchange.ipuz.bad_group"))
    return tuple((row - 1) * size + column - 1 for column, row in places)


def _sum(cage: Mapping[str, Any]) -> object:
    if cage.get("operator", "+") != "+":
        raise BookgenError(say("exchange.ipuz.other_rule", name=f"operator {cage['operator']}"))
    return cage.get("value")


def _on_its_board(
    cells: Sequence[str | Message], named: str, boxed: object, zones: Sequence[Cells]
) -> Problem:
    """The kind whose houses are just those of the file. Diagonals and windows may go by name alone."""
    plain = expect("latin" if len(cells) <= 81 else USUAL_KIND).problem(cells)
    size, zoned = plain.size, set(map(frozenset, zones))
    if boxed is None:
        boxed = named not in ("latin", "jigsaw")
    wanted = zoned | {
        frozenset(h.cells) for h in (*lines(size), *(boxes(size) if boxed and size in BOXES else ()))
    }
    for name in (USUAL_KIND, "latin", "x", "windoku"):
        kind = kind_named(name)
        houses = (
            {frozenset(house.cells) for house in kind.board(size).houses} if size in kind.sizes else set()
        )
        by_name = name == named and name in ("x", "windoku") and not zones and wanted < houses
        if by_name or (
            houses == wanted and (zones or named not in ("x", "windoku")) and (name != "latin" or not boxed)
        ):
            return replace(plain, kind=name)
    if not boxed and sorted(cell for zone in zones for cell in zone) == list(range(size * size)):
        regions = {cell: number for number, zone in enumerate(zones) for cell in zone}
        return with_regions(plain, [regions[cell] for cell in range(size * size)])
    raise BookgenError(say("exchange.ipuz.other_board"))


def _extended(problem: Problem, kind: str, rules: Mapping[str, Any]) -> Problem:
    if problem.kind != USUAL_KIND:
        raise BookgenError(say("exchange.ipuz.mixed"))
    return replace(problem, kind=kind, rules=FrozenMap(rules))


def _with_signs(problem: Problem, signs: Sequence[tuple[int, int]]) -> Problem:
    try:
        signed = _extended(problem, "greater", {"greater": signs})
        kind_named(signed.kind).check(signed)
    except BookgenError as error:
        kind = kind_named(problem.kind)
        kind.check(problem)
        if not find_solutions(kind.board(problem.size, problem.rules), problem.givens, Signs(signs), 1):
            raise CheckError(say("exchange.fault.no_solution")) from error
        raise BookgenError(say("exchange.ipuz.other_signs")) from error
    return signed


def _signs(values: Sequence[object], data: Mapping[str, Any], size: int) -> Iterator[tuple[int, int]]:
    """Each as its larger cell and its smaller."""
    for cell, value in enumerate(values):
        style = _style(value, data, _SIGNS)
        for key in _SIGNS & style.keys():
            for side in str(style[key] or ""):
                down, across = SIDES.get(side, (size, size))
                row, column = cell // size + down, cell % size + across
                if not (0 <= row < size and 0 <= column < size):
                    raise BookgenError(say("exchange.ipuz.other_signs"))
                yield (cell, row * size + column) if key == "greaterthan" else (row * size + column, cell)


def _style(owner: object, data: Mapping[str, Any], known: set[str]) -> Mapping[str, Any]:
    """A cell's or a group's style, which may be given by name. A circle, a bar or a label may be a rule."""
    style = owner.get("style") or {} if isinstance(owner, Mapping) else {}
    if isinstance(style, str) and isinstance(data.get("styles"), Mapping):
        style = data["styles"].get(style, style)
    if not isinstance(style, Mapping):
        raise BookgenError(say("exchange.ipuz.other_rule", name=str(style)))
    for key in sorted(style.keys() - _LOOKS - known):
        raise BookgenError(say("exchange.ipuz.other_rule", name=key))
    return style


def _cell(value: object, charset: str, empty: object) -> str | Message:
    if isinstance(value, dict):
        for key in sorted(value.keys() - {"given", "cell", "value", "style"}):
            raise BookgenError(say("exchange.ipuz.other_rule", name=key))
        value = value.get("given", value.get("value", value.get("cell", empty)))
    if value is None or value == empty:
        return ""
    if isinstance(text := cell_of(value), Message):
        return text
    if len(text) == 1 and text in charset and not DIGITS.startswith("".join(sorted(charset))):
        return str(charset.index(text) + 1)
    return "" if text == str(empty) else text
