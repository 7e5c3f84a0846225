"""The pictures that stand for a puzzle's digits, and the one text that holds them.

That text takes the place of a `symbols:` value, so that pictures are kept and compared as symbols are. It
holds a user's picture whole: what is in print can be drawn again when the file has changed or gone.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from bookgen.locales import Words
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.picture_sets import picture_sets

#: No word to hide has a colon.
_START = "pictures: "


class CellPicture(NamedTuple):
    #: An emoji, or the name of the user's picture.
    label: str
    #: The user's picture as square JPEGs: in grey, small for a screen and, if it has colour, in CMYK.
    grey: bytes = b""
    screen: bytes = b""
    colour: bytes = b""


def pictures_text(pictures: Iterable[CellPicture]) -> str:
    """Such as "pictures: 🐱 🐘 my%20dog:<base64>"."""

    def item(picture: CellPicture) -> str:
        jpegs = [b64encode(jpeg).decode() for jpeg in picture[1:] if jpeg]
        return ":".join([quote(picture.label), *jpegs]) if jpegs else picture.label

    return _START + " ".join(map(item, pictures))


def is_pictures(choice: str | None) -> bool:
    return choice is not None and choice.startswith(_START)


@lru_cache(maxsize=64)
def pictures_in(choice: str | None) -> tuple[CellPicture, ...]:
    """None, for a choice of other symbols."""
    if choice is None or not is_pictures(choice):
        return ()
    try:
        items = (item.split(":") for item in choice.removeprefix(_START).split(" "))
        return tuple(CellPicture(unquote(label), *map(b64decode, jpegs)) for label, *jpegs in items)
    except (ValueError, TypeError):
        raise SettingError("pictures", say("cell_pictures.damaged_record")) from None


def check_pictures(pictures: Sequence[CellPicture], size: int, relabels: bool) -> None:
    if not relabels:
        raise SettingError("pictures", say("cell_pictures.needs_numbers"))
    if len({picture.label for picture in pictures[:size]}) < size:
        raise SettingError("pictures", say("cell_pictures.too_few", count=len(pictures), size=size))


def set_of(pictures: Sequence[CellPicture]) -> str | None:
    """The name of the set that starts with just these."""
    labels = tuple(picture.label for picture in pictures)
    sets = picture_sets().items() if labels else ()
    return next((name for name, members in sets if members[: len(labels)] == labels), None)


def words_for(words: Words, choices: Iterable[str | None]) -> Words:
    """Those that are true of puzzles in all these symbols: of pictures, if there is nothing else."""
    return replace(words, pictures={is_pictures(choice) for choice in choices} == {True})
