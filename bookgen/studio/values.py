"""Between a config as it is written and as the form shows it.

A config has short ways to say things: `cover: true`, `{easy: 20}`, `mon-fri: easy`. The form sees each
spelt out. A change goes back in the short way, for as long as that can say it.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bookgen.config.common import parse_language
from bookgen.config.daily_days import spelt_day
from bookgen.config.dates import parse_period, parse_weekdays
from bookgen.config.source import key_of
from bookgen.config.values import parse_integer, parse_switch
from bookgen.locales import fold
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.level import level_named
from bookgen.model.patterns import WEEKDAYS
from bookgen.studio.words import Json

_ANY: Json = {"control": "text", "name": "", "key": ""}
_COUNTED = ("puzzles", "groups.puzzles")
_WEEKS, _DAYS_PUZZLES = ("week", "editions.week"), ("week.puzzles", "dates.puzzles")
_NO_ISSUE = ("none", "no", "off", "false", "ninguno")


@dataclass(frozen=True)
class Reordering:
    """In place of a value: the list that is there, with its items as written, in this order."""

    order: Any

    def fits(self, count: int) -> bool:
        is_numbers = isinstance(self.order, list) and all(type(index) is int for index in self.order)
        return is_numbers and sorted(self.order) == list(range(count))


@dataclass(frozen=True)
class Renaming:
    """In place of a value: the mapping that is there, with one key changed."""

    old: str
    new: str


def spelt_out(written: Any, field: Json, own: Sequence[str] = ()) -> Any:
    """`own` are the languages of the settings around it."""
    if written is None:
        return None
    if field["control"] not in ("group", "list", "map"):
        with suppress(ValueError, BookgenError):
            return _single(written, field)
        return written
    if field.get("switchable") and isinstance(written, str):
        with suppress(ValueError):
            return {} if parse_switch(written) else False
    opened, own = _opened(written, field, own), _languages(written, field, own)
    if isinstance(opened, list):
        return [spelt_out(item, field["item"], own) for item in opened]
    return {key: spelt_out(item, _inner(field, key), own) for key, item in opened.items()}


def changed(written: Any, field: Json, path: Sequence[str | int], value: Any, own: Sequence[str] = ()) -> Any:
    """What is written once `value` is at `path`. None removes it; one past a list's end adds to the list."""
    if not path and isinstance(value, Reordering):
        items = _opened(written, field, own)
        _require(isinstance(items, list) and value.fits(len(items)))
        return _closed([items[index] for index in value.order], written, field, own)
    if not path and isinstance(value, Renaming):
        return {value.new if key == value.old else key: item for key, item in written.items()}
    if not path:
        return None if value is None else _as_written(value, field)
    opened, key, own = _opened(written, field, own), path[0], _languages(written, field, own)
    _require(type(key) is int and key >= 0 if isinstance(opened, list) else isinstance(key, str))
    if isinstance(opened, list):
        index = int(key)
        new = changed(opened[index] if index < len(opened) else None, field["item"], path[1:], value, own)
        opened[index : index + 1] = [] if new is None else [new]
    elif (new := changed(opened.get(key), _inner(field, str(key)), path[1:], value, own)) is None:
        opened.pop(key, None)
    else:
        opened[key] = new
    return _closed(opened, written, field, own)


def _require(fits: bool) -> None:
    if not fits:
        raise BookgenError(say("studio.cannot_rewrite"))


def _languages(written: Any, field: Json, own: Sequence[str]) -> Sequence[str]:
    if field["control"] == "group" and isinstance(written, dict):
        with suppress(ValueError):
            return *own, parse_language(written.get("language", own[-1] if own else "en"))
    return own


def _inner(field: Json, key: str) -> Json:
    inner: Json = field.get("item") or next((f for f in field.get("fields", ()) if f["key"] == key), _ANY)
    return inner


def _single(written: Any, field: Json) -> Any:
    match field["control"]:
        case "switch":
            return parse_switch(written)
        case "several":
            return [fold(str(name)) for name in _split(written)]
        case "date":
            period = parse_period(written)
            return str(period.first if field["key"] == "start" else period.last)
        case "choice" if field["key"] == "level":
            return level_named(str(written)).value
        case "choice":
            return next((c["value"] for c in field["choices"] if c["value"] == fold(str(written))), written)
    return written


def _split(written: Any) -> list[Any]:
    return written if isinstance(written, list) else re.split("[, ]+", str(written).strip(", "))


def _opened(written: Any, field: Json, own: Sequence[str]) -> Any:
    """A new list or mapping, with what is inside it still as written."""
    if field["control"] == "list":
        return _opened_list(written, field)
    if _is_day(field) and written is not None:
        return {key_of(key): item for key, item in spelt_day(written).items()}
    if field["name"] in _WEEKS and field["control"] == "map" and written is not None:
        week = written if isinstance(written, dict) else {"mon-sun": written}
        return {day: item for key, item in week.items() for day in _weekdays(key, own)}
    if not isinstance(written, dict):
        return {field["shorthand"]: written} if field.get("shorthand") and written else {}
    if field["key"] == "labels" and field["control"] == "map":
        return _flat(written)
    if field["control"] == "map":
        return dict(written)
    if field["name"] in _COUNTED and len(written) == 1 and _is_counts(written, field):
        [(level, count)] = written.items()
        return {"level": level, "count": count}
    return {key_of(key): item for key, item in written.items()}


def _is_day(field: Json) -> bool:
    return field["name"] in ("week", "dates") and field["control"] == "group"


def _opened_list(written: Any, field: Json) -> list[Any]:
    if written is None or (field["name"] in _DAYS_PUZZLES and fold(str(written)) in _NO_ISSUE):
        return []
    if field["name"] == "volumes" and isinstance(written, str):
        with suppress(ValueError):
            return [{} for _ in range(parse_integer(written, 1, limits.VOLUMES))]
    if field["name"] in _COUNTED and _is_counts(written, field["item"]):
        return [{"level": level, "count": count} for level, count in written.items()]
    if isinstance(written, list) or field["item"]["control"] == "number":
        return list(_split(written))
    return [written]


def _is_counts(written: Any, section: Json) -> bool:
    return isinstance(written, dict) and not {each["key"] for each in section["fields"]} & written.keys()


def _flat(labels: Json, prefix: str = "") -> Json:
    flat: Json = {}
    for key, item in labels.items():
        flat |= _flat(item, f"{prefix}{key}.") if isinstance(item, dict) else {prefix + key: item}
    return flat


def _weekdays(key: str, own: Sequence[str]) -> list[str]:
    try:
        return [WEEKDAYS[day] for day in parse_weekdays(key, *own)]
    except ValueError:
        return [key]


def _closed(opened: Any, written: Any, field: Json, own: Sequence[str]) -> Any:
    """In the short way again, unless it was written at length."""
    if isinstance(opened, list):
        return _closed_list(opened, written, field)
    if (
        _is_day(field)
        and list(opened) == ["puzzles"]
        and not (isinstance(written, dict) and "puzzles" in written)
    ):
        return opened["puzzles"]
    if field["name"] in _WEEKS and field["control"] == "map" and isinstance(written, dict):
        for key, item in written.items():
            if all(opened.get(day) == item for day in _weekdays(key, own)):
                opened = {day: each for day, each in opened.items() if day not in _weekdays(key, own)} | {
                    key: item
                }
    if not opened and field["name"]:
        return "true" if field.get("switchable") else None
    if list(opened) == [field.get("shorthand")] and not isinstance(written, dict):
        return opened[field["shorthand"]]
    return opened


def _closed_list(items: list[Any], written: Any, field: Json) -> Any:
    if field["name"] in _COUNTED and _is_counts(written, field["item"]):
        counts = {item["level"]: item["count"] for item in items if item.keys() == {"level", "count"}}
        # A mapping is rewritten key by key, so it can only keep the order that it has.
        if len(counts) == len(items) and list(counts) == [key for key in written | counts if key in counts]:
            return counts
    if field["name"] in _DAYS_PUZZLES and len(items) == 1 and not isinstance(written, list):
        return items[0]
    if field["name"] == "volumes" and items and not any(items) and not isinstance(written, list):
        return str(len(items))
    return items or None


def _as_written(value: Any, field: Json) -> Any:
    """The config's reader takes every single value as text."""
    if isinstance(value, list):
        items = [_as_written(item, field.get("item", _ANY)) for item in value]
        return _closed_list(items, None, field) or [] if field["control"] == "list" else items
    if isinstance(value, dict):
        inside = {key: _as_written(v, _inner(field, key)) for key, v in value.items() if v is not None}
        return inside and _closed(inside, None, field, ())
    return str(value).lower() if isinstance(value, bool) else str(value)
