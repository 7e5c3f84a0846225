"""The setting `theme`: a built-in theme, a file of the user's, or either with changes."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import GetPydanticSchema, PlainValidator, ValidationInfo, WithJsonSchema

from bookgen.config.source import UnknownKeyError
from bookgen.config.theme_values import ThemeChecker, ThemeFault, is_path
from bookgen.config.toml_spans import source_of
from bookgen.config.type_order import order_faults
from bookgen.config.values import parse_choice, parse_path
from bookgen.host.files import Files
from bookgen.host.stored import checked
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Message, Place, say
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.picture_sets import picture_sets
from bookgen.pages.theme.families import FAMILIES
from bookgen.pages.theme.load import overlaid, theme_names, theme_values
from bookgen.pages.theme.roles import Theme

#: A fault in a theme file has its place already.
_Fault = ThemeFault | Diagnostic
#: On one line. tomllib's memory grows as the square of a dotted key's length.
_MOST_DOTS = 1000


def _named(value: object, folder: Path, files: Files, chain: tuple[Path, ...]) -> dict[str, Any]:
    """The values of a built-in theme or of a file. `chain` has the files that extend it. A ValueError holds
    a message about the name, or diagnostics from inside the file."""
    if not is_path(value):
        return theme_values(parse_choice(value, say("theme.what.theme"), theme_names()))
    path = parse_path(value, folder, files)
    if files.resolve(path) in map(files.resolve, chain):
        raise ValueError(say("theme.circle", names=" > ".join(each.name for each in (*chain, path))))
    if len(chain) == limits.THEME_FILES:
        raise ValueError(say("theme.long_chain", most=limits.THEME_FILES))
    try:
        text = read_text(files, path, limits.THEME_BYTES, say("theme.what.file"))
    except BookgenError as error:
        raise ValueError(error.message) from None
    values, faults = _changed(_parsed(text, path), path.parent, files, (*chain, path))
    if faults:
        source = source_of(text, str(path))
        raise ValueError(
            *(
                Diagnostic(
                    "error",
                    f.message,
                    "theme",
                    (f.is_of_key and source.keys.get(f.address)) or source.place(f.address),
                )
                if isinstance(f, ThemeFault)
                else f
                for f in faults
            )
        )
    return values


def _parsed(text: str, path: Path) -> Any:
    """With every value as text, as a config's are."""

    def as_text(value: object, depth: int) -> object:
        if depth > limits.THEME_DEPTH:
            raise RecursionError
        if isinstance(value, dict):
            return {key: as_text(item, depth + 1) for key, item in value.items()}
        return [as_text(item, depth + 1) for item in value] if isinstance(value, list) else str(value)

    try:
        if any(line.count(".") > _MOST_DOTS for line in text.split("\n")):
            raise RecursionError
        return as_text(tomllib.loads(text), 0)
    except RecursionError:
        message, place = say("theme.too_deep"), Place(str(path), 1, 1)
    except ValueError as error:
        cause, _, where = str(error).partition(" (at ")
        line, column = map(int, re.findall(r"\d+", where) or (text.count("\n") + 1, 1))
        message, place = say("theme.not_toml", cause=cause), Place(str(path), line, column)
    raise ValueError(Diagnostic("error", message, "theme", place))


def _changed(
    changes: dict[str, Any], folder: Path, files: Files, chain: tuple[Path, ...]
) -> tuple[dict[str, Any], list[_Fault]]:
    """The values of the theme that the changes extend, with the changes made."""
    base: dict[str, Any] = {}
    faults: list[_Fault] = []
    try:
        base = _named(changes.get("extends", "plain"), folder, files, chain)
    except ValueError as error:
        faults += (ThemeFault(("extends",), c) if isinstance(c, Message) else c for c in error.args)
    checker = ThemeChecker(folder, files)
    own = checker.read(_Extending, changes, theme_values("plain"))
    own.pop("extends", None)
    values, faults = overlaid(base, own), [*faults, *checker.faults]
    return values, faults or list(order_faults(values["type"], own.get("type", {})))


@dataclass(frozen=True, kw_only=True)
class _Extending(Theme):
    extends: str


def _read_theme(value: object, info: ValidationInfo) -> Theme:
    changes = value if isinstance(value, dict) else {"extends": value}
    context = info.context or {}
    values, faults = _changed(changes, context["folder"], context["files"], ())
    if faults:
        raise ValueError(*dict.fromkeys(map(_for_config, faults)))
    return checked(Theme, values)


def _for_config(fault: _Fault) -> SettingError | Diagnostic:
    if isinstance(fault, Diagnostic):
        return fault
    return (UnknownKeyError if fault.is_of_key else SettingError)(
        ".".join(map(str, fault.address)), fault.message
    )


def _schema() -> dict[str, Any]:
    """The keys that are changed most. A theme's others are allowed too."""
    name = {"type": "string", "examples": list(theme_names())}
    font = {"type": ["string", "object"], "examples": list(FAMILIES)}
    keys: dict[str, tuple[Any, str]] = {
        "extends": (name, "The theme to start from: a name, or a theme file."),
        "font": (font, "The font of the text: a built-in one, or a .ttf or .otf file."),
        "heading_font": (font, "The font of titles and headings."),
        "digit_font": (font, "The font of the digits in grids."),
        "pictures": (
            {"type": "string", "enum": list(picture_sets())},
            "The set of pictures that decorates the pages and the cover.",
        ),
        "box_line": (
            {"type": ["string", "number"], "examples": ["2.5pt"]},
            "The lines round a grid's boxes: a width, or how many times as heavy as a cell's line.",
        ),
    }
    properties = {key: {**kind, "description": text} for key, (kind, text) in keys.items()}
    return {"anyOf": [name, {"type": "object", "properties": properties}]}


# Told of Theme, pydantic would publish its every field in the schema.
_THEME = Annotated[Any, PlainValidator(_read_theme), WithJsonSchema(_schema())]
ThemeSetting = Annotated[Theme, GetPydanticSchema(lambda _, handler: handler.generate_schema(_THEME))]
