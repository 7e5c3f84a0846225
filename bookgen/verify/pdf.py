"""A PDF, read a page at a time. pypdf finds its objects, and `content` reads what they draw."""

from io import BytesIO
from math import dist

from pypdf import PdfReader

from bookgen.model.diagnostics import say
from bookgen.verify.canvas import Canvas
from bookgen.verify.content import Interpreter
from bookgen.verify.fonts import ReadFont
from bookgen.verify.objects import box_of, data_of, reading, value_of
from bookgen.verify.page import ReadPage
from bookgen.verify.report import UnreadableError
from bookgen.verify.resources import Resources
from bookgen.verify.structure import annotation_flaws, unknown_keys

#: In points.
_SAME_BOX = 0.01


class ReadPdf:
    """Every method raises UnreadableError for a damaged file."""

    def __init__(self, data: bytes) -> None:
        self.data = data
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
            self.flaws = list(unknown_keys(root, "file"))
            self.has_id = "/ID" in reader.trailer
            intents = [each.get_object() for each in value_of(root, "/OutputIntents", ())]
            self.intents = {each.get("/S") for each in intents if "/OutputConditionIdentifier" in each}
            self.has_intent_info = all(each.get("/Info") for each in intents)
            self.annotated = [n for n, page in enumerate(reader.pages, 1) if value_of(page, "/Annots")]
            self.trimmed = all("/TrimBox" in page and box_of(page, "/TrimBox") for page in reader.pages)
        self._fonts: dict[int, ReadFont] = {}

    def page(self, number: int) -> ReadPage:
        with reading():
            entry = self._reader.pages[number - 1]
            sheet = box_of(entry, "/MediaBox")
            canvas = Canvas(sheet.width, sheet.height, number)
            canvas.transform(1, 0, 0, 1, -sheet.left, -sheet.bottom)
            if tuple(map(float, entry.cropbox)) != sheet or value_of(entry, "/Rotate", 0) % 360:
                canvas.page.flaws.append(say("verify.press.cropped"))
            canvas.page.flaws += (*unknown_keys(entry, "page"), *annotation_flaws(entry))
            if "/TrimBox" in entry:
                canvas.page.bleed = box_of(entry, "/TrimBox").left - sheet.left
            for key, inset in (("/TrimBox", canvas.page.bleed or 0), ("/BleedBox", 0)):
                if key in entry and (inset < 0 or dist(box_of(entry, key), sheet.grown(-inset)) > _SAME_BOX):
                    canvas.page.flaws.append(say("verify.press.trim"))
            resources = Resources(entry, self._fonts, canvas.page.flaws)
            contents = value_of(entry, "/Contents", [])
            streams = contents if isinstance(contents, list) else [contents]
            Interpreter(canvas, resources).run(b"\n".join(data_of(each.get_object()) for each in streams))
            return canvas.finish()
