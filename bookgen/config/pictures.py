"""The `pictures:` setting: a set's name, or a list of emoji and files."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import GetPydanticSchema

from bookgen.config.values import parse_choice, parse_path, parsed, scalar
from bookgen.host.files import Files
from bookgen.host.picture_font import glyph_name, uncoloured
from bookgen.host.pictures import read_picture, square_jpegs
from bookgen.locales import Words, languages
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.picture_sets import picture_sets
from bookgen.model.pictures import CellPicture
from bookgen.pages.theme.inks import separate

_FILE = re.compile(r".+\.\w{2,5}")
# Well under the printers' limit, because JPEG overshoots at a drawing's sharp edges.
_MOST_INK = 2.0


def _parse_pictures(value: object, folder: Path, files: Files) -> tuple[CellPicture, ...]:
    if not isinstance(value, list):
        text = scalar(value, say("cell_pictures.a_set"))
        if not re.sub(r"[\w\s.,/-]", "", text) and not _FILE.fullmatch(text):
            return tuple(map(CellPicture, picture_sets()[_set_name(text)]))
        value = [text]
    items = [item for each in value for item in _items(scalar(each, say("cell_pictures.a_picture")))]
    if len(items) > limits.CELL_PICTURES:
        raise ValueError(say("cell_pictures.too_many", most=limits.CELL_PICTURES))
    pictures: list[CellPicture] = []
    for item in items:
        picture = _own(parse_path(item, folder, files), files) if _FILE.fullmatch(item) else _emoji(item)
        if any((other.grey or other.label) == (picture.grey or picture.label) for other in pictures):
            raise ValueError(say("cell_pictures.repeated", picture=item))
        # mine.png and mine.jpg are "mine" and "mine 2".
        labels = (picture.label, *(f"{picture.label} {n}" for n in range(2, len(items) + 1)))
        taken = {other.label for other in pictures}
        pictures.append(picture._replace(label=next(label for label in labels if label not in taken)))
    return tuple(pictures)


def _set_name(text: str) -> str:
    names = {Words(code)(f"picture_set.{name}"): name for code in languages() for name in picture_sets()}
    return parse_choice(text, say("cell_pictures.what_set"), picture_sets(), names)


def _items(text: str) -> Iterator[str]:
    """Emoji may be typed in a run, without commas."""
    from emoji import emoji_list

    found = [each["emoji"] for each in emoji_list(text)]
    is_run = found and uncoloured("".join(found)) == uncoloured(re.sub(r"[\s,]", "", text))
    yield from found if is_run else [text]


def _emoji(text: str) -> CellPicture:
    if glyph_name(text) is None:
        is_word = not re.sub(r"[\w\s.,/-]", "", text)
        raise ValueError(say("cell_pictures.neither" if is_word else "cell_pictures.not_drawn", text=text))
    return CellPicture(uncoloured(text))


def _inks(*light: float) -> tuple[float, ...]:
    return separate((light[0], light[1], light[2]), _MOST_INK)


def _own(path: Path, files: Files) -> CellPicture:
    try:
        data = read_picture(files, path)
        jpegs = square_jpegs(data, path.name, limits.CELL_PICTURE_PIXELS, _inks)
    except BookgenError as error:
        raise ValueError(error.message) from None
    name = " ".join(re.sub(r"[_-]", " ", path.stem).split())[: limits.CELL_PICTURE_NAME].strip()
    return CellPicture(name or path.name, *jpegs)


_WRITTEN = Annotated[
    Any,
    *parsed(
        _parse_pictures,
        "string",
        "array",
        in_context=True,
        items={"type": "string"},
        examples=list(picture_sets()),
    ),
]
Pictures = Annotated[
    tuple[CellPicture, ...], GetPydanticSchema(lambda _, handler: handler.generate_schema(_WRITTEN))
]
