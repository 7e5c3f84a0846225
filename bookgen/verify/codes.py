"""QR codes and barcodes, read from their bars."""

from functools import lru_cache
from itertools import pairwise, product
from types import SimpleNamespace
from typing import Any

from bookgen.verify.geometry import around
from bookgen.verify.page import ReadPage, ReadPath, is_dark

#: The widths of an EAN digit's two spaces and two bars. The second code has them backwards.
_WIDTHS = ("3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112")
#: Which of the next six digits are backwards, by the first digit.
_FIRST = ("000000", "001011", "001101", "001110", "010011", "011001", "011100", "010101", "010110", "011010")
_BARS, _MODULES = 30, 95


def qr_codes(page: ReadPage) -> list[ReadPath]:
    """Those that nothing is painted over."""
    return [
        path
        for path in page.paths
        if len(path.traces) > 2 * _BARS and path.stroke is None and is_dark(path.fill) and path.closed
        if 0.8 < path.box.aspect < 1.25 and all(len(t.hull) == 4 for t in path.traces)
        if not any(other.order > path.order and other.touches(path.box) for other in page.paths)
    ]


def opens(code: ReadPath, url: str) -> bool:
    """Whether its modules are those of the address, under any of the eight masks. Ours use the third."""
    box, module = code.box, code.box.width / _modules(url, 2, True)[0] or 1
    dark = {
        (row, column)
        for run in map(around, code.loops)
        for row in range(round((box.top - run.top) / module), round((box.top - run.bottom) / module))
        for column in range(round((run.left - box.left) / module), round((run.right - box.left) / module))
    }
    return any(dark == _modules(url, *how)[1] for how in product((2, 0, 1, 3, 4, 5, 6, 7), (True, False)))


@lru_cache(maxsize=64)
def _modules(url: str, mask: int, padded: bool) -> tuple[int, set[tuple[int, int]]]:
    """The side of the address's code, and the row and column of each dark module.

    Some encoders put a byte of zeros before the usual padding, which no reader looks at."""
    from reportlab.graphics.barcode import qrencoder

    encoder: Any = qrencoder
    code = encoder.QRCode(None, encoder.QRErrorCorrectLevel.M)
    code.addData(encoder.QR8bitByte(url))
    code.version = code.calculate_version()
    room = sum(b.dataCount for b in encoder.QRRSBlock.getRSBlocks(code.version, code.errorCorrectLevel))
    if padded and len(url.encode()) + (2 if code.version < 10 else 3) < room:
        code.dataList.append(SimpleNamespace(write=lambda buffer, _: buffer.put(0, 8)))
    code.makeImpl(False, mask)
    return len(code.modules), {(r, c) for r, row in enumerate(code.modules) for c, on in enumerate(row) if on}


def read_ean(path: ReadPath) -> str | None:
    """The thirteen digits, if this is a barcode."""
    if len(path.traces) != _BARS or not is_dark(path.fill) or not path.box.width:
        return None
    edges = sorted(edge for bar in map(around, path.loops) for edge in (bar.left, bar.right))
    widths = "".join(str(round((b - a) * _MODULES / path.box.width)) for a, b in pairwise(edges))
    groups = [widths[start : start + 4] for start in (*range(3, 27, 4), *range(32, 56, 4))]
    backwards = "".join("0" if group in _WIDTHS else "1" for group in groups[:6])
    forwards = [group if group in _WIDTHS else group[::-1] for group in groups]
    if backwards not in _FIRST or not {*forwards} <= {*_WIDTHS}:
        return None
    return "".join(map(str, (_FIRST.index(backwards), *map(_WIDTHS.index, forwards))))
