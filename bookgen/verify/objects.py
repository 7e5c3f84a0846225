"""pypdf's objects, read strictly: pypdf guesses at damage, and a printer's software may not."""

import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pypdf.generic import StreamObject

from bookgen.verify.page import UnreadableError

_MOST_STREAM_BYTES = 50_000_000


class _Complaints(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        raise UnreadableError(f"is damaged ({record.getMessage():.80})")


@contextmanager
def reading() -> Iterator[None]:
    """pypdf meets damage with errors of every type, or with a logged warning. fontTools also warns of
    trifles, such as a font's date, so it is not heard."""
    handlers = {"pypdf": _Complaints(logging.WARNING), "fontTools": logging.NullHandler()}
    for name, handler in handlers.items():
        logging.getLogger(name).addHandler(handler)
    try:
        yield
    except UnreadableError:
        raise
    except Exception as error:
        cause = str(error) or type(error).__name__
        raise UnreadableError(f"cannot be read as a PDF ({cause:.80})") from error
    finally:
        for name, handler in handlers.items():
            logging.getLogger(name).removeHandler(handler)


def value_of(table: Any, key: str, default: Any = None) -> Any:
    """pypdf follows a reference for [], and not for `get`."""
    return table[key] if key in table else default  # noqa: SIM401


def data_of(stream: Any) -> bytes:
    """pypdf would pass over a false checksum, and with it a changed byte."""
    if value_of(stream, "/Filter") not in ("/FlateDecode", ["/FlateDecode"]) or "/DecodeParms" in stream:
        return bytes(stream.get_data())
    inflater = zlib.decompressobj()
    data = inflater.decompress(StreamObject.get_data(stream), _MOST_STREAM_BYTES)
    if not inflater.eof:
        raise UnreadableError("is damaged (a stream does not end)")
    return data
