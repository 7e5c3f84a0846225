"""What the user should know of the pictures in the puzzles, once their size on the page is settled."""

from collections.abc import Iterable, Iterator, Mapping
from math import ceil

from bookgen.config.common import Common
from bookgen.config.hidden_words import conditions_in
from bookgen.figures import puzzle_figure, stand_in
from bookgen.host.pictures import jpeg_header
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, note, warning
from bookgen.model.pictures import CellPicture, set_of
from bookgen.model.units import INCH
from bookgen.pages.layout.page import Document
from bookgen.pages.layout.shapes import Group, Picture, Shape
from bookgen.products.cut_outs import with_cut_outs

#: What printers ask for, in pixels to the inch.
_SHARP = 300


def picture_warnings(config: Common, documents: Mapping[str, Document]) -> Iterator[Diagnostic]:
    yield from _cut_out_warnings(config)
    own: dict[CellPicture, str] = {}
    for address, conditions in conditions_in(config):
        setting, pictures, size = f"{address}.pictures", conditions.pictures or (), conditions.most_pictures
        if size and len(pictures) > size and not set_of(pictures):
            yield note("cell_pictures.unused", setting=setting, count=len(pictures), size=size)
        own |= {picture: setting for picture in pictures[:size] if picture.grey and picture not in own}
    sides: dict[bytes, float] = {}
    for page in (page for document in (documents.values() if own else ()) for page in document.pages):
        for shown in _pictures(page.shapes):
            sides[shown.jpeg] = max(sides.get(shown.jpeg, 0), shown.box.width)
    for picture, setting in own.items():
        if picture.colour and picture.grey in sides:
            yield warning("cell_pictures.in_grey", about=setting, name=picture.label)
        inches = max(sides.get(jpeg, 0) for jpeg in (picture.grey, picture.colour)) / INCH
        pixels, wanted = jpeg_header(picture.grey)[0], min(ceil(_SHARP * inches), limits.CELL_PICTURE_PIXELS)
        if pixels < wanted:
            dpi = int(pixels / inches)
            yield warning("cell_pictures.coarse", about=setting, name=picture.label, dpi=dpi, pixels=wanted)


def _cut_out_warnings(config: Common) -> Iterator[Diagnostic]:
    if not getattr(config, "cut_outs", None):
        return
    able = set()
    for _, each in conditions_in(config):
        if getattr(each, "source", None):  # what the file holds is not known here
            able.add(True)
        elif each.pictures:
            figure = puzzle_figure(stand_in(each.request), each.printed_in, config.words)
            able.add(with_cut_outs(figure, each.request).cut_outs > 0)
    if able != {True}:
        yield warning(
            "cell_pictures.some_cut_outs" if any(able) else "cell_pictures.no_cut_outs", about="cut_outs"
        )


def _pictures(shapes: Iterable[Shape]) -> Iterator[Picture]:
    for shape in shapes:
        if isinstance(shape, Picture):
            yield shape
        elif isinstance(shape, Group):
            yield from _pictures(shape.shapes)
