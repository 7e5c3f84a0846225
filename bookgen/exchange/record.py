"""One puzzle of the manifest, and its JSON form."""

import datetime
import math
from collections.abc import Mapping
from typing import Any, TypeVar

from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap, thaw
from bookgen.model.level import Level
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.model.record import Origin, Record, Spot
from bookgen.model.request import Request

T = TypeVar("T")

#: Keys beside `solution` that belong to the answer.
_EXTRAS = ("tiling",)
#: Keys that are written only where they apply, with their types.
_OPTIONAL = {"section": int, "symbols": str, "set": str, "sheet": str, "pupil": str, "retired": str}
_KNOWN = {
    *("id", "number", "kind", "size", "level", "rating", "effort", "techniques", "givens", "solution"),
    *("rules", "origin", "placements", "appendix", "date", *_OPTIONAL, *_EXTRAS),
}


def record_to_json(record: Record) -> dict[str, Any]:
    puzzle, origin = record.puzzle, record.origin
    optional = {
        "appendix": record.appendix or None,
        "date": record.date and record.date.isoformat(),
        **{key: getattr(record, key) for key in _OPTIONAL},
    }
    return {
        "id": puzzle.id,
        "number": record.number,
        **{key: value for key, value in optional.items() if value is not None},
        "kind": puzzle.kind,
        "size": puzzle.size,
        "level": puzzle.level.value,
        "rating": puzzle.rating,
        "effort": puzzle.effort,
        "techniques": thaw(puzzle.techniques),
        "givens": list(puzzle.givens),
        "solution": list(puzzle.solution),
        "rules": thaw(puzzle.rules),
        **thaw(puzzle.extras),
        "origin": {
            "request": origin.request.to_json(),
            "slot": origin.slot,
            "attempt": origin.attempt,
            "version": origin.version,
            **({} if origin.source is None else {"source": origin.source}),
            **thaw(origin.other),
        },
        "placements": [{**vars(spot), "box": list(spot.box)} for spot in record.placements],
        **thaw(record.other),
    }


def field(data: object, key: str, types: type[T] | tuple[type[T], ...], default: Any = ...) -> T:
    """A value of a JSON object, or a BookgenError that says what is wrong with it."""
    if not isinstance(data, (dict, Mapping)):  # asking about dict first is much quicker
        raise BookgenError(f'expected an object with "{key}"')
    value = data.get(key)
    if value is None and default is ...:
        raise BookgenError(f'"{key}" is missing')
    if value is None:
        return default  # type: ignore[no-any-return]
    if not isinstance(value, types) or (isinstance(value, float) and not math.isfinite(value)):
        raise BookgenError(f'"{key}" has a value of the wrong type')
    return value


def _values(data: object, key: str, allowed: set[type]) -> tuple[Any, ...]:
    values: tuple[Any, ...] = tuple(field(data, key, (list, tuple)))
    if not set(map(type, values)) <= allowed:
        raise BookgenError(f'"{key}" holds something that is not a number')
    return values


def _frozen(data: object, key: str) -> FrozenMap:
    items: Mapping[str, Any] = field(data, key, (dict, FrozenMap), EMPTY)
    try:
        return FrozenMap(items) if items else EMPTY
    except RecursionError:
        raise BookgenError(f'"{key}" is nested too deeply') from None


def problem_from_json(data: object) -> Problem:
    """Checks types only: `Kind.check` says whether the problem is well formed."""
    return Problem(
        kind=field(data, "kind", str, Request().kind),
        size=field(data, "size", int, 9),
        givens=_values(data, "givens", {int, type(None)}),
        rules=_frozen(data, "rules"),
    )


def record_from_json(data: Any) -> Record:
    problem = problem_from_json(data)
    day = field(data, "date", str, None)
    try:
        puzzle = Puzzle(
            **vars(problem),
            solution=_values(data, "solution", {int}),
            extras=FrozenMap({key: data[key] for key in _EXTRAS if key in data}),
            level=Level(field(data, "level", str)),
            rating=field(data, "rating", (float, int), None),
            effort=field(data, "effort", (float, int), 0.0),
            techniques=_frozen(data, "techniques"),
        )
        if len(puzzle.solution) != len(puzzle.givens):
            raise BookgenError('"solution" and "givens" differ in length')
        optional: dict[str, Any] = {key: field(data, key, kind, None) for key, kind in _OPTIONAL.items()}
        return Record(
            puzzle,
            _origin(field(data, "origin", dict, {})),
            number=field(data, "number", int, 0),
            placements=tuple(map(_spot, field(data, "placements", list, []))),
            appendix=field(data, "appendix", bool, False),
            date=datetime.date.fromisoformat(day) if day else None,
            stored_id=field(data, "id", str, None),
            other=FrozenMap({key: value for key, value in data.items() if key not in _KNOWN}),
            **optional,
        )
    except (ValueError, RecursionError) as error:
        raise BookgenError(str(error)) from error


def _origin(data: dict[str, Any]) -> Origin:
    known = ("request", "slot", "attempt", "version", "source")
    slot: Any = field(data, "slot", (int, str), 0)
    return Origin(
        Request.from_json(field(data, "request", dict, {})),
        slot,
        field(data, "attempt", int, 0),
        field(data, "version", str, ""),
        field(data, "source", str, None),
        FrozenMap({key: value for key, value in data.items() if key not in known}),
    )


def _spot(data: object) -> Spot:
    box = _values(data, "box", {int, float})
    if len(box) != 4:
        raise BookgenError('"box" is not four numbers')
    return Spot(field(data, "file", str), field(data, "page", int), field(data, "role", str), box)
