"""Themes, from their files."""

import tomllib
from functools import cache
from pathlib import Path

from bookgen.host.stored import checked
from bookgen.pages.theme.roles import Theme


@cache
def plain_theme() -> Theme:
    return checked(Theme, tomllib.loads(Path(__file__).with_name("plain.toml").read_text(encoding="utf-8")))
