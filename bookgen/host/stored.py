"""JSON that was stored, as values of the types that it should have. Importing this loads pydantic."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    FiniteFloat,
    PlainValidator,
    Strict,
    StrictInt,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap

T = TypeVar("T")
_adapter: Any = cache(TypeAdapter)


def _frozen(value: object, info: ValidationInfo) -> FrozenMap:
    if not isinstance(value, Mapping):
        raise BookgenError(say("common.stored.wrong_type", key=info.field_name))
    try:
        return FrozenMap(value) if value else EMPTY
    except RecursionError:
        raise BookgenError(say("manifest.too_deep", key=info.field_name)) from None


Frozen = Annotated[FrozenMap, PlainValidator(_frozen)]
#: A whole number stays whole, so that it is written back as it was.
Number = StrictInt | Annotated[FiniteFloat, Strict()]


class StoredObject(BaseModel):
    """Null counts as absent. Keys that this version does not know are left to `other_keys`."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: object) -> dict[str, Any]:
        if not isinstance(data, Mapping):
            raise BookgenError(say("manifest.no_object", key=next(iter(cls.model_fields))))
        return {key: value for key, value in data.items() if value is not None}

    @classmethod
    def other_keys(cls, data: Mapping[str, Any]) -> FrozenMap:
        known = cls.model_fields
        return FrozenMap({key: value for key, value in data.items() if key not in known})


def stored_date(text: str) -> date:
    """One that a config could have led to: a contest may close in the year after the last."""
    day, least, most = date.fromisoformat(text), limits.YEARS[0], limits.YEARS[-1]
    if not least <= day.year <= most + 1:
        raise BookgenError(say("config.date.no_year", year=day.year, least=least, most=most))
    return day


def checked(wanted: type[T], data: object) -> T:
    """`wanted` is anything that pydantic can check. A BookgenError names the first key that is wrong."""
    try:
        value: T = _adapter(wanted).validate_python(data)
    except ValidationError as error:
        raise BookgenError(_fault(error.errors()[0], data)) from error
    return value


def _fault(error: Mapping[str, Any], data: Any) -> Message:
    """The error's path is followed only as far as the wrong value: past it, it names a union's branch."""
    key, in_list = "", False
    for step in error["loc"]:
        if error["type"] == "missing":
            key = step if isinstance(step, str) else key
        elif data is not error["input"] and isinstance(data, Mapping | list | tuple):
            in_list, data = isinstance(step, int), data[step]
            key = key if in_list else step
    if in_list:
        return say("manifest.no_name" if error["type"] == "string_type" else "manifest.no_number", key=key)
    is_missing = error["type"] == "missing" or error["input"] is None
    return say("common.stored.missing" if is_missing else "common.stored.wrong_type", key=key)
