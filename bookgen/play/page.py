"""The page for a build's own puzzles."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from bookgen.figures import board_name, is_standard
from bookgen.locales import Words
from bookgen.model.record import Record
from bookgen.pages.theme.roles import Theme
from bookgen.play.content import Content
from bookgen.play.document import write_document
from bookgen.play.path import hints_of
from bookgen.play.table import SharedRows

#: Before the number of an appendix's puzzle in an address: play.html#A3.
APPENDIX = "A"


def build_page(
    records: Sequence[Record], title: str, words: Words, theme: Theme | None = None, *, levels: bool = True
) -> bytes:
    """Opens on the first record of the latest date, if any. Without `levels`, the file names no level."""
    content, puzzles = Content([words], theme=theme, levels=levels), SharedRows()
    entries = [
        {
            **_labels(record, words, levels),
            "puzzle": puzzles.place(content.puzzle(record.puzzle, hints_of(record.puzzle), record.symbols)),
        }
        for record in records
    ]
    days = [record.date or date.min for record in records]
    data = {"entries": entries, "puzzles": puzzles.rows, "first": days.index(max(days)) if days else 0}
    return write_document(title, content, "build", data)


def _labels(record: Record, words: Words, levels: bool) -> dict[str, Any]:
    puzzle = record.puzzle
    plain = record.appendix or is_standard(puzzle.kind, puzzle.size)
    details = [
        words.date(record.date, "long") if record.date else "",
        "" if plain else board_name(puzzle.kind, puzzle.size, words),
        words(f"level.{puzzle.level}") if levels else "",
    ]
    return {
        "id": puzzle.id,
        "number": f"{APPENDIX if record.appendix else ''}{record.number}",
        "name": words("book.square_number" if record.appendix else "web_build.number", number=record.number),
        "details": " · ".join(filter(None, details)),
    }
