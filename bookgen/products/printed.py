"""What each page holds besides its puzzles, as the manifest records it for `verify` to find again."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from bookgen.host.user_pdf.fingerprint import fingerprint_of
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Group, Inserted, Path, Picture, Scatter, Shape, Text
from bookgen.store.manifest import Manifest

#: By the name of a PDF, an entry for each of its pages.
Printed = Mapping[str, list[dict[str, Any]]]


def printed_in(documents: Mapping[str, Document]) -> Printed:
    return {name: [_contents(page) for page in document.pages] for name, document in documents.items()}


def printed_setting(earlier: Manifest, untouched: Iterable[str], printed: Printed) -> dict[str, Any]:
    """A daily's block is recorded once, under its PDF's name, whichever formats it has."""
    stored = earlier.settings.get("printed")
    names = {f"{name.rpartition('.')[0]}.pdf" for name in untouched}
    kept = {name: stored[name] for name in names if name in stored} if isinstance(stored, Mapping) else {}
    return dict(sorted({**kept, **printed}.items()))


def _contents(page: Page) -> dict[str, Any]:
    """`words` has a line for each run of type, in the order of painting."""
    boxes = (placed.box.inset(-0.5) for placed in page.placements)
    grids = [(box.x, box.y, box.right, box.bottom) for box in boxes]
    lines, drawn, pictures, inserted = [], False, 0, []

    def is_off_grids(x: float, y: float) -> bool:
        for left, top, right, bottom in grids:  # noqa: SIM110 (asked of every digit, and `all` is twice as slow)
            if left <= x <= right and top <= y <= bottom:
                return False
        return True

    for left, top, shape in _flat(page.shapes, 0, 0):
        match shape:
            case Path():
                drawn = drawn or bool(shape.segments and (shape.fill or shape.stroke))
            case Text() if is_off_grids(left + shape.x, top + shape.y):
                lines.append(shape.text)
            case Scatter():
                lines.append(" ".join(text for x, y, text in shape.items if is_off_grids(left + x, top + y)))
            case Picture():
                pictures += 1
            case Inserted():
                inserted.append(_inserted(shape, left, page.height - top))
    contents = {"words": "\n".join(filter(None, lines)), "drawn": drawn, "pictures": pictures}
    return contents | {"inserted": inserted} if inserted else contents


def _inserted(shape: Inserted, left: float, top: float) -> dict[str, Any]:
    """Its box is measured up from the page's foot."""
    page, box = shape.page, shape.box
    sides = [round(side, 3) for side in (left + box.x, top - box.bottom, left + box.right, top - box.y)]
    return {"name": page.name, "page": page.number, "box": sides, "fingerprint": fingerprint_of(page)}


def _flat(shapes: Iterable[Shape], left: float, top: float) -> Iterator[tuple[float, float, Shape]]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _flat(shape.shapes, left + shape.x, top + shape.y)
        else:
            yield left, top, shape
