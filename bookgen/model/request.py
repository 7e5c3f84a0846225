"""What a section, a weekday or a sheet asks for. Count, position and presentation are no part of it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from bookgen.model.frozen import FrozenMap, thaw
from bookgen.model.level import Level


@dataclass(frozen=True, kw_only=True)
class Request:
    """All conditions apply together. Ranges include both ends. `Kind.normalise` fills in the defaults."""

    kind: str = "classic"
    size: int | None = None
    level: Level | None = None
    rating: tuple[float, float] | None = None
    givens: tuple[int, int] | None = None
    #: The effort.
    minutes: tuple[float, float] | None = None
    #: A technique without which the ladder, capped at that technique's rating, gets stuck.
    needs: str | None = None
    symmetry: str | None = None
    #: The range that a magic square draws its numbers from.
    numbers: tuple[int, int] | None = None
    #: What they go up by, from the first, and what they are all divided by; None for 1.
    step: int | None = None
    denominator: int | None = None

    def to_json(self) -> dict[str, Any]:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return {name: thaw(value) for name, value in values if value is not None}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Request":
        names = {field.name for field in fields(cls)}
        values = {name: value for name, value in FrozenMap(data).items() if name in names}
        if values.get("level") is not None:
            values["level"] = Level(values["level"])
        return cls(**values)
