"""A PDF, read a page at a time. pypdf finds its objects, and `content` reads what they draw."""

from io import BytesIO
from typing import Any

from pypdf import PdfReader

from bookgen.model.diagnostics import Message, say
from bookgen.verify.canvas import IDENTITY, Canvas, Matrix, times
from bookgen.verify.content import Interpreter, Operation, operations
from bookgen.verify.fonts import ReadFont
from bookgen.verify.geometry import Rect
from bookgen.verify.objects import data_of, reading, value_of
from bookgen.verify.page import ReadInk, ReadPage
from bookgen.verify.pixels import most_ink
from bookgen.verify.report import UnreadableError

_TRANSPARENCY = say("verify.press.transparency")


def _values(resources: Any, key: str) -> list[Any]:
    return [value.get_object() for value in value_of(resources, key, {}).values()]


class ReadPdf:
    """Every method raises UnreadableError for a damaged file."""

    def __init__(self, data: bytes) -> None:
        with reading():
            self._reader = reader = PdfReader(BytesIO(data), strict=True)
            if reader.is_encrypted:
                raise UnreadableError(say("verify.file.encrypted"))
            root = reader.root_object
            self.count = len(reader.pages)
            self.version = reader.pdf_header.removeprefix("%PDF-")
            info = value_of(reader.trailer, "/Info", {})
            self.info = {str(key): str(info[key]) for key in info}
            self.has_xmp = "/Metadata" in root
            self.has_bookmarks = "/First" in value_of(root, "/Outlines", {})
            self.has_id = "/ID" in reader.trailer
            intents = (each.get_object() for each in value_of(root, "/OutputIntents", ()))
            self.has_intent = any(
                i.get("/S") == "/GTS_PDFX" and "/OutputConditionIdentifier" in i for i in intents
            )
            self.annotated = [n for n, page in enumerate(reader.pages, 1) if value_of(page, "/Annots")]
            self.trims = [_box(page, "/TrimBox") for page in reader.pages]
        self._fonts: dict[int, ReadFont] = {}
        self._forms: dict[int, list[Operation]] = {}

    def page(self, number: int) -> ReadPage:
        with reading():
            entry = self._reader.pages[number - 1]
            sheet = _box(entry, "/MediaBox") or Rect(0, 0, 0, 0)
            canvas = Canvas(sheet.width, sheet.height, number)
            canvas.transform(1, 0, 0, 1, -sheet.left, -sheet.bottom)
            flaws = canvas.page.flaws
            if _box(entry, "/CropBox") not in (None, sheet) or value_of(entry, "/Rotate", 0) % 360:
                flaws.append(say("verify.press.cropped"))
            if _is_transparent(entry):
                flaws.append(_TRANSPARENCY)
            resources = _Resources(self, value_of(entry, "/Resources", {}), flaws)
            contents = value_of(entry, "/Contents", [])
            streams = contents if isinstance(contents, list) else [contents]
            stream = b"\n".join(data_of(each.get_object()) for each in streams)
            Interpreter(canvas, resources).run(operations(stream))
            return canvas.finish()

    def font(self, entry: Any) -> ReadFont:
        """The reader keeps each object that it has read, so an object's identity names it."""
        if id(entry) not in self._fonts:
            self._fonts[id(entry)] = ReadFont(entry)
        return self._fonts[id(entry)]

    def steps(self, form: Any) -> list[Operation]:
        """A form's operators, after a clip to its box. Books of jigsaws have a form for every grid."""
        if len(self._forms) > 64:
            self._forms.clear()
        if id(form) not in self._forms:
            box = _box(form, "/BBox") or Rect(0, 0, 0, 0)
            clip: list[Operation] = [(b"re", [*box[:2], box.width, box.height]), (b"W", []), (b"n", [])]
            self._forms[id(form)] = [*clip, *operations(data_of(form))]
        return self._forms[id(form)]


def _box(entry: Any, key: str) -> Rect | None:
    return Rect(*map(float, entry[key])) if key in entry else None


def _is_transparent(entry: Any) -> bool:
    """For a page, a form, a picture or a graphics state."""
    return bool(
        min(value_of(entry, "/ca", 1), value_of(entry, "/CA", 1)) < 1
        or value_of(entry, "/SMask", "/None") != "/None"
        or value_of(entry, "/BM", "/Normal") not in ("/Normal", "/Compatible")
        or value_of(entry, "/Group", {}).get("/S") == "/Transparency"
    )


class _Resources:
    """A printer's check goes by what a page lists, used or not. So does this."""

    def __init__(self, pdf: ReadPdf, table: Any, flaws: list[Message]) -> None:
        self._pdf, self._table, self._flaws = pdf, table, flaws
        listed = value_of(table, "/Font", {})
        self._fonts = {name.encode(): pdf.font(listed[name]) for name in listed}
        flaws += (say("verify.press.font", which=f.name) for f in self._fonts.values() if not f.embedded)
        if any(map(_is_transparent, _values(table, "/ExtGState") + _values(table, "/XObject"))):
            flaws.append(_TRANSPARENCY)

    def font(self, name: bytes) -> ReadFont:
        return self._fonts[name]

    def form(self, name: bytes) -> "tuple[list[Operation], Matrix, _Resources] | ReadInk":
        entry = self._table["/XObject"][name.decode()]
        if entry["/Subtype"] == "/Image":
            return _heaviest_ink(entry)
        own = _Resources(self._pdf, entry["/Resources"], self._flaws) if "/Resources" in entry else self
        matrix = times(list(map(float, value_of(entry, "/Matrix", IDENTITY))), IDENTITY)
        return self._pdf.steps(entry), matrix, own


def _heaviest_ink(image: Any) -> ReadInk:
    """Four equal shares stand for the pixel with most ink."""
    space = value_of(image, "/ColorSpace")
    if space != "/DeviceCMYK":
        return ReadInk(black=1, rgb=space != "/DeviceGray")
    jpeg, turned = "/DCTDecode" in str(value_of(image, "/Filter")), value_of(image, "/Decode", [0])[0] == 1
    share = most_ink(image.get_data(), image["/Width"], image["/Height"], jpeg=jpeg, turned=turned) / 4
    return ReadInk(share, share, share, share)
