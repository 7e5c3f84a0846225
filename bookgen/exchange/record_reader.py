"""One puzzle of the manifest, read from JSON. Types are checked here, and its rules by `Kind.check`."""

from typing import Any

from pydantic import StrictBool, StrictFloat, StrictInt

from bookgen.exchange.record import OPTIONAL_KEYS
from bookgen.host.stored import Frozen, Number, StoredObject, checked, stored_date
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.level import Level
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.model.record import Origin, Record, Spot
from bookgen.model.request import Request


class _StoredProblem(StoredObject):
    kind: str = Request().kind
    size: StrictInt = 9
    givens: tuple[StrictInt | None, ...]
    rules: Frozen = EMPTY


class _StoredOrigin(StoredObject):
    slot: StrictInt | str = 0
    request: Frozen = EMPTY
    attempt: StrictInt = 0
    version: str = ""
    source: str | None = None


class _StoredSpot(StoredObject):
    box: tuple[StrictInt | StrictFloat, ...]
    file: str
    page: StrictInt
    role: str


class _StoredRecord(_StoredProblem):
    date: str = ""
    solution: tuple[StrictInt, ...]
    tiling: Any = None
    level: str
    rating: Number | None = None
    effort: Number = 0.0
    techniques: Frozen = EMPTY
    section: StrictInt | None = None
    symbols: str | None = None
    set: str | None = None
    sheet: str | None = None
    pupil: str | None = None
    retired: str | None = None
    origin: dict[str, Any] | None = None
    number: StrictInt = 0
    placements: tuple[_StoredSpot, ...] = ()
    appendix: StrictBool = False
    id: str | None = None


def problem_from_json(data: object) -> Problem:
    return Problem(**vars(checked(_StoredProblem, data)))


def record_from_json(data: Any) -> Record:
    stored = checked(_StoredRecord, data)
    origin = checked(_StoredOrigin, stored.origin or {})
    if len(stored.solution) != len(stored.givens):
        raise BookgenError(say("manifest.bad_solution"))
    if any(len(spot.box) != 4 for spot in stored.placements):
        raise BookgenError(say("manifest.bad_box"))
    same = ("kind", "size", "givens", "rules", "solution", "rating", "effort", "techniques")
    try:
        extras = FrozenMap({"tiling": stored.tiling}) if "tiling" in data else EMPTY
        request, other = Request.from_json(origin.request), origin.other_keys(stored.origin or {})
        return Record(
            Puzzle(level=Level(stored.level), extras=extras, **{key: getattr(stored, key) for key in same}),
            Origin(request, origin.slot, origin.attempt, origin.version, origin.source, other),
            placements=tuple(Spot(spot.file, spot.page, spot.role, spot.box) for spot in stored.placements),
            date=stored_date(stored.date) if stored.date else None,
            stored_id=stored.id,
            other=stored.other_keys(data),
            **{key: getattr(stored, key) for key in ("number", "appendix", *OPTIONAL_KEYS)},
        )
    except (ValueError, RecursionError) as error:
        raise BookgenError(say("manifest.quoted", cause=str(error))) from error
