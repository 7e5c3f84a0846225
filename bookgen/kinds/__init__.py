"""One module a kind: its board, its extra rule and its marks. Each defines `KIND` and has a row here."""

from importlib import import_module

from bookgen.errors import SettingError, unknown
from bookgen.kinds.base import Kind

NAMES = (
    "classic",
    "latin",
    "x",
    "windoku",
    "jigsaw",
    "star",
    "sums",
    "greater",
    "domino",
    "triple",
    "samurai",
    "killer",
    "magic",
)


def kind_named(name: str) -> Kind:
    if name not in NAMES:
        raise SettingError("kind", unknown("kind", name, NAMES))
    kind: Kind = import_module(f"bookgen.kinds.{name}").KIND
    return kind
