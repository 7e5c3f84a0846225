"""From a PDF's bytes to pages that can be placed. Only what a page draws with is copied: annotations,
scripts, attachments and metadata stay behind."""

import hashlib
import logging
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from bookgen.host.files import Files, read_whole
from bookgen.host.user_pdf.page import Pieces, UserPage
from bookgen.host.user_pdf.survey import Surveyor, TooIntricateError, entry_of
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

_RESOURCES = ("/Font", "/XObject", "/ExtGState", "/ColorSpace", "/Pattern", "/Shading", "/Properties")
_NOT_DRAWN = {"/Page", "/Pages", "/Catalog", "/Annot", "/Action", "/Filespec", "/EmbeddedFile", "/Metadata"}
#: Keys of a stream that lead away from the drawing. The length is written afresh.
_LEFT_BEHIND = {
    "/Length",
    "/Metadata",
    "/PieceInfo",
    "/StructParent",
    "/StructParents",
    "/OPI",
    "/Ref",
    "/AF",
}
_LEFT_BEHIND |= {"/F", "/FFilter", "/FDecodeParms", "/Alternates"}


def read_pdf(files: Files, path: Path, *, trimmed: bool = True) -> tuple[UserPage, ...]:
    """Every page. `trimmed` cuts off any bleed that the file marks; a cover keeps it."""
    too_large = say("user_pdf.too_many_bytes", name=path.name, most=limits.PDF_BYTES // 10**6)
    return _every_page(read_whole(files, path, limits.PDF_BYTES, too_large), path.name, trimmed)


@lru_cache(maxsize=8)
def _every_page(data: bytes, name: str, trimmed: bool) -> tuple[UserPage, ...]:
    return pages_of(data, name, trimmed=trimmed)


def pages_of(
    data: bytes, name: str, numbers: Sequence[int] | None = None, *, trimmed: bool = True
) -> tuple[UserPage, ...]:
    """The pages with these numbers, from 1, or else all."""
    from pypdf import PdfReader

    if b"%PDF-" not in data[:1024]:
        raise BookgenError(say("user_pdf.not_pdf", name=name))
    if b"startxref" not in data:  # cut short, which pypdf is slow to find
        raise BookgenError(say("user_pdf.damaged", name=name))
    with _reading(name, data):
        reader = PdfReader(BytesIO(data))
        if reader.is_encrypted:
            raise BookgenError(say("user_pdf.locked", name=name))
        if numbers is None:
            # Counting them is slow, so a file that claims too many is believed.
            claimed = entry_of(entry_of(reader.root_object, "/Pages"), "/Count")
            is_long = isinstance(claimed, int) and claimed > limits.PDF_PAGES
            if not 0 < (count := claimed if is_long else len(reader.pages)) <= limits.PDF_PAGES:
                raise BookgenError(say("user_pdf.count", name=name, pages=count, most=limits.PDF_PAGES))
            numbers = range(1, count + 1)
        copier = _Copier(name, hashlib.sha256(data).hexdigest()[:16], trimmed)
        return tuple(copier.page(reader.pages[number - 1], number) for number in numbers)


class _DamagedStreams(logging.Handler):
    """pypdf mends a faulty table of objects, as viewers do. But it would leave a damaged stream short."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.name == "pypdf.filters":
            raise ValueError(record.getMessage())


@contextmanager
def _reading(name: str, data: bytes) -> Iterator[None]:
    from pypdf.errors import LimitReachedError

    logger, handler = logging.getLogger("pypdf"), _DamagedStreams(logging.WARNING)
    propagate, logger.propagate = logger.propagate, False
    logger.addHandler(handler)
    try:
        yield
    except BookgenError:
        raise
    except (TooIntricateError, LimitReachedError, RecursionError) as error:
        raise BookgenError(say("user_pdf.intricate", name=name)) from error
    except Exception as error:  # pypdf meets a damaged file with errors of every type
        if b"/Encrypt" in data:
            raise BookgenError(say("user_pdf.locked", name=name)) from error
        raise BookgenError(say("user_pdf.damaged", name=name)) from error
    finally:
        logger.removeHandler(handler)
        logger.propagate = propagate


class _Copier:
    """An object's key is its number in the file. A page's form has the page's number, negated."""

    def __init__(self, name: str, digest: str, trimmed: bool) -> None:
        self._name, self._digest, self._trimmed = name, digest, trimmed
        self._surveyor = Surveyor()
        self._copied: dict[int, Pieces] = {}
        self._sources: dict[int, Any] = {}

    def page(self, page: Any, number: int) -> UserPage:
        box = _shown(page, self._trimmed)
        unit = float(entry_of(page, "/UserUnit", 1))
        matrix, width, height = _upright(box, int(entry_of(page, "/Rotate", 0)) // 90 % 4, unit)
        if not 1 <= min(width, height) <= max(width, height) <= limits.PDF_SIDE:
            raise ValueError("no page has this size")
        contents = entry_of(page, "/Contents", [])
        streams = contents if isinstance(contents, list) else [contents]
        drawing = b"\n".join(self._surveyor.unpack(stream.get_object()) for stream in streams)
        resources = entry_of(page, "/Resources", {})
        survey, used = self._surveyor.page(drawing, resources, unit)
        notes = (note.get_object() for note in entry_of(page, "/Annots", ()))
        survey.comments = any(entry_of(note, "/Subtype") not in ("/Link", "/Popup") for note in notes)

        # Pages often share one list of resources, which would bring in the pictures of all the others.
        kept = {
            sort: {name: value for name, value in table.items() if (sort, name) in used}
            for sort in _RESOURCES
            if (table := entry_of(resources, sort))
        }
        packed = zlib.compress(drawing)
        form = (
            b"<</Type/XObject/Subtype/Form/BBox[%f %f %f %f]/Matrix[%f %f %f %f %f %f]" % (*box, *matrix),
            b"/Resources ",
            *self._written({sort: table for sort, table in kept.items() if table}),
            b"/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream" % (len(packed), packed),
        )
        objects = self._with_all_it_needs(-number, form)
        return UserPage(self._name, self._digest, number, width, height, -number, objects, survey)

    def _with_all_it_needs(self, key: int, form: Pieces) -> dict[int, Pieces]:
        objects, waiting = {key: form}, [form]
        while waiting:
            for piece in waiting.pop():
                if isinstance(piece, int) and piece not in objects:
                    if piece not in self._copied:
                        self._copied[piece] = tuple(self._written(self._sources[piece].get_object()))
                    objects[piece] = self._copied[piece]
                    waiting.append(objects[piece])
        return objects

    def _written(self, value: Any) -> Iterator[bytes | int]:
        from pypdf.generic import IndirectObject, NameObject, StreamObject

        self._surveyor.spend(1)
        if isinstance(value, IndirectObject):
            self._sources[value.idnum] = value
            yield value.idnum
        elif value is None or (isinstance(value, dict) and _is_not_drawn(value)):
            yield b"null"
        elif isinstance(value, StreamObject):
            self._surveyor.weigh(value)
            packed = StreamObject.get_data(value)
            entries = {key: each for key, each in value.items() if key not in _LEFT_BEHIND}
            *opened, _ = self._written(entries)
            yield from (*opened, b"/Length %d>>\nstream\n%s\nendstream" % (len(packed), packed))
        elif isinstance(value, dict):
            yield b"<<"
            for key, each in value.items():
                yield from (*self._written(NameObject(key)), b" ", *self._written(each), b" ")
            yield b">>"
        elif isinstance(value, list):
            yield b"["
            for each in value:
                yield from (*self._written(each), b" ")
            yield b"]"
        else:
            file = BytesIO()
            value.write_to_stream(file)
            yield file.getvalue()


def _is_not_drawn(table: dict[str, Any]) -> bool:
    return str(entry_of(table, "/Type")) in _NOT_DRAWN or entry_of(table, "/S") == "/JavaScript"


def _shown(page: Any, trimmed: bool) -> tuple[float, ...]:
    """Left, bottom, right and top of what lies inside all of the page's boxes."""
    boxes = [
        [*map(float, box)]
        for box in (page.mediabox, page.cropbox, page.trimbox if trimmed else page.bleedbox)
    ]
    xs, ys = [sorted(box[::2]) for box in boxes], [sorted(box[1::2]) for box in boxes]
    return max(x[0] for x in xs), max(y[0] for y in ys), min(x[1] for x in xs), min(y[1] for y in ys)


def _upright(box: tuple[float, ...], turns: int, unit: float) -> tuple[list[float], float, float]:
    """The matrix that turns the box clockwise and brings its corner to (0, 0), and its size then."""
    left, bottom, right, top = box
    matrix = [
        (1, 0, 0, 1, -left, -bottom),
        (0, -1, 1, 0, -bottom, right),
        (-1, 0, 0, -1, right, top),
        (0, 1, -1, 0, top, -left),
    ][turns]
    width, height = (top - bottom, right - left) if turns % 2 else (right - left, top - bottom)
    return [unit * value for value in matrix], unit * width, unit * height
