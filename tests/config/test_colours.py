"""Colours against Pillow's reading of them."""

from random import Random

import pytest
from PIL import ImageColor

from bookgen.config.colours import parse_colour

FORMS = (
    "rgb({}, {}, {})",
    "rgba({},{},{},{})",
    "RGB({}%,{}%,{}%)",
    "hsl({}.5, {}%, {}.%)",
    "hsv({},{}%,{}%)",
)
FORMS += (
    "hsb({},{}.25%,{}%)",
    "#{:02x}{:02X}{:02x}",
    "#{:02x}{:02x}{:02x}{:02x}",
    "#{:02x}a",
    "#{:02x}{:02x}",
)


def test_every_name_and_every_form_has_pillows_value():
    rng = Random(1)
    written = [form.format(*rng.choices(range(120), k=4)) for form in FORMS for _ in range(200)]
    for text in (*ImageColor.colormap, *written):
        assert parse_colour(text) == ImageColor.getrgb(text)[:3], text


def test_spaces_and_the_hash_do_not_matter():
    assert parse_colour("Dark Blue") == parse_colour("00008B") == (0, 0, 139)


@pytest.mark.parametrize(
    "text", ["nvy", "", "bad", "#12345", "rgb(1,2)", "rgb(1,2%,3)", f"rgb({'9' * 5000},0,0)"]
)
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match="unknown colour"):
        parse_colour(text)
