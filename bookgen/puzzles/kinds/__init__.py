"""The catalogue: a module or package for each kind, which defines `KIND` and has a row here."""

from importlib import import_module

from bookgen.model.diagnostics import say, unknown
from bookgen.model.errors import SettingError
from bookgen.puzzles.kind import Kind

NAMES = (
    "classic",
    "latin",
    "x",
    "windoku",
    "jigsaw",
    "star",
    "sums",
    "greater",
    "odd-even",
    "consecutive",
    "kropki",
    "thermo",
    "domino",
    "triple",
    "samurai",
    "killer",
    "futoshiki",
    "calcudoku",
    "kakuro",
    "magic",
)


def kind_named(name: str) -> Kind:
    if name not in NAMES:
        raise SettingError("kind", unknown(say("common.what.kind"), name, NAMES))
    kind: Kind = import_module(f"bookgen.puzzles.kinds.{name.replace('-', '_')}").KIND
    return kind
