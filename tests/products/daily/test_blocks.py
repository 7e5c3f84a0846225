"""What a date's files show, as outside programs see them."""

import csv
import io
import re
from datetime import date, timedelta

import ipuz
import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from bookgen.config.load import load_config
from bookgen.figures import stand_in
from bookgen.model.errors import BookgenError
from bookgen.model.level import Level
from bookgen.model.record import Origin, Record
from bookgen.model.request import Request
from bookgen.model.units import MM
from bookgen.pages.layout.bounds import bounds
from bookgen.pages.layout.shapes import Path, Scatter, Text
from bookgen.products.daily.block import BlockSetter
from bookgen.products.daily.grids import Grids
from bookgen.products.daily.issues import Issue
from bookgen.products.daily.papers import Look
from bookgen.products.daily.wording import Wording
from bookgen.products.job import Job
from bookgen.puzzles import kinds
from tests.support.desk import Desk, line, said, solves
from tests.support.fonts import FONTS
from tests.support.pictures import flat, ghostscript_picture, poppler_picture, run, scanned

TWO_DAYS = "2027-01-04..2027-01-05"
SMALL = {"size": 6, "level": "easy"}


def setter_for(folder, text):
    path = folder / "paper.yaml"
    path.write_text(f"product: daily\n{text}", encoding="utf-8")
    config = load_config(path).config
    return BlockSetter(Look(config, says_where=False), Wording(config), Grids(config), config.width)


def check_width(setter):
    setter.grids.check_width(setter.width, "width", setter.look.config.everything_wanted, [])


def issues_of(records):
    records = list(records)
    return [Issue(each.date, (each,), tuple(records[:turn][-1:])) for turn, each in enumerate(records)]


def stand_ins(requests, days):
    """Issues that are never printed, with the requests in turn, and numbers that grow by a digit."""
    return issues_of(
        Record(stand_in(request), Origin(request), 990 + n, date=date(2027, 1, 1) + timedelta(n * 11))
        for n, request in zip(range(days), requests * days, strict=False)
    )


def test_a_block_says_what_it_is_and_the_first_invents_no_solution(tmp_path):
    desk = Desk(
        tmp_path, week="easy", title="Łatwe & <más>", credit="© Gazeta", par_times=True, first_number=41
    )
    desk.build(TWO_DAYS)
    first, second = desk.text("2027-01-04.pdf"), desk.text("2027-01-05.pdf")
    assert re.match(r"Łatwe & <más> Tuesday, January 5, 2027 No\. 42 Easy · \d+ min", second)
    assert "Solution to No. 41 Monday, January 4, 2027" in second
    assert "holds the digits 1 to 9." in second
    assert "© Gazeta" in second
    assert "Solution to" not in first
    assert len(re.findall(r"\b\d\b", first)) < 55


def test_spanish_with_stars_labels_and_no_rules(tmp_path):
    labels = {"daily.solution.one": "Ayer ({number})"}
    desk = Desk(tmp_path, week="medium", language="es", stars=True, rules=False, labels=labels)
    desk.build(TWO_DAYS)
    text = desk.text("2027-01-05.pdf")
    assert "Martes, 5 de enero de 2027" in text
    assert "Ayer (1) Lunes, 4 de enero de 2027" in text
    assert "Medio" not in text
    assert "Completa" not in text


@pytest.mark.parametrize("level", Level)
def test_a_star_for_each_level_reached(tmp_path, level):
    [issue] = stand_ins([Request(size=9, level=level)], 1)
    page = setter_for(tmp_path, "week: easy\nstars: true").block(issue, "puzzle")
    stars = [shape for shape in page.shapes if isinstance(shape, Path) and len(shape.segments) == 11]
    assert len(stars) == ["easy", "medium", "hard", "expert", "diabolical"].index(level) + 1


def test_blocks_alone(tmp_path):
    desk = Desk(tmp_path, blocks=["puzzle", "solution", "previous"], week={"mon-sun": [SMALL, SMALL]})
    desk.build(TWO_DAYS)
    grids = {key: found for key, found in desk.grids().items() if key[0] != "proof.pdf"}
    assert len(grids) == len(desk.files("2*")) == 5
    monday = grids["2027-01-04-solution.pdf", "answer"]
    assert monday == grids["2027-01-05-previous.pdf", "answer"]
    assert [*map(solves, monday, grids["2027-01-04-puzzle.pdf", "puzzle"])] == [True, True]


def test_every_format_is_the_same_picture_at_the_exact_width(tmp_path):
    desk = Desk(tmp_path, week="easy", formats=["pdf", "eps", "svg", "png", "ipuz"], width="3in", dpi=200)
    desk.build(TWO_DAYS)
    path = desk.output / "2027-01-05.pdf"
    reader = PdfReader(path)
    assert list(reader.pages[0].trimbox)[:3] == [0, 0, 216]
    assert reader.metadata["/GTS_PDFXConformance"] == "PDF/X-1a:2001"
    inks = run("gs", "-q", "-o", "-", "-sDEVICE=inkcov", path).split()
    assert [float(share) > 0 for share in inks[:4]] == [False, False, False, True]

    expected = poppler_picture(path.read_bytes(), 200)
    pictures = [
        Image.open(io.BytesIO(path.with_suffix(".png").read_bytes())),
        ghostscript_picture(path.with_suffix(".eps"), 200),
        Image.open(io.BytesIO(run("rsvg-convert", "-d", 200, "-p", 200, path.with_suffix(".svg")))),
    ]

    def difference(picture):
        """The most that any spot differs, once blurred enough to forgive a pixel's shift."""
        pair = (each.convert("L").resize(expected.size) for each in (picture, expected))
        return ImageChops.difference(
            *(each.filter(ImageFilter.GaussianBlur(5)) for each in pair)
        ).getextrema()[1]

    assert [picture.width for picture in pictures] == [600] * 3
    yesterday = poppler_picture((desk.output / "2027-01-04.pdf").read_bytes(), 200)
    assert max(map(difference, pictures)) < 50 < 80 < difference(yesterday)
    for_web = ipuz.read(path.with_suffix(".ipuz").read_text(encoding="utf-8"))
    assert [line(cell for row in for_web["puzzle"] for cell in row)] == desk.grids()[path.name, "puzzle"]


def test_ipuz_is_left_out_aloud_where_it_would_be_another_puzzle(tmp_path):
    week = {"mon": [{"kind": "magic", "level": "easy"}, SMALL], "tue": SMALL | {"symbols": "letters"}}
    desk = Desk(tmp_path, week=week, formats=["pdf", "ipuz"], dpi=600, par_times=True)
    report = said(desk.build(TWO_DAYS))
    assert list(desk.files("*.ipuz")) == ["2027-01-04-2.ipuz"]
    for warning in ("a puzzle on 2027-01-04, 2027-01-05", "dpi has no effect", "par_times"):
        assert warning in report


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("width", ["41mm", "62mm", "83mm", "125mm"])
def test_the_height_is_the_same_every_day(tmp_path, width, language):
    text = f"week: easy\nwidth: {width}\nlanguage: {language}\npar_times: true\nweb: {{url: https://example.com}}"
    setter = setter_for(tmp_path, text)
    issues = stand_ins([Request(size=9, level=level) for level in Level], 34)
    assert len({setter.block(issue, "combined").height for issue in issues}) == 1


def test_notes_under_a_grid_do_not_change_the_height(tmp_path):
    days = {
        day: {"kind": "magic", "level": level}
        for day, level in (("mon", "easy"), ("tue", "medium"), ("wed", "hard"))
    }
    desk = Desk(tmp_path, week=days)
    desk.build("2027-01-04..2027-01-13")
    assert "Sum:" in desk.text("2027-01-04.pdf")
    assert len({desk.size(name) for name in desk.files("2*")}) == 1


@pytest.mark.parametrize("name", kinds.NAMES)
def test_every_kind_keeps_the_newsprint_limits_at_the_least_width_named(tmp_path, name):
    text = f"week: {{mon: {{kind: {name}, level: easy}}}}\nlanguage: es\ncredit: {'El Diario ' * 9}\nwidth: "
    with pytest.raises(BookgenError, match="too narrow") as refusal:
        check_width(setter_for(tmp_path, text + "10mm"))
    least = int(re.search(r"Use (\d+)mm or more", str(refusal.value))[1])
    with pytest.raises(BookgenError, match="too narrow"):
        check_width(setter_for(tmp_path, f"{text}{least - 1}mm"))
    for width in (least, 130):
        setter = setter_for(tmp_path, f"{text}{width}mm")
        check_width(setter)
        request, puzzle = setter.look.config.weekdays[0][0].request, kinds.kind_named(name).example(9)
        puzzle = puzzle if puzzle.size == request.size else stand_in(request)
        *_, issue = issues_of(Record(puzzle, Origin(request), n, date=date(2027, 9, 20 + n)) for n in (1, 2))
        for block in ("combined", "puzzle", "solution", "previous", "puzzle-1", "answer-1"):
            page = setter.block(issue, block)
            shapes = list(flat(page.shapes))
            assert min(shape.size for shape in shapes if isinstance(shape, Text | Scatter)) >= 6
            assert min(shape.width for shape in shapes if isinstance(shape, Path) and shape.stroke) >= 1
            assert {shape.ink for shape in shapes if isinstance(shape, Text | Scatter)} == {(0, 0, 0, 1)}
            reach = bounds(page.shapes, setter.look.config.typeface)
            assert min(reach.x, reach.y, width * MM - reach.right, page.height - reach.bottom) > -0.51


def test_a_narrow_width_is_refused_before_any_puzzle_is_made(tmp_path, monkeypatch):
    desk = Desk(tmp_path, week={"mon": {"size": 12, "level": "easy"}})
    desk.build("2027-01-04")
    monkeypatch.setattr(Job, "make", lambda *_, **__: pytest.fail("a puzzle was made"))
    desk.settings |= {"week": "easy", "width": "35mm"}
    with pytest.raises(BookgenError, match=r"paper.yaml:4:8: 35mm .* 12×12 of 2027-01-04\. Use 54mm or more"):
        desk.build(TWO_DAYS)
    with pytest.raises(BookgenError, match="too narrow"):
        desk.build("2027-01-05")
    desk.settings |= {"width": "55mm", "pencil_marks": True}
    with pytest.raises(BookgenError, match="pencil marks"):
        desk.build("2027-01-05")
    desk.settings |= {"pencil_marks": False, "credit": "数独"}
    with pytest.raises(BookgenError, match='has no "数"'):
        desk.build("2027-01-05")


def test_pencil_marks_and_the_user_s_font(tmp_path):
    bold = font_file("Black")
    desk = Desk(tmp_path, pencil_marks=True, font={"regular": font_file("Light"), "bold": bold})
    desk.settings["blocks"] = ["puzzle"]
    desk.build("2027-01-04")
    path = desk.output / "2027-01-04-puzzle.pdf"
    fonts = PdfReader(path).pages[0]["/Resources"]["/Font"].values()
    assert {font.get_object()["/BaseFont"].split("-")[-1] for font in fonts} == {"Light", "Black"}
    assert "." not in desk.grids()[path.name, "puzzle"][0]


def font_file(cut):
    return str(FONTS / f"SourceSansPro-{cut}.ttf")


@pytest.mark.parametrize(
    ("url", "page"),
    [
        ("https://example.com/sudoku", "https://example.com/sudoku/el%20d%C3%ADa%202.html"),
        ("https://example.com/{year}/", "https://example.com/2027/el%20d%C3%ADa%202.html"),
        ("https://example.com/play?d={date}", "https://example.com/play?d=2027-01-05"),
    ],
)
def test_a_qr_code_opens_the_date_s_page_which_holds_no_later_puzzle(tmp_path, url, page):
    desk = Desk(tmp_path, web={"url": url}, file_name="el día {number}", width="45mm")
    desk.build("2027-01-04..2027-01-06")
    _, [today], [tomorrow] = desk.by_date().values()
    assert scanned((desk.output / "el día 2.pdf").read_bytes(), tmp_path, 300) == [f"{page}#{today}"]
    html = (desk.output / "el día 2.html").read_text(encoding="utf-8")
    assert today in html
    assert tomorrow not in html


def test_the_proof_shows_each_puzzle_of_the_run_once(tmp_path):
    week = {"mon": [SMALL, SMALL], "tue": "easy", "wed": {"size": 16, "level": "easy"}}
    desk = Desk(tmp_path, week=week, skip=["2027-02-02"], page="a4")
    desk.build("2027-01-19")
    desk.build("2027-01-20..2027-02-02")
    text = desk.text("proof.pdf")
    for words in ("January 2027", "February 2027", "No issue", "+ solution to No. 3–4", "Nos. 2 to 6"):
        assert words in text
    assert [round(side) for side in desk.size("proof.pdf")] == [595, 842]
    for record in desk.manifest["puzzles"]:
        shown = [
            desk.read(spot, record["size"]) for spot in record["placements"] if spot["file"] == "proof.pdf"
        ]
        printed = "".join(".123456789ABCDEFG"[given or 0] for given in record["givens"])
        assert shown == [printed] * (record["date"] >= "2027-01-20")


@pytest.mark.parametrize(("language", "separator", "width"), [("en", ",", "83.0"), ("es", ";", "83,0")])
def test_the_index_lists_every_date_and_holds_no_formula(tmp_path, language, separator, width):
    desk = Desk(tmp_path, language=language, labels={"easy": '=1+1,"x";y'}, file_name="-{number}")
    desk.build("2027-01-04")
    desk.build("2027-01-05")
    data = (desk.output / "index.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    heads, first, second = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert len(heads) == len(first) == len(second)
    assert (second[0], second[4], second[-1]) == ("2027-01-05", '\'=1+1,"x";y', "'-2.pdf")
    assert second[6:9] == [*desk.by_date()["2027-01-05"], "2027-01-04", width]
