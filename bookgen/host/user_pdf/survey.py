"""Follows a page's drawing, to learn which fonts, inks and pictures it uses, and at what size."""

from dataclasses import dataclass, replace
from math import hypot
from typing import Any

from bookgen.host.user_pdf.page import PageSurvey
from bookgen.model import limits
from bookgen.model.units import INCH

#: The part of a matrix that turns and scales. Where a thing lies is not asked here.
_Turn = tuple[float, ...]
_UNTURNED = (1.0, 0.0, 0.0, 1.0)
#: For each operator that calls a resource: of which sort, and which operand is its name.
_CALLS = {
    b"Tf": ("/Font", 0),
    b"Do": ("/XObject", 0),
    b"gs": ("/ExtGState", 0),
    b"sh": ("/Shading", 0),
    **dict.fromkeys((b"cs", b"CS"), ("/ColorSpace", 0)),
    **dict.fromkeys((b"scn", b"SCN"), ("/Pattern", -1)),
    **dict.fromkeys((b"BDC", b"DP"), ("/Properties", -1)),
}
_LIGHT = {"/DeviceRGB", "/RGB", "/CalRGB", "/CalGray", "/Lab", "/ICCBased"}
# Bullets and rules are often tiny pictures, stretched. Their resolution means nothing.
_LEAST_PIXELS = 16
_SAMPLES = 200
# PDFium takes as much memory each time that a form is drawn as for this many operators.
_FORM_STEPS = 20
# In points. PDFium lays every tile of a pattern, however small.
_LEAST_TILE = 0.1


class TooIntricateError(Exception):
    pass


def entry_of(table: Any, key: str, default: Any = None) -> Any:
    """With a reference followed, and a null taken as nothing."""
    value: Any = table.get(key) if isinstance(table, dict) else None
    value = value.get_object() if hasattr(value, "get_object") else value
    return default if value is None or type(value).__name__ == "NullObject" else value


@dataclass(frozen=True)
class _State:
    turn: _Turn
    text_turn: _Turn = _UNTURNED
    #: 0 where the size says nothing: a Type 3 font has a scale of its own.
    type_size: float = 0
    hidden_text: bool = False


def _times(inner: Any, outer: _Turn) -> _Turn:
    (a, b, c, d), (e, f, g, h) = map(float, inner[:4]), outer
    return a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h


class Surveyor:
    """One for each file, whose pages share a limit on the work."""

    def __init__(self) -> None:
        self._steps, self._bytes = limits.PDF_STEPS, limits.PDF_DRAWING_BYTES
        self._unpacked = limits.PDF_UNPACKED_BYTES
        self._drawn_fonts: set[int] = set()
        self._operations: dict[int, list[Any]] = {}
        self._inks: dict[int, float] = {}

    def spend(self, steps: int) -> None:
        self._steps -= steps
        if min(self._steps, self._bytes, self._unpacked) < 0:
            raise TooIntricateError

    def unpack(self, stream: Any) -> bytes:
        data = bytes(stream.get_data())
        self._bytes -= len(data)
        self.spend(1)
        return data

    def weigh(self, stream: Any) -> None:
        """A viewer unpacks a font or a profile whole, and a picture only a line at a time."""
        if entry_of(stream, "/Subtype") != "/Image":
            self._unpacked -= len(stream.get_data())
            self.spend(1)

    def page(self, drawing: bytes, resources: Any, unit: float) -> tuple[PageSurvey, set[tuple[str, str]]]:
        """Also the sort and the name of each of the page's resources that it calls."""
        self._found, self._page_resources = PageSurvey(), resources
        self._called: set[tuple[str, str]] = set()
        self._run(_parse(drawing), resources, _State((unit, 0, 0, unit)))
        return self._found, self._called

    def _run(self, operations: list[Any], resources: Any, state: _State) -> None:
        self.spend(len(operations))
        saved = []
        for operands, operator in operations:
            if operator == b"q":
                saved.append(state)
            elif operator == b"Q" and saved:
                state = saved.pop()
            elif operator == b"cm":
                state = replace(state, turn=_times(operands, state.turn))
            elif operator == b"INLINE IMAGE":
                self._picture(operands["settings"], resources, state)
            elif operator in (b"BT", b"Tm", b"Tr", b"Tf", b"Tj", b"TJ", b"'", b'"'):
                state = self._text(operator, operands, resources, state)
            else:
                self._paint(operator, operands, resources, state)

    def _resource(self, resources: Any, sort: str, name: Any) -> Any:
        if not isinstance(name, str):
            return None
        if resources is self._page_resources:
            self._called.add((sort, name))
        return entry_of(entry_of(resources, sort), name)

    def _text(self, operator: bytes, operands: Any, resources: Any, state: _State) -> _State:
        if operator in (b"BT", b"Tm"):
            return replace(state, text_turn=_times(operands or _UNTURNED, _UNTURNED))
        if operator == b"Tr":
            return replace(state, hidden_text=operands[0] in (3, 7))
        if operator == b"Tf":
            font = self._resource(resources, "/Font", operands[0])
            if entry_of(font, "/Subtype") == "/Type3":
                self._drawn_letters(font, resources, state)
                return replace(state, type_size=0)
            described = entry_of(font, "/DescendantFonts", [font])[0]
            descriptor = entry_of(described and described.get_object(), "/FontDescriptor", {})
            if not any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3")):
                self._found.missing_fonts.add(entry_of(font, "/BaseFont", operands[0])[1:].rpartition("+")[2])
            return replace(state, type_size=abs(float(operands[1])))
        if not state.hidden_text and (
            size := state.type_size * hypot(*_times(state.text_turn, state.turn)[2:])
        ):
            self._found.least_type = min(size, self._found.least_type or size)
        return state

    def _drawn_letters(self, font: Any, resources: Any, state: _State) -> None:
        if id(font) not in self._drawn_fonts:
            self._drawn_fonts.add(id(font))
            for letter in entry_of(font, "/CharProcs", {}).values():
                self._unprinted(letter.get_object(), entry_of(font, "/Resources", resources), state)

    def _unprinted(self, form: Any, resources: Any, state: _State) -> None:
        """A mask or a letter's shape: it must not be endless, but its inks and sizes are not the page's."""
        found, self._found = self._found, PageSurvey()
        self._form(form, resources, state)
        self._found = found

    def _form(self, form: Any, resources: Any, state: _State) -> None:
        self.spend(_FORM_STEPS)
        if id(form) not in self._operations:
            self._operations[id(form)] = _parse(self.unpack(form))
        inner = replace(state, turn=_times(entry_of(form, "/Matrix", _UNTURNED), state.turn))
        self._run(self._operations[id(form)], entry_of(form, "/Resources", resources), inner)

    def _paint(self, operator: bytes, operands: Any, resources: Any, state: _State) -> None:
        found = self._found
        found.rgb |= operator in (b"rg", b"RG")
        if (
            operator.lower() in (b"k", b"sc", b"scn")
            and len(operands) == 4
            and not isinstance(operands[3], str)
        ):
            found.most_ink = max(found.most_ink, sum(map(float, operands)))
        if operator not in _CALLS or not operands:
            return
        sort, index = _CALLS[operator]
        called = self._resource(resources, sort, operands[index])
        found.layers |= entry_of(called, "/Type") in ("/OCG", "/OCMD") or bool(entry_of(called, "/OC"))
        found.transparency |= _is_transparent(called)
        if sort == "/ColorSpace":
            found.rgb |= _is_light(called or operands[index])
        elif entry_of(called, "/Subtype") == "/Image":
            self._picture(called, resources, state)
        elif entry_of(called, "/Subtype") == "/Form":
            self._form(called, resources, state)
        elif entry_of(called, "/PatternType") == 1:
            if 0 < _tile_area(called) < _LEAST_TILE**2:
                raise TooIntricateError
            self._form(called, resources, state)
        elif mask := entry_of(entry_of(called, "/SMask"), "/G"):
            self._unprinted(mask, resources, state)
        elif sort in ("/Shading", "/Pattern"):
            found.rgb |= _is_light(entry_of(entry_of(called, "/Shading", called), "/ColorSpace"))

    def _picture(self, image: Any, resources: Any, state: _State) -> None:
        """One that is written among the operators has shorter keys."""
        found = self._found
        width, height, space = (
            entry_of(image, key, entry_of(image, short))
            for key, short in (("/Width", "/W"), ("/Height", "/H"), ("/ColorSpace", "/CS"))
        )
        space = self._resource(resources, "/ColorSpace", space) or space
        found.rgb |= _is_light(space)
        across, down = hypot(*state.turn[:2]), hypot(*state.turn[2:])
        if min(width, height) >= _LEAST_PIXELS and across and down:
            dpi = INCH * min(width / across, height / down)
            found.least_dpi = min(dpi, found.least_dpi or dpi)
        if space == "/DeviceCMYK" and hasattr(image, "decode_as_image"):
            if id(image) not in self._inks:
                self._inks[id(image)] = _most_ink(image) if width * height <= limits.IMAGE_PIXELS else 0
            found.most_ink = max(found.most_ink, self._inks[id(image)])


def _parse(drawing: bytes) -> list[Any]:
    from pypdf.generic import ContentStream, DecodedStreamObject

    stream = DecodedStreamObject()
    stream.set_data(drawing)
    return ContentStream(stream, None).operations


def _tile_area(pattern: Any) -> float:
    a, b, c, d = _times(entry_of(pattern, "/Matrix", _UNTURNED), _UNTURNED)
    return abs((a * d - b * c) * float(entry_of(pattern, "/XStep", 0) * entry_of(pattern, "/YStep", 0)))


def _is_light(space: Any) -> bool:
    """Whether a colour space, or the one that it is built on, describes light and not ink."""
    if not isinstance(space, list):
        return space in _LIGHT
    bases = {"/Indexed": 1, "/I": 1, "/Pattern": 1, "/Separation": 2, "/DeviceN": 2}
    if space[0] in bases and len(space) > bases[space[0]]:
        return _is_light(space[bases[space[0]]].get_object())
    return space[0] in _LIGHT


def _is_transparent(entry: Any) -> bool:
    """For a picture or a graphics state."""
    return bool(
        min(entry_of(entry, "/ca", 1), entry_of(entry, "/CA", 1)) < 1
        or entry_of(entry, "/SMask", "/None") != "/None"
        or entry_of(entry, "/BM", "/Normal") not in ("/Normal", "/Compatible")
    )


def _most_ink(image: Any) -> float:
    """Of a picture in CMYK, averaged over small patches, as a press's limit is."""
    from pypdf import apply_configuration

    most = 5 * limits.IMAGE_PIXELS  # four inks, and room for a byte before each row
    try:
        with apply_configuration(zlib_maximum_output_length=most, image_maximum_buffer_size=most):
            picture = image.decode_as_image()
    except ImportError:  # a browser has no Pillow
        return 0
    image.decoded_self = None  # or pypdf would hold the pictures of all the pages at once
    if picture.mode != "CMYK":
        return 0
    plates = picture.reduce(max(1, max(picture.size) // _SAMPLES)).tobytes()
    return int(max(map(sum, zip(*(plates[plate::4] for plate in range(4)), strict=True)))) / 255
