"""Puzzles in JSON: a manifest, its records, ipuz, or lists of cells; as one document, or one a line."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bookgen.exchange.cells import ExpectedBoards, cell_of
from bookgen.exchange.entry import PuzzleEntry, read_entry
from bookgen.exchange.ipuz_reader import problem_from_ipuz
from bookgen.exchange.lines import COMMENT
from bookgen.exchange.record import FORMAT, check_json_size
from bookgen.locales import fold
from bookgen.model.diagnostics import Place, say
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Problem

_OBJECT = re.compile(r"\s*+(ipuz\s*\(|\[)?\s*+\{")
_WRAPPED = re.compile(r"\s*+ipuz\s*\((.*)\)[\s;]*+", re.DOTALL)


def read_json(text: str, name: str, expected: ExpectedBoards) -> Iterator[PuzzleEntry] | None:
    """None unless the text is JSON. Lists that are not quite JSON may still be read as plain text."""
    text = "\n".join("" if COMMENT.match(line) else line for line in text.split("\n"))
    if not (_OBJECT.match(text) or text.lstrip().startswith("[")):
        return None
    check_json_size(text, name)
    wrapped = _WRAPPED.fullmatch(text)
    try:
        data = json.loads(wrapped[1] if wrapped else text)
    except (ValueError, RecursionError) as error:
        return _one_a_line(text, name, expected, error) if _OBJECT.match(text) else None
    return _entries(data, Place(name), expected)


def _one_a_line(text: str, name: str, expected: ExpectedBoards, error: Exception) -> Iterator[PuzzleEntry]:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    is_list = any(line.endswith("},") for _, line in lines[:-1])
    if is_list or 2 * sum(line[0] == "{" for _, line in lines) < len(lines):
        yield _damaged(Place(name, getattr(error, "lineno", 1)), error)
        return
    for number, line in lines:
        try:
            data = json.loads(line)
        except (ValueError, RecursionError) as fault:
            yield _damaged(Place(name, number), fault)
        else:
            yield from _entries(data, Place(name, number), expected)


def _damaged(place: Place, error: Exception) -> PuzzleEntry:
    cause = getattr(error, "msg", say("exchange.json.too_deep"))
    return PuzzleEntry(place, error=say("exchange.json.damaged", cause=cause))


def _entries(data: Any, place: Place, expected: ExpectedBoards) -> Iterator[PuzzleEntry]:
    if isinstance(data, dict) and isinstance(data.get("puzzles"), list):
        if isinstance(data.get("format"), int) and data["format"] > FORMAT:
            raise BookgenError(say("exchange.json.newer"), at=place)
        data = data["puzzles"]
    elif not (isinstance(data, list) and data and _is_whole(data[0], expected)):
        yield read_entry(place, problem_from_value, data, expected)
        return
    for number, item in enumerate(data, 1):
        yield read_entry(replace(place, puzzle=number), problem_from_value, item, expected)


def _is_whole(item: object, expected: ExpectedBoards) -> bool:
    """Whether a list's item is a puzzle, and not one of a puzzle's rows or cells."""
    if isinstance(item, list | str) and item:
        return isinstance(item[0], list) or len(item) > max(expected.sizes.values())
    return isinstance(item, dict)


def problem_from_value(value: object, expected: ExpectedBoards) -> Problem:
    """A manifest record, an ipuz puzzle, or a sequence of cells or of rows. `Kind.check` comes after."""
    if isinstance(value, Mapping):
        if isinstance(value.get("kind"), list) or ("puzzle" in value and "version" in value):
            return problem_from_ipuz(value)
        if "givens" not in value:
            raise BookgenError(say("exchange.json.no_record"))
        from bookgen.exchange.record_reader import problem_from_json

        problem = problem_from_json(value)
        return replace(problem, kind=fold(problem.kind))
    if not isinstance(value, Sequence) or isinstance(value, bytes):
        raise BookgenError(say("exchange.json.no_puzzle"))
    if not any(isinstance(row, list | tuple) or (isinstance(row, str) and len(row) > 2) for row in value):
        return expected.problem([cell_of(cell) for cell in value])
    if not all(isinstance(row, list | tuple | str) and len(row) == len(value) for row in value):
        raise BookgenError(say("exchange.json.no_square", rows=len(value)))
    return expected.problem([cell_of(cell) for row in value for cell in row])
