"""The cells of an Excel workbook, as text."""

import datetime
import io
import warnings
import zipfile
from itertools import islice
from typing import NamedTuple

from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError

#: What a spreadsheet writes for each element of XML, at the least. Reading takes as long for a bare one.
_ELEMENT_BYTES = 12


class Tab(NamedTuple):
    title: str
    #: From the first row, blank ones too.
    rows: list[list[str]]


def is_workbook(data: bytes, name: str) -> bool:
    return data.startswith(b"PK\x03\x04") and (name.lower().endswith(".xlsx") or b"xl/workbook" in data)


def read_tabs(data: bytes, name: str, columns: int) -> list[Tab]:
    """The tabs that are not hidden. A formula is the value that was saved with it."""
    try:
        tabs = _tabs(data, columns) if _is_small(data) else None
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise BookgenError(say("roster.bad_workbook"), at=name) from None
    if tabs is None or len(tabs) > limits.WORKBOOK_TABS:
        raise BookgenError(_too_large(), at=name)
    return tabs


def _is_small(data: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        # zipfile never unpacks more than the size that a member declares.
        if sum(member.file_size for member in packed.infolist()) > limits.WORKBOOK_BYTES:
            return False
        parts = map(packed.read, packed.infolist())
        elements = sum(part.count(b"<") - part.count(b"</") for part in parts)
    return _ELEMENT_BYTES * elements <= limits.WORKBOOK_BYTES


def _too_large() -> Message:
    return say(
        "roster.large_workbook",
        size=limits.WORKBOOK_BYTES / 1e6,
        tabs=limits.WORKBOOK_TABS,
        rows=limits.WORKBOOK_ROWS,
    )


def _tabs(data: bytes, columns: int) -> list[Tab] | None:
    """None if there are too many rows, or too much text: one long text may be shared by every cell."""
    from openpyxl import load_workbook

    tabs, room, letters = [], limits.WORKBOOK_ROWS, limits.WORKBOOK_BYTES
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in islice(
            (s for s in book.worksheets if s.sheet_state == "visible"), limits.WORKBOOK_TABS + 1
        ):
            sheet.reset_dimensions()  # some programs state them wrongly
            rows = islice(sheet.iter_rows(max_col=columns, values_only=True), room + 1)
            tabs.append(Tab(sheet.title, [list(map(_text, row)) if {*row} - {None} else [] for row in rows]))
            letters -= sum(len(cell) for row in tabs[-1].rows for cell in row)
            if (room := room - len(tabs[-1].rows)) < 0 or letters < 0:
                return None
    return tabs


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)
