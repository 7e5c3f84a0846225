"""The keys that bookgen's PDFs have. Any other may change what is printed: a layer, a scale, a stamp."""

from collections.abc import Iterator
from typing import Any

from bookgen.model.diagnostics import Message, say
from bookgen.verify.objects import value_of

_STREAM = "Type Subtype Filter Length"
_KEYS = {
    "file": "Type Pages PageMode Outlines Lang OutputIntents Metadata",
    "page": "Type Parent MediaBox CropBox TrimBox BleedBox Rotate Trans Contents Resources Annots",
    "resources": "ProcSet Font XObject",
    "font": "Type Subtype Name BaseFont FirstChar LastChar Widths FontDescriptor ToUnicode",
    "form": f"{_STREAM} FormType BBox Matrix Resources",
    "picture": f"{_STREAM} Width Height BitsPerComponent ColorSpace Decode",
    "link": "Type Subtype Rect Border Contents Dest P",
}
_ALLOWED = {part: {f"/{key}" for key in keys.split()} for part, keys in _KEYS.items()}


def unknown_keys(table: Any, part: str) -> Iterator[Message]:
    for key in sorted(table.keys() - _ALLOWED[part]):
        yield say("verify.file.key", which=str(key))


def annotation_flaws(page: Any) -> Iterator[Message]:
    """Only a link that draws nothing, and leads to another page, is bookgen's own."""
    for entry in (each.get_object() for each in value_of(page, "/Annots", ())):
        is_link = value_of(entry, "/Subtype") == "/Link" and "/Dest" in entry
        if (
            not is_link
            or list(value_of(entry, "/Border", ())) != [0, 0, 0]
            or any(unknown_keys(entry, "link"))
        ):
            yield say("verify.file.annotation")
