"""pypdf's objects, read strictly: pypdf guesses at damage, and a printer's software may not."""

import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pypdf.generic import StreamObject

from bookgen.model.diagnostics import say
from bookgen.verify.geometry import Rect
from bookgen.verify.report import UnreadableError, damage_as

_MOST_STREAM_BYTES = 50_000_000


class _Complaints(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        raise UnreadableError(say("verify.file.damaged", cause=record.getMessage()))


@contextmanager
def reading() -> Iterator[None]:
    """pypdf meets some damage with a logged warning. fontTools warns of trifles, so it is not heard."""
    handlers = {"pypdf": _Complaints(logging.WARNING), "fontTools": logging.NullHandler()}
    for name, handler in handlers.items():
        logging.getLogger(name).addHandler(handler)
    try:
        with damage_as(lambda cause: say("verify.file.pdf", cause=cause)):
            yield
    finally:
        for name, handler in handlers.items():
            logging.getLogger(name).removeHandler(handler)


def value_of(table: Any, key: str, default: Any = None) -> Any:
    """pypdf follows a reference for [], and not for `get`."""
    return table[key] if key in table else default  # noqa: SIM401


def box_of(table: Any, key: str) -> Rect:
    return Rect(*map(float, value_of(table, key, (0, 0, 0, 0))))


def data_of(stream: Any) -> bytes:
    """pypdf would pass over a false checksum, and with it a changed byte."""
    if value_of(stream, "/Filter") not in ("/FlateDecode", ["/FlateDecode"]) or "/DecodeParms" in stream:
        return bytes(stream.get_data())
    inflater = zlib.decompressobj()
    data = inflater.decompress(StreamObject.get_data(stream), _MOST_STREAM_BYTES)
    if not inflater.eof:
        raise UnreadableError(say("verify.file.stream"))
    return data
