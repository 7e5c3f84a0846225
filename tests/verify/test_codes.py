"""A QR code is known by the address that it opens, whichever encoder made it."""

import pytest
import segno
from reportlab.graphics.barcode import qrencoder

from bookgen.verify.canvas import Canvas
from bookgen.verify.codes import opens, qr_codes


def by_segno(url):
    return segno.make_qr(url.encode(), error="M", mode="byte", mask=2, boost_error=False).matrix


def by_reportlab(url):
    """As in the folders that earlier releases made."""
    code = qrencoder.QRCode(None, qrencoder.QRErrorCorrectLevel.M)
    code.addData(qrencoder.QR8bitByte(url))
    code.make()
    return code.modules


@pytest.mark.parametrize("encode", [by_segno, by_reportlab])
@pytest.mark.parametrize("length", [40, 41, 42, 43, 212, 213])  # 42 and 213 bytes just fill a code
def test_it_opens_its_own_address_and_no_other(encode, length):
    url, canvas = "https://example.org/".ljust(length, "a"), Canvas(99, 99)
    for row, modules in enumerate(encode(url)):
        for column in (column for column, dark in enumerate(modules) if dark):
            canvas.rectangle(column, 90 - row, 1, 1)
    canvas.paint(fill=True, stroke=False)
    [code] = qr_codes(canvas.finish())
    assert opens(code, url)
    assert not opens(code, f"{url[:-1]}b")
