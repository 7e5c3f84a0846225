"""The settings `editions` and `volumes`. Each entry is a few of a book's own settings, which differ."""

import re
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, GetPydanticSchema, PlainValidator, TypeAdapter, create_model
from pydantic.fields import FieldInfo

from bookgen.config.source import UnknownKeyError
from bookgen.config.values import parse_integer
from bookgen.host.files import is_plain_name
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError

#: What the whole config has only once. A volume may have any other setting of its own.
OF_THE_CONFIG = ("product", "output", "volumes")
#: What all editions of a book share. An edition may have any other setting of its own.
OF_THE_BOOK = (*OF_THE_CONFIG, "editions", "puzzles", "seed", "avoid")

#: With no dot, a name cannot be that of a file beside it.
_NAME = re.compile(r"(?!\d+$)\w([\w -]*\w)?")
#: The folders that a build has other uses for.
_TAKEN = re.compile(r"export|listing|volume-\d+")


def _parse_editions(value: object) -> tuple[str, ...]:
    if not isinstance(value, dict):
        raise ValueError(say("variants.not_named"))
    if len(value) > limits.EDITIONS:
        raise ValueError(say("variants.too_many", count=len(value), most=limits.EDITIONS))
    faults: list[SettingError] = []
    for name, changes in value.items():
        if not (_NAME.fullmatch(name) and is_plain_name(name) and len(name) <= limits.EDITION_NAME):
            faults.append(
                UnknownKeyError(name, say("variants.bad_name", name=name, most=limits.EDITION_NAME))
            )
        elif _TAKEN.fullmatch(name):
            faults.append(UnknownKeyError(name, say("variants.taken_name", name=name)))
        elif not isinstance(changes, dict):
            faults.append(SettingError(name, say("variants.not_changes")))
    if faults:
        raise ValueError(*faults)
    return tuple(value)


def _parse_volumes(value: object) -> int:
    if isinstance(value, dict):
        raise ValueError(say("variants.not_volumes"))
    if not isinstance(value, list):
        return parse_integer(value, 1, limits.VOLUMES)
    if not 1 <= len(value) <= limits.VOLUMES:
        raise ValueError(say("variants.volume_count", count=len(value), most=limits.VOLUMES))
    if wrong := [index for index, changes in enumerate(value) if not isinstance(changes, dict | None)]:
        raise ValueError(*(SettingError(str(index), say("variants.not_changes")) for index in wrong))
    return len(value)


@cache
def _changes(name: str, without: tuple[str, ...]) -> type[BaseModel]:
    """For the schema alone: a book's settings, of which none is required."""
    from bookgen.config.book import BookConfig

    fields: dict[str, Any] = {
        key: (field.rebuild_annotation(), FieldInfo(default=None, description=field.description))
        for key, field in BookConfig.model_fields.items()
        if key not in without
    }
    return create_model(name, __config__=ConfigDict(extra="forbid", defer_build=True), **fields)


def _editions_schema(_: object, handler: Any) -> Any:
    edition = handler(TypeAdapter(_changes("BookEdition", OF_THE_BOOK)).core_schema)
    return {"type": "object", "additionalProperties": edition}


def _volumes_schema(_: object, handler: Any) -> Any:
    volume = handler(TypeAdapter(_changes("BookVolume", OF_THE_CONFIG)).core_schema)
    count = {"type": "integer", "minimum": 1, "maximum": limits.VOLUMES}
    return {"anyOf": [count, {"type": "array", "items": volume}]}


#: Their names. `variants.py` reads what differs in each.
EditionNames = Annotated[
    tuple[str, ...], PlainValidator(_parse_editions), GetPydanticSchema(None, _editions_schema)
]
VolumeCount = Annotated[int, PlainValidator(_parse_volumes), GetPydanticSchema(None, _volumes_schema)]
