"""The settings that every product has."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, GetPydanticSchema, model_validator

from bookgen.config.base import Settings
from bookgen.config.theme import ThemeSetting
from bookgen.config.values import (
    LISTED_TEXT,
    FilePath,
    Prose,
    Switch,
    integer,
    parse_choice,
    parse_path,
    parsed,
)
from bookgen.host.files import Files
from bookgen.locales import Words, languages, phrases
from bookgen.model import limits
from bookgen.model.diagnostics import say, unknown
from bookgen.model.errors import SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.pages.theme.families import FAMILIES, OwnFamily
from bookgen.pages.theme.font_file import FontFile, read_font
from bookgen.pages.theme.load import plain_theme
from bookgen.pages.theme.typeface import Typeface

_PRINTED = (
    "title",
    "subtitle",
    "author",
    "publisher",
    "text",
    "contest_text",
    "blurb",
    "credit",
    "symbols",
    "headline",
    "badge",
)
_PLACEHOLDER = re.compile(r"\{\w+\}")


def parse_language(value: object) -> str:
    """Its code, or its name in itself or in English."""
    if isinstance(value, str) and value in languages():
        return value
    from babel import Locale

    names = {Words(code)("language"): code for code in languages()}
    names |= {str(Locale(code).english_name): code for code in languages()}
    return parse_choice(value, say("common.what.language"), languages(), names)


def _read_font(value: object, folder: Path, files: Files) -> FontFile:
    return read_font(files, parse_path(value, folder, files))


# Told of FontFile, pydantic would publish its fields in the schema.
_FONT_PATH = Annotated[Any, *parsed(_read_font, "string", in_context=True)]
FontSetting = Annotated[FontFile, GetPydanticSchema(lambda _, handler: handler.generate_schema(_FONT_PATH))]


class Font(Settings):
    regular: FontSetting
    """A .ttf or .otf file for text."""
    bold: FontSetting | None = None
    """A file for headings and givens. A variable font needs none."""


def _font(value: object) -> object:
    if value in FAMILIES:
        raise ValueError(say("theme.font.built_in", name=value))
    return {"regular": value} if isinstance(value, str) else value


def flat_labels(value: Any, prefix: str = "") -> Any:
    """`{level: {easy: Gentle}}` is `{level.easy: Gentle}`."""
    if not isinstance(value, dict):
        return value
    flat: dict[str, Any] = {}
    for key, item in value.items():
        flat |= flat_labels(item, f"{prefix}{key}.") if isinstance(item, dict) else {prefix + key: item}
    return flat


def _label_key(written: str) -> str:
    """The labels that are changed most can go without their prefix: `easy`, `answers`."""
    known = phrases("en")
    for key in (written, f"level.{written}", f"book.{written}"):
        if key in known:
            return key
    named = [key for key, text in known.items() if text.lower() == written or key.endswith(f".{written}")]
    message = unknown(say("config.what.label"), written, named or known)
    short = len(str(message)) < 300
    raise ValueError(SettingError(written, message if short else say("config.label.unknown", key=written)))


def _check_labels(labels: dict[str, str]) -> dict[str, str]:
    checked = {}
    for written, text in labels.items():
        key = _label_key(written)
        allowed = _PLACEHOLDER.findall(phrases("en")[key])
        if wrong := [name for name in _PLACEHOLDER.findall(text) if name not in allowed]:
            has = say("config.label.placeholders", names=allowed) if allowed else say("config.label.nothing")
            raise ValueError(SettingError(written, say("config.label.wrong", name=wrong[0], has=has)))
        checked[key] = text
    return checked


def _printed_texts(value: object, key: str) -> Iterator[tuple[str, str]]:
    """The user's own words, wherever they stand in the settings, each with its dotted key."""
    if isinstance(value, str) and (key.rpartition(".")[2] in _PRINTED or "labels" in key.split(".")):
        yield key, value
    inside = value
    if isinstance(value, Settings):  # its fields, and not what it has worked out from them
        inside = {name: getattr(value, name) for name in type(value).model_fields}
    if isinstance(inside, dict | tuple):
        for name, item in inside.items() if isinstance(inside, dict) else enumerate(inside):
            yield from _printed_texts(item, f"{key}.{name}".lstrip("."))


class Common(Settings):
    language: Annotated[str, *parsed(parse_language, "string", enum=languages())] = "en"
    """The language of everything printed."""
    seed: Annotated[int, *integer(0, limits.SEED)] | None = None
    """Best left out: it is then drawn at random, and kept in puzzles.json."""
    output: FilePath | None = None
    """The output folder. Left out, it is output/<this file's name>/ beside this file."""
    avoid: Annotated[tuple[FilePath, ...], LISTED_TEXT] = ()
    """Earlier puzzles.json or puzzle files, or patterns with *, whose puzzles must not come again."""
    theme: ThemeSetting = Field(default_factory=plain_theme)
    """The look: a theme's name, a theme file of your own, or a theme with changes."""
    font: Annotated[Font | None, BeforeValidator(_font, json_schema_input_type=Font | str)] = None
    """Your own typeface."""
    labels: Annotated[
        dict[str, Prose],
        BeforeValidator(lambda value: flat_labels(value), json_schema_input_type=dict[str, Any]),
        AfterValidator(_check_labels),
    ] = Field(default_factory=dict)
    """Printed words to replace, by the names that `bookgen labels` lists."""
    pencil_marks: Switch = False
    """Print each empty cell's candidates."""
    preview: Switch = False
    """Write preview.png, a contact sheet of the pages."""

    @property
    def words(self) -> Words:
        return Words(self.language, FrozenMap(self.labels), self.theme.readers)

    @cached_property
    def typeface(self) -> Typeface:
        text = OwnFamily(self.font.regular, self.font.bold) if self.font else self.theme.font
        return Typeface(text, self.theme.heading_font, self.theme.digit_font)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if faults := [*self.faults(), *self._missing_letters()]:
            raise ValueError(*faults)
        return self

    def printed_texts(self) -> Iterator[tuple[str, str]]:
        return _printed_texts(self, "")

    def _missing_letters(self) -> Iterator[SettingError]:
        typeface = self.typeface
        for key, text in self.printed_texts():
            try:
                for face in ("regular", "heading bold"):
                    typeface.width(text.replace("\n", " "), face, 1)
            except SettingError as error:
                yield SettingError(key, error.message)

    def faults(self) -> Iterable[SettingError]:
        """What is wrong between settings that are each right by themselves."""
        return []
