"""One puzzle of the manifest, written as JSON. Reading it takes pydantic, and so has a module of its own."""

from typing import Any

from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import thaw
from bookgen.model.record import Record

#: The manifest's `format`.
FORMAT = 1
#: Keys that are written only where they apply, and that a Record holds as they are.
OPTIONAL_KEYS = ("section", "symbols", "set", "sheet", "pupil", "retired")


def record_to_json(record: Record) -> dict[str, Any]:
    puzzle, origin = record.puzzle, record.origin
    optional = {
        "appendix": record.appendix or None,
        "date": record.date and record.date.isoformat(),
        **{key: getattr(record, key) for key in OPTIONAL_KEYS},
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


def check_json_size(text: str, name: str) -> None:
    if text.count("[") + text.count("{") > limits.JSON_CONTAINERS:
        raise BookgenError(say("exchange.json.too_large", most=limits.JSON_CONTAINERS), at=name)
