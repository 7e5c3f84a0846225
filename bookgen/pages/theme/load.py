"""The themes that come with bookgen: each is a file beside this one."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from bookgen.host.stored import checked
from bookgen.pages.theme.roles import Theme

_FOLDER = Path(__file__).parent


@cache
def theme_names() -> tuple[str, ...]:
    return ("plain", *sorted(path.stem for path in _FOLDER.glob("*.toml") if path.stem != "plain"))


def theme_text(name: str) -> str:
    return (_FOLDER / f"{name}.toml").read_text(encoding="utf-8")


def theme_values(name: str) -> dict[str, Any]:
    """All of them: the theme's own, over those of the theme that it extends."""
    values = tomllib.loads(theme_text(name))
    return values if name == "plain" else overlaid(theme_values(values.pop("extends", "plain")), values)


def overlaid(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables are changed key by key; any other value is replaced."""
    values = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        values[key] = overlaid(base[key], value) if both else value
    return values


@cache
def built_in_theme(name: str) -> Theme:
    return checked(Theme, theme_values(name))


def plain_theme() -> Theme:
    return built_in_theme("plain")
