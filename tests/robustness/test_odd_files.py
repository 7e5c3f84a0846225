"""Odd files, each with the one right outcome."""

import re
from pathlib import Path

import pytest

from bookgen.config.font_warnings import font_warnings
from bookgen.config.load import parse_config
from bookgen.host.files import Memory
from bookgen.host.user_pdf import read_pdf
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.store.class_sets import sets_in
from bookgen.store.manifest import parse_manifest, read_manifest
from tests.robustness.samples import BOOK, form, opentype, pdf, stream, truetype

STORED = Path(__file__).parents[1] / "data/format-1/output"


def load(text, contents):
    return parse_config(text, Path("c.yaml"), Memory(contents)).config


@pytest.mark.parametrize(
    "make",
    [
        lambda: truetype(em=1),
        lambda: truetype(height=0),
        lambda: truetype(height=32_000),
        lambda: truetype(width=65_000),
        lambda: opentype(depth=2, copies=10, step=(30_000, "hlineto")),
    ],
    ids=["tiny em", "flat", "tall", "wide", "far"],
)
def test_a_font_with_absurd_letters_is_damaged(make):
    with pytest.raises(BookgenError, match=r"^c\.yaml:5:7: a\.ttf is damaged"):
        load(BOOK + "font: a.ttf", {"a.ttf": make()})


@pytest.mark.parametrize("odd", [{"width": 0}, {"blank": True}], ids=["narrow", "blank"])
def test_digits_that_would_not_be_seen_are_borrowed(odd):
    config = load(BOOK + "font: a.ttf", {"a.ttf": truetype(**odd)})
    assert {font.file.name for font, _ in config.typeface.letters("19", "regular")} == {
        "SourceSansPro-Regular.ttf"
    }
    assert 'has no "123456789"' in str([*font_warnings(config)][-1])


def test_a_faulty_word_is_placed_and_its_file_is_named_once():
    config = BOOK.replace("count: 1", "count: 1, words: w.txt")
    with pytest.raises(BookgenError, match=r": w\.txt, line 2: U\+007F"):
        load(config, {"w.txt": b"word\nab\x7fc"})
    with pytest.raises(BookgenError, match=r"\d: w\.txt: cannot find"):
        load(config, {})


def test_the_inks_of_a_mask_are_not_the_pages():
    data = pdf(b"/G gs", b"/ExtGState<</G<</SMask<</G 4 0 R>>>>>>", [form(b"1 0 0 rg 1 1 1 1 k")])
    (page,) = read_pdf(Memory({"a.pdf": data}), Path("a.pdf"))
    assert (page.survey.transparency, page.survey.rgb, page.survey.most_ink) == (True, False, 0)


@pytest.mark.thorough
def test_the_ink_of_a_whole_cover_at_400_dpi_is_measured():
    image = b"/Subtype/Image/Width 5200/Height 3700/BitsPerComponent 8/ColorSpace/DeviceCMYK"
    data = pdf(b"/X Do", b"/XObject<</X 4 0 R>>", [stream(image, b"\xff\xff\xff\0" * 5200 * 3700)])
    assert read_pdf(Memory({"a.pdf": data}), Path("a.pdf"))[0].survey.most_ink == 3


@pytest.mark.parametrize("setting", ["week: {mon", "week: {mon: easy}\ndates: {2027-03-01"])
def test_a_contest_that_closes_on_a_foreign_weekday_is_refused_at_its_place(setting):
    text = f"product: daily\n{setting}: {{puzzles: easy, contest: {{\n  closes: Freitag}}}}}}\n"
    with pytest.raises(BookgenError, match=rf'^c\.yaml:{text.count(chr(10))}:11: unknown weekday "freitag"'):
        load(text, {})
    assert load(text + "language: de", {})


def test_a_days_title_that_cannot_be_printed_is_told_once_at_its_place():
    with pytest.raises(BookgenError, match=r'^c\.yaml:2:36: .* has no "数"[^\n]*$'):
        load("product: daily\nweek: {sat: {puzzles: easy, title: 数}}", {})


def test_a_stored_date_at_the_end_of_time_is_damage():
    manifest = (STORED / "daily/puzzles.json").read_text(encoding="utf-8")
    with pytest.raises(BookgenError, match="the year 9999 is out of range"):
        parse_manifest(re.sub(r'"date": "[-0-9]+"', '"date": "9999-12-31"', manifest), "puzzles.json")


@pytest.mark.parametrize(
    ("key", "wrong"), [("reused", True), ("plan", [{"request": {"kind": 9}, "count": 1}])]
)
def test_a_stored_set_with_a_value_of_the_wrong_type_is_damage(key, wrong):
    manifest = read_manifest(STORED / "handout/puzzles.json")
    with pytest.raises(BookgenError, match="damaged"):
        sets_in({"sets": [FrozenMap({**manifest.settings["sets"][0], key: wrong})]}, Path())
