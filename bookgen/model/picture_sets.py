"""The named sets of pictures, from their file."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path


@cache
def picture_sets() -> Mapping[str, tuple[str, ...]]:
    """Each set's nine emoji, by its name."""
    sets = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {name: tuple(members) for name, members in sets.items()}
