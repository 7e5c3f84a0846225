"""The setting `theme`."""

from typing import Annotated, Any

from pydantic import GetPydanticSchema

from bookgen.config.values import parse_choice, parsed
from bookgen.model.diagnostics import say
from bookgen.pages.theme.load import built_in_theme, theme_names
from bookgen.pages.theme.roles import Theme


def _read_theme(value: object) -> Theme:
    return built_in_theme(parse_choice(value, say("theme.what.theme"), theme_names()))


_THEME = Annotated[Any, *parsed(_read_theme, "string", examples=list(theme_names()))]
ThemeSetting = Annotated[Theme, GetPydanticSchema(lambda _, handler: handler.generate_schema(_THEME))]
