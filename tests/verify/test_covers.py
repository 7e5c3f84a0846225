"""Every style of cover reads back, and so does finished art."""

import shutil

import pytest
from PIL import Image

from bookgen.model.covers import COVER_STYLES
from tests.support.covers import black_pdf
from tests.support.spoil import built

CONFIG = """
title: Sunday Sudoku
page: 6x9
puzzles: [{size: 4, level: easy, count: 4}]
magic_squares: false
"""
WRAP = CONFIG + "spine: 0.04in\n"


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


@pytest.mark.parametrize("style", [style if style == "playful" else slow(style) for style in COVER_STYLES])
def test_each_style_passes_and_another_volumes_cover_does_not(tmp_path_factory, style):
    one, twelve = (built(tmp_path_factory, WRAP + f"volume: {n}\ncover: {{style: {style}}}") for n in (1, 12))
    assert one.faults() == []
    shutil.copy(twelve / "cover.pdf", one / "cover.pdf")
    one.forget_pages()
    one.fails("cover.pdf", 'does not have "Volume 1" on its front')


def test_the_back_has_another_puzzle_than_the_front(tmp_path_factory):
    book = built(tmp_path_factory, WRAP + "cover: {headline: false}")
    drawn = book.data["settings"]["printed"]["cover.pdf"][0]["words"].split("\n")
    digits = "".join(line for line in drawn if line.isdigit())
    givens = ["".join(str(digit) for digit in each["givens"] if digit) for each in book.data["puzzles"]]
    assert digits == givens[1] + givens[0] != givens[0] * 2


def test_a_home_front_passes_and_will_not_do_for_a_wrap(tmp_path_factory):
    book = built(tmp_path_factory, CONFIG + "cover: true")
    assert book.faults() == []
    with book.manifest() as data:
        del data["settings"]["cover"]
    book.fails("cover.pdf", "is 6 in wide")


@pytest.mark.parametrize(
    ("key", "form"), [slow("front", "png"), ("front", "pdf"), slow("wrap", "png"), slow("wrap", "pdf")]
)
def test_finished_art_passes_until_something_is_laid_over_it(tmp_path_factory, tmp_path, key, form):
    art, inches = tmp_path / f"art.{form}", (12.29 if key == "wrap" else 6.25, 9.25)
    if form == "pdf":
        art.write_bytes(black_pdf(*(72 * side for side in inches)))
    else:
        Image.new("RGB", [round(100 * side) for side in inches], "teal").save(art)
    book = built(tmp_path_factory, WRAP + f"cover: {{{key}: '{art}'}}")
    assert book.faults() == []
    book.paint(1, "0 0 0 0 k 600 300 50 50 re f", "cover.pdf")
    book.fails("cover.pdf", "something laid over its finished art")
    book.edit(1, r"/\S+ Do", "", "cover.pdf", count=0)
    book.fails("cover.pdf", "does not have the finished art")
