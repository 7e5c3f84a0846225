"""The base of every group of settings."""

import re
from typing import Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from bookgen.config.values import parse_switch


def key_of(written: str) -> str:
    """`large print`, `large-print` and `large_print` are one key, as are `color` and `colour`."""
    return re.sub(r"[ -]+", "_", written).replace("color", "colour")


class Settings(BaseModel):
    """Validators raise ValueError with a whole message, or SettingError to point at one key inside."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        respelt: dict[str, Any] = {}
        for written, value in data.items():
            if key_of(written) in respelt:
                raise ValueError(f'"{key_of(written)}" is set twice, in two spellings. Keep one of the two.')
            respelt[key_of(written)] = value
        return respelt


def switchable(settings: type[Settings]) -> BeforeValidator:
    """Lets `true` stand for a group's defaults, and `false` for None."""

    def expand(value: object) -> object:
        return value if isinstance(value, dict) else {} if parse_switch(value) else None

    return BeforeValidator(expand, json_schema_input_type=settings | bool)
