"""A PDF, read a page at a time. pypdf finds its objects, and `content` reads what they draw."""

from io import BytesIO
from typing import Any

from pypdf import PdfReader

from bookgen.verify.canvas import IDENTITY, Canvas, Matrix, times
from bookgen.verify.content import Interpreter, Operation, operations
from bookgen.verify.fonts import Font
from bookgen.verify.objects import data_of, reading, value_of
from bookgen.verify.page import Ink, Page, Rect, UnreadableError

_TRANSPARENCY = "has transparency"


def _values(resources: Any, key: str) -> list[Any]:
    return [value.get_object() for value in value_of(resources, key, {}).values()]


class Pdf:
    """Every method raises UnreadableError for a damaged file."""

    def __init__(self, data: bytes) -> None:
        with reading():
            self._reader = reader = PdfReader(BytesIO(data), strict=True)
            if reader.is_encrypted:
                raise UnreadableError("is encrypted")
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
        self._fonts: dict[int, Font] = {}
        self._forms: dict[int, list[Operation]] = {}

    def page(self, number: int) -> Page:
        with reading():
            entry = self._reader.pages[number - 1]
            sheet = _box(entry, "/MediaBox") or Rect(0, 0, 0, 0)
            canvas = Canvas(sheet.width, sheet.height)
            canvas.transform(1, 0, 0, 1, -sheet.left, -sheet.bottom)
            flaws = canvas.page.flaws
            if _box(entry, "/CropBox") not in (None, sheet) or value_of(entry, "/Rotate", 0) % 360:
                flaws.append("is cropped or turned")
            flaws += [_TRANSPARENCY] * _is_transparent(entry)
            resources = _Resources(self, value_of(entry, "/Resources", {}), flaws)
            contents = value_of(entry, "/Contents", [])
            streams = contents if isinstance(contents, list) else [contents]
            stream = b"\n".join(data_of(each.get_object()) for each in streams)
            Interpreter(canvas, resources).run(operations(stream))
            return canvas.finish()

    def font(self, entry: Any) -> Font:
        """The reader keeps each object that it has read, so an object's identity names it."""
        if id(entry) not in self._fonts:
            self._fonts[id(entry)] = Font(entry)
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

    def __init__(self, pdf: Pdf, table: Any, flaws: list[str]) -> None:
        self._pdf, self._table, self._flaws = pdf, table, flaws
        listed = value_of(table, "/Font", {})
        self._fonts = {name.encode(): pdf.font(listed[name]) for name in listed}
        flaws += (
            f"the font {font.name} is not embedded" for font in self._fonts.values() if not font.embedded
        )
        if any(map(_is_transparent, _values(table, "/ExtGState") + _values(table, "/XObject"))):
            flaws.append(_TRANSPARENCY)

    def font(self, name: bytes) -> Font:
        return self._fonts[name]

    def form(self, name: bytes) -> "tuple[list[Operation], Matrix, _Resources] | Ink":
        entry = self._table["/XObject"][name.decode()]
        if entry["/Subtype"] == "/Image":
            return _heaviest_ink(entry)
        own = _Resources(self._pdf, entry["/Resources"], self._flaws) if "/Resources" in entry else self
        matrix = times(list(map(float, value_of(entry, "/Matrix", IDENTITY))), IDENTITY)
        return self._pdf.steps(entry), matrix, own


def _heaviest_ink(image: Any) -> Ink:
    """Four equal shares stand for the pixel with most ink."""
    from PIL import Image, ImageMath

    space = value_of(image, "/ColorSpace")
    if space != "/DeviceCMYK":
        return Ink(black=1, rgb=space != "/DeviceGray")
    data, size = image.get_data(), (image["/Width"], image["/Height"])
    jpeg = "/DCTDecode" in str(value_of(image, "/Filter"))
    pixels = Image.open(BytesIO(data)) if jpeg else Image.frombytes("CMYK", size, data)
    plates = dict(zip("cmyk", pixels.split(), strict=True))
    total = ImageMath.lambda_eval(lambda p: p["c"] + p["m"] + p["y"] + p["k"], **plates)
    least, most = total.getextrema()
    # Pillow has already turned a JPEG's plates over, as a Decode array asks the press to.
    turned = value_of(image, "/Decode", [0])[0] == 1
    share = (most if turned == jpeg else 4 * 255 - least) / 255 / 4
    return Ink(share, share, share, share)
