"""JSON that was stored, as values of the types that it should have."""

from functools import cache
from typing import Any, TypeVar

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

T = TypeVar("T")


def checked(wanted: type[T], data: object) -> T:
    """`wanted` is anything that pydantic can check. A BookgenError names the first key that is wrong."""
    from pydantic import ValidationError

    try:
        value: T = _adapter(wanted).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        key = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "")
        if first["type"] == "missing" or first["input"] is None:
            raise BookgenError(say("common.stored.missing", key=key)) from error
        raise BookgenError(say("common.stored.wrong_type", key=key)) from error
    return value


@cache
def _adapter(wanted: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(wanted)
