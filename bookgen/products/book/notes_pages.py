"""A ruled page for the reader's notes."""

from bookgen.pages.layout.binding import Part
from bookgen.pages.layout.blocks import Heading
from bookgen.pages.layout.flow import Frame, Row, height_of
from bookgen.pages.layout.rows import ruled
from bookgen.products.book.outline import Outline


def notes_page(book: Outline, frame: Frame) -> Part:
    title = ""
    heading, pitch = Heading(title).rows(frame), max(26, 2 * frame.scale.size)
    lines = int((frame.height - height_of(heading)) / pitch)
    return Part([*heading, *[ruled(Row(pitch, lambda x, y, _: ()), frame)] * lines], title)
