import shutil
import sys
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from bookgen.api.build import build
from bookgen.exchange.ipuz import IPUZ_KINDS
from bookgen.pages.render import png
from bookgen.verify.pixels import read_png
from bookgen.verify.run import verify
from tests.support.spoil import DIGIT, built, other_digit, words

RUN = "product: daily\nstart: 2027-01-01\nend: 2027-01-05\n"
CONFIG = f"""{RUN}
week: {{mon: easy, tue: easy, fri: easy, sat: [{{size: 6, level: easy}}, {{kind: magic, level: easy}}]}}
width: 83mm
formats: [pdf, svg, eps, png, ipuz]
dpi: 150
web: {{url: "https://example.org/sudoku/"}}
"""
#: No. 5, which carries the solution of No. 4.
DAY, DAY_BEFORE = "2027-01-05", "2027-01-04"


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    return built(tmp_path_factory, CONFIG)


@pytest.fixture(scope="module")
def brief(tmp_path_factory):
    """To save time, only the last date has the other formats."""
    run = built(tmp_path_factory, CONFIG.replace(", svg, eps, png, ipuz", ""))
    (config := run.folder.parent / "config.yaml").write_text(CONFIG, encoding="utf-8")
    build(config, run.folder, jobs=1, dates=DAY)
    return run


@pytest.fixture
def run(brief, tmp_path):
    return brief.copy(tmp_path)


def test_a_good_run_passes(good):
    report = verify(good.folder)
    assert (report.faults, report.warnings) == ([], [])


def test_stars_and_separate_blocks_in_spanish(tmp_path_factory):
    more = "week: {mon: easy, tue: medium}\nwidth: 50mm\nblocks: [puzzle, solution, previous]\n"
    run = built(tmp_path_factory, f"{RUN}{more}stars: true\nlanguage: es")
    assert run.faults() == []
    run.edit(1, r"(?m)^0 g .* l h f$", "", f"{DAY}-puzzle.pdf")
    run.fails("puzzle 2", "it has 1 star, and medium has 2")
    shutil.copy(run / f"{DAY}-solution.pdf", run / f"{DAY}-previous.pdf")
    run.fails(f"{DAY}-previous.pdf, page 1, puzzle 1", "the answer shows")


def test_without_a_pdf_outlines_are_read_and_a_picture_is_owned_up_to(tmp_path_factory):
    run = built(tmp_path_factory, f"{RUN}week: {{mon: easy}}\nwidth: 83mm\nformats: [svg, png]")
    report = verify(run.folder)
    assert report.faults == []
    assert "its digits were not checked" in str(report.warnings[0])
    run.edit_text(f"{DAY_BEFORE}.svg", r'(?s)(.*)<use xlink:href="#b\d+" x="0"/></g>', r"\1</g>")
    run.fails(".svg", "shows nothing for")


def test_an_issue_that_ipuz_cannot_hold_needs_no_file(tmp_path_factory):
    run = built(
        tmp_path_factory, f"{RUN}week: {{mon: easy, tue: {{kind: magic, level: easy}}}}\nformats: [ipuz]"
    )
    assert run.faults() == [] and not (run / f"{DAY}.ipuz").exists()


@pytest.mark.parametrize("puzzle", [*(f"kind: {kind}" for kind in IPUZ_KINDS), "size: 12"])
def test_whatever_ipuz_can_hold_is_read_back(tmp_path_factory, puzzle):
    run = built(tmp_path_factory, f"{RUN}week: {{tue: {{{puzzle}, level: easy}}}}\nformats: [ipuz]")
    assert run.faults() == []
    run.edit_text(f"{DAY}.ipuz", r'"solution": \[\[([^,]+), ([^,]+)', r'"solution": [[\2, \1')
    run.fails("not those in print")


@pytest.mark.parametrize("theme", ["plain", "classic", "bold", "clear", "festive", "kids"])
def test_the_accents_of_a_heading_stay_on_the_block(tmp_path_factory, theme):
    look = f"theme: {{extends: {theme}, heading_style: rule, type: {{masthead: {{leading: 1}}}}}}"
    run = built(tmp_path_factory, f"{RUN}week: {{mon: easy}}\nwidth: 170mm\ntitle: ÅÜÉ\n{look}")
    assert run.faults() == []


def test_a_wrong_previous_solution(run):
    run.edit(1, r"(?s)(.*Td )\((\d)\)Tj", other_digit, f"{DAY}.pdf")
    run.fails(f"{DAY}.pdf, page 1, puzzle 4", "the answer shows")


def test_an_issue_withdrawn_without_setting_the_next_again(run):
    with run.manifest() as data:
        data["puzzles"] = [record for record in data["puzzles"] if record["date"] != "2027-01-02"]
        del data["settings"]["issues"]["2027-01-02"]
    run.fails(f"{DAY_BEFORE}.pdf", "has 3 grids, and should have 1 puzzle and 1 solution")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (DIGIT, other_digit, "puzzle 5: the grid shows"),
        ("January 5", "January 6", f"puzzle 5: it does not have its date, {DAY}"),
        ("January 4", "January 3", f"puzzle 4: the answer does not have its date, {DAY_BEFORE}"),
        ("to No. 4", "to No. 41", 'the caption "Solution to No. 4"'),
        (r"\(No. 5\)", "(No. 6)", 'numbered "No. 6"'),
        (r"\(Easy\)", "(Hard)", "does not give its level"),
        (r"(?m)^(0 g )\S+ \S+ m[^h]*h([^B]{2000,} f)$", r"\1\2", "QR code for No. 5"),
        ("0 g BT", "0 1 0 0 k BT", "coloured ink"),
        (r" 1 w ", " 0.9 w ", "the least is 1 pt"),
        (r"\Z", words("x", 50, -20, 5.5), "the least is 6 pt"),
        (r"\Z", words("x", 234, -20), "runs off the right edge"),
    ],
)
def test_a_spoiled_block(run, old, new, cause):
    run.edit(1, old, new, f"{DAY}.pdf")
    run.fails(f"{DAY}.pdf, page 1", cause)


def test_the_width_is_exact_and_the_file_pdfx(run):
    with run.pdf(f"{DAY}.pdf") as writer:
        writer.pages[0].mediabox.right += 0.2
        del writer.root_object["/OutputIntents"]
    run.fails(f"{DAY}.pdf", "measures")
    run.fails(f"{DAY}.pdf", "not PDF/X-1a")


def test_another_days_file_in_each_format(good, tmp_path):
    run = good.copy(tmp_path)
    causes = {
        "svg": "has 2 grids",
        "eps": "has 2 grids",
        "ipuz": "not those in print",
        "html": "not on the page",
    }
    for extension in causes:
        shutil.copy(run / f"{DAY}.{extension}", run / f"2027-01-01.{extension}")
    faults = run.faults()
    for extension, cause in causes.items():
        assert any(f"2027-01-01.{extension}, puzzle 1" in fault and cause in fault for fault in faults), (
            faults
        )


@pytest.mark.parametrize(
    ("extension", "old", "new", "cause"),
    [
        ("svg", r'(?s)(.*)"#b49"', r'\1"#b50"', "shows 2 for 1"),
        ("eps", r"(?s)(.*) b49 Q", r"\1 b50 Q", "shows 2 for 1"),
        ("svg", r'stroke="#000000"', 'stroke="#000080"', "coloured ink"),
        ("eps", r"0 0 0 1 k", "1 0 0 1 k", "coloured ink"),
        ("svg", "</svg>", "", "cannot be read"),
        ("eps", "%%EOF", "", "cannot be read"),
        ("ipuz", r'"solution": \[\[\d', '"solution": [[0', "not those in print"),
        ("ipuz", r'("solution": \[\[[^\]]+)\], \[', r"\1, ", "not those in print"),  # two rows as one
        ("ipuz", '"solution"', "", "cannot be read"),
    ],
)
def test_a_spoiled_format(run, extension, old, new, cause):
    run.edit_text(f"{DAY}.{extension}", old, new)
    run.fails(f"{DAY}.{extension}", cause)


def test_a_picture_with_one_digit_rubbed_out(run):
    record, path = run.record(number=5), run / f"{DAY}.png"
    x, y, side, _ = (length * 150 / 72 for length in record["placements"][0]["box"])
    row, column = divmod(record["givens"].index(next(filter(None, record["givens"]))), 9)
    with Image.open(path) as opened:
        image = opened.copy()
    left, top = x + column * side / 9, image.height - y - side + row * side / 9
    ImageDraw.Draw(image).rectangle((left + 6, top + 6, left + side / 9 - 6, top + side / 9 - 6), fill=255)
    image.save(path, dpi=(150, 150))
    run.fails(f"{DAY}.png", f"is not a picture of {DAY}.pdf")
    image.convert("RGB").save(path)
    run.fails(f"{DAY}.png", "not in black and grey")
    image.reduce(2).save(path)
    run.fails(f"{DAY}.png", "pixels, not")
    path.write_bytes(path.read_bytes()[:200])
    run.fails(f"{DAY}.png", "cannot be read")


def test_the_index_and_the_proof(run):
    run.edit_text("index.csv", run.record(number=5)["id"], "0" * 10)
    run.edit(1, DIGIT, other_digit, "proof.pdf")
    run.fails("index.csv, puzzle 5", "column 7")
    run.fails("proof.pdf, page 1", "shows")
    run.edit_text("index.csv", r"[^\n]*\n\Z", "")
    run.fails("index.csv", "has 4 rows for 5 puzzles")


def test_a_repeat_is_a_fault_unless_it_is_declared(run):
    with run.manifest() as data:
        data["puzzles"][4] |= {key: data["puzzles"][0][key] for key in ("id", "givens", "solution")}
    run.fails("puzzle 5: it repeats")
    with run.manifest() as data:
        data["puzzles"][4]["origin"]["reused"] = "2027-01-01"
    assert not any("repeats" in fault for fault in run.faults())


def test_a_picture_may_be_smoothed_another_way(run):
    path = run / f"{DAY}.png"
    with Image.open(path) as opened:
        image = opened.copy()
    image.point(lambda grey: 85 * round(grey / 85)).save(path, dpi=(150, 150))
    assert run.faults() == []


def test_an_earlier_releases_picture_with_hinted_letters_is_sound(run, monkeypatch):
    path = run / f"{DAY}.png"
    monkeypatch.setattr(png, "outline_letters", lambda page: None)
    hinted = png.render_png((run / f"{DAY}.pdf").read_bytes(), 150)
    assert hinted != path.read_bytes()
    path.write_bytes(hinted)
    assert run.faults() == []


@pytest.mark.parametrize("mode", ["L", "1"])
def test_a_picture_is_decoded_exactly(mode):
    image = Image.effect_mandelbrot((203, 77), (-2, -1, 1, 1), 60).convert(mode)
    image.save(file := BytesIO(), "PNG")
    assert read_png(file.getvalue()) == (203, 77, image.convert("L").tobytes(), None)


def test_a_changed_byte_in_a_picture(run):
    data = bytearray((run / f"{DAY}.png").read_bytes())
    data[len(data) // 2] ^= 1
    (run / f"{DAY}.png").write_bytes(data)
    run.fails(f"{DAY}.png: cannot be read as a PNG (it is cut short or damaged)")


def test_a_picture_is_compared_without_pillow(run, monkeypatch):
    run.edit(1, DIGIT, r"\1", f"{DAY}.pdf")
    for name in [name for name in sys.modules if name.partition(".")[0] == "PIL"]:
        monkeypatch.setitem(sys.modules, name, None)
    run.fails(f"{DAY}.png", "is not a picture of")


def test_the_sum_under_a_very_large_solution_is_found(tmp_path_factory):
    week = "week: {mon: {kind: magic, size: 3, level: medium, numbers: 1/4 to 20}}"
    assert (
        built(tmp_path_factory, f"{RUN}{week}\nwidth: 260mm\nblocks: [each, solution]", seed=2).faults() == []
    )
