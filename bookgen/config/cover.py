"""The settings of a book's cover."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import model_validator

from bookgen.config.base import Settings
from bookgen.config.colours import parse_colour
from bookgen.config.values import FilePath, Prose, choice, parse_line, parse_path, parse_switch, parsed
from bookgen.host.files import Files
from bookgen.model import limits
from bookgen.model.covers import COVER_STYLES, CoverStyle
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError


def _words_or_switch(value: object) -> str | bool:
    text = parse_line(value)
    if len(text) > limits.COVER_PHRASE:
        raise ValueError(say("cover.long_phrase", count=len(text), most=limits.COVER_PHRASE))
    try:
        return text if text.isdecimal() else parse_switch(text)
    except ValueError:
        return text


def _path_or_off(value: object, folder: Path, files: Files) -> Path | None:
    try:
        is_on = parse_switch(value)
    except ValueError:
        return parse_path(value, folder, files)
    if is_on:
        raise ValueError(say("config.value.not_path"))
    return None


WordsOrSwitch = Annotated[str | bool, *parsed(_words_or_switch, "string", "number", "boolean")]


class Cover(Settings):
    style: Annotated[CoverStyle, *choice(say("cover.what_style"), COVER_STYLES)] | None = None
    """The front's design. Left out, it is the theme's."""
    colour: Annotated[tuple[int, int, int], *parsed(parse_colour, "string")] | None = None
    """The cover's colour, such as "#1f4e79" or navy."""
    headline: WordsOrSwitch = True
    """The largest words on the front. Left out, it is the number of puzzles; false leaves it off."""
    badge: WordsOrSwitch = True
    """A short promise on the front. Left out, it is taken from the book; false leaves it off."""
    logo: Annotated[Path | None, *parsed(_path_or_off, "string", "boolean", in_context=True)] = None
    """A picture of your logo, for the front and the back."""
    blurb: Prose | None = None
    """The text on the back."""
    image: FilePath | None = None
    """Your own picture for the front, with the title laid over it."""
    front: FilePath | None = None
    """A finished front, as a picture or a PDF. Nothing is laid over it."""
    wrap: FilePath | None = None
    """A finished back, spine and front in one, as a picture or a PDF. Nothing is laid over it."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        art = [key for key in ("image", "front", "wrap") if getattr(self, key)]
        if len(art) > 1:
            raise ValueError(SettingError(art[1], say("cover.two_arts", one=art[0], other=art[1])))
        return self
