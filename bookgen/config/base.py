"""The base of every group of settings."""

from typing import Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from bookgen.config.source import key_of
from bookgen.config.values import parse_switch
from bookgen.model.diagnostics import say


class Settings(BaseModel):
    """Validators raise ValueError with a Message, or SettingError to point at one key inside."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True)

    @classmethod
    def key_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        respelt: dict[str, Any] = {}
        for written, value in data.items():
            if key_of(written) in respelt:
                raise ValueError(say("config.two_spellings", key=key_of(written)))
            respelt[key_of(written)] = value
        return respelt


def switchable(settings: type[Settings]) -> BeforeValidator:
    """Lets `true` stand for a group's defaults, and `false` for None."""

    def expand(value: object) -> object:
        return value if isinstance(value, dict) else {} if parse_switch(value) else None

    return BeforeValidator(expand, json_schema_input_type=settings | bool)
