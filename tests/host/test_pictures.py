"""bookgen where Pillow is missing, and the conversions that need it."""

import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from bookgen.host.files import Memory
from bookgen.model import limits
from bookgen.model.errors import SettingError
from bookgen.model.printers import PRINTERS
from bookgen.products.book.cover.design import CoverSheet
from bookgen.products.book.cover.own_art import load_art, place_front
from tests.support.programs import ROOT

BOOK = "title: T\npuzzles: {easy: 1}\nmagic_squares: false\n"
WITHOUT_PILLOW = """
import sys

class Blocker:
    def find_spec(self, name, *_):
        if name == "PIL":
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, Blocker())
from bookgen.cli.main import main
main()
"""


def without_pillow(*arguments):
    command = [sys.executable, "-c", WITHOUT_PILLOW, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)


def build(folder, text):
    (folder / "b.yaml").write_text(text, encoding="utf-8")
    return without_pillow("build", folder / "b.yaml", "-o", folder / "out", "--jobs", "1")


def png(colour):
    file = BytesIO()
    Image.new("RGB", (20, 30), colour).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "picture", "mode"),
    [
        (BOOK + "cover: {colour: navy}\npreview: true", "preview.png", "RGB"),
        (
            "product: daily\nweek: easy\nstart: 2027-01-04\nend: 2027-01-04\nformats: pdf, png, svg, eps",
            "2027-01-04.png",
            "L",
        ),
    ],
    ids=["book", "daily"],
)
def test_a_build_needs_no_pillow(text, picture, mode, tmp_path):
    built = build(tmp_path, text)
    assert built.returncode == 0, built.stderr
    verified = without_pillow("verify", tmp_path / "out")
    assert verified.returncode == 0, verified.stdout + verified.stderr
    with Image.open(tmp_path / "out" / picture) as image:
        darkest, lightest = image.convert("L").getextrema()
        assert image.mode == mode and darkest < 50 and lightest == 255


def test_a_picture_of_ones_own_says_that_it_needs_pillow(tmp_path):
    (tmp_path / "art.png").write_bytes(png("red"))
    built = build(tmp_path, BOOK + "cover: {image: art.png}")
    assert built.returncode == 2
    assert "b.yaml:4:16: a picture of your own needs the package Pillow" in built.stderr


def cover(data, width=432):
    art = load_art(Memory({"art.png": data}), "cover.image", Path("art.png"))
    return place_front(art, CoverSheet(width=width, height=648, spine=20), PRINTERS["kdp"]).shape.jpeg


def test_a_picture_is_converted_again_only_for_other_contents_or_another_size():
    first = cover(png("red"))
    assert cover(png("red")) is first
    assert cover(png("blue")) != first
    assert cover(png("red"), width=600) != first


def test_too_long_a_file_is_refused_at_its_setting():
    with pytest.raises(SettingError, match="Save it as a JPEG") as caught:
        cover(bytes(limits.IMAGE_BYTES + 1))
    assert caught.value.setting == "cover.image"
