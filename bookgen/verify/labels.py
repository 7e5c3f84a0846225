"""The label over a grid: its number, its level and its QR code."""

import re
from collections.abc import Iterator

from bookgen.model.diagnostics import Message, say
from bookgen.verify.codes import opens, qr_codes
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.wording import quoted, says, squash


def number_faults(grid: PrintedGrid) -> Iterator[Message]:
    title = grid.label[:1]
    if not says(title, grid.title(number=grid.listed.number)):
        yield say("verify.label.number" if title else "verify.label.no_number", text=quoted(title))


def level_faults(grid: PrintedGrid) -> Iterator[Message]:
    """The level is one of the details, which have dots, bars or dashes between them."""
    level = grid.words(f"level.{grid.listed.puzzle.level}")
    wanted, *details = (re.sub("^|[·•|–—]|$", "·", squash(t)) for t in (level, *(t.text for t in grid.label)))
    if details and squash(level) and not any(wanted in each for each in details):
        yield say("verify.label.level", label=quoted(grid.label), level=level)


def code_faults(grid: PrintedGrid) -> Iterator[Message]:
    codes = (code for code in qr_codes(grid.page) if grid.over.holds(code.box.centre))
    nearest = min(codes, key=lambda code: code.box.bottom, default=None)
    if not grid.settings.url:
        if nearest:
            yield say("verify.label.unknown_code")
    elif nearest is None:
        yield say("verify.label.no_code")
    elif not opens(nearest, url := f"{grid.settings.url}#{grid.listed.puzzle.id}"):
        yield say("verify.label.code", url=url)
