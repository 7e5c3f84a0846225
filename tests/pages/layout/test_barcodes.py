from random import Random

import pytest

from bookgen.model.errors import SettingError
from bookgen.pages.layout.barcodes import ean13, qr_code, qr_least_side
from bookgen.pages.layout.bounds import bounds
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Box, Text, rectangle
from bookgen.pages.theme.inks import BLACK
from tests.support.figures import STYLES
from tests.support.pictures import pdf_of, scanned


def on_black(width, height, shapes):
    """So that only a code's own quiet zone can set it off."""
    return pdf_of(Page(width, height, (rectangle(Box(0, 0, width, height), fill=BLACK), *shapes)))


def test_qr_codes_scan_at_their_least_size(tmp_path):
    rng = Random(1)
    for length in (0, 5, 20, 45, 70, 100, 200, 440):
        text = f"https://example.org/{'p' * length}#{rng.getrandbits(50):X}"
        side = qr_least_side(text)
        assert scanned(
            on_black(side + 20, side + 20, qr_code(text, Box(10, 10, side, side))), tmp_path, 300
        ) == [text]


def test_an_address_too_long_for_a_qr_code_is_refused():
    with pytest.raises(SettingError, match="too long"):
        qr_least_side("https://example.org/" + "x" * 3000)


@pytest.mark.parametrize("style", ["kdp", "large"])
@pytest.mark.parametrize("area", [(144, 86.4), (126, 72)])
def test_an_isbn_scans_and_stays_in_its_box(style, area, tmp_path):
    isbns, shapes = ["9780306406157", "9791234567896", "9789876543217"], []
    for place, isbn in enumerate(isbns):
        box = Box(10, 10 + 100 * place, *area)
        code = ean13(isbn, box, STYLES[style])
        assert bounds(code, STYLES[style].typeface) == pytest.approx(box, abs=0.5)
        assert all(shape.size >= (7 if area[0] == 144 else 6) for shape in code if isinstance(shape, Text))
        shapes += code
    assert sorted(scanned(on_black(170, 310, shapes), tmp_path, 300)) == sorted(isbns)
