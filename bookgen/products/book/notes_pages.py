"""A ruled page for the reader's notes."""

from bookgen.pages.layout.binding import Part
from bookgen.pages.layout.blocks import Heading
from bookgen.pages.layout.flow import Frame, Row, height_of
from bookgen.pages.layout.rows import ruled
from bookgen.products.book.outline import Outline


def notes_page(book: Outline, frame: Frame) -> Part:
    title = book.words("book.notes")
    return Part(notes_rows(Heading(title), frame), title)


def notes_rows(heading: Heading, frame: Frame) -> list[Row]:
    """They fill a page."""
    top, pitch = heading.rows(frame), max(26, 2.2 * frame.scale.size)
    lines = int((frame.height - height_of(top)) / pitch)
    return [*top, *[ruled(Row(pitch, lambda x, y, _: ()), frame)] * lines]
