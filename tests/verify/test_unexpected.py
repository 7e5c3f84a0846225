"""What verify cannot read, or does not expect, is a fault. Each is found with its digest mended."""

import shutil
import zlib

import pytest
from pypdf.annotations import FreeText, Link, Rectangle
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, RectangleObject

from bookgen.verify.run import verify
from tests.support.spoil import built, words

BOOK = """
title: Test
puzzles: [{size: 4, level: easy, count: 2}]
magic_squares: false
web: {url: "https://example.org/play.html"}
preview: true
parts: {contents: true, tutorial: false, how_to_play: false, levels: false, curiosities: false}
"""
DAILY = """
product: daily
start: 2027-01-04
end: 2027-01-05
week: {mon-tue: [{size: 4, level: easy}]}
width: 83mm
formats: [pdf, svg, eps, png, ipuz]
dpi: 150
credit: Smith & Jones
"""
HANDOUT = "product: handout\nsheets: 2\npuzzles: [{size: 4, level: easy, count: 1}]\nmagic_lesson: true"
DAY = "2027-01-05"


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    configs = {"book": BOOK, "daily": DAILY, "handout": HANDOUT}
    return {product: built(tmp_path_factory, config) for product, config in configs.items()}


@pytest.fixture
def book(good, tmp_path):
    return good["book"].copy(tmp_path)


@pytest.fixture
def run(good, tmp_path):
    return good["daily"].copy(tmp_path)


@pytest.fixture
def sheets(good, tmp_path):
    return good["handout"].copy(tmp_path)


@pytest.mark.parametrize("product", ["book", "daily", "handout"])
def test_a_sound_folder_passes_with_or_without_a_record_of_its_pages(good, tmp_path, product):
    folder = good[product].copy(tmp_path)
    for name in ("notes.txt", "book.old.pdf", f"{DAY}.old.pdf", "invoice 2027.pdf", ".bookgen-lock"):
        (folder / name).write_text("the user's own")
    report = verify(folder.folder)
    assert (report.faults, report.warnings) == ([], [])
    folder.forget_pages()
    assert folder.faults() == []


def test_a_file_that_is_sound_but_not_as_built_is_named(book):
    with book.pdf():
        pass
    [fault] = verify(book.folder).faults
    assert str(fault).startswith("book.pdf: is not the file that bookgen wrote")
    with book.manifest() as data:
        del data["settings"]["digests"]["book.pdf"]
    report = verify(book.folder)
    assert report.faults == []
    assert "no digest of book.pdf" in str(report.warnings[0])


def put(table, **entries):
    table.update({NameObject(f"/{key}"): value for key, value in entries.items()})
    return table


def first(page, type):
    return next(iter(page["/Resources"][type].values())).get_object()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda w, p: w.add_annotation(p, FreeText(text="7", rect=(99, 500, 150, 550))), "annotation"),
        (
            lambda w, p: w.add_annotation(p, Rectangle((99, 500, 150, 550), interior_color="ffffff")),
            "annotation",
        ),
        (
            lambda w, p: w.add_annotation(
                p, Link(rect=(99, 500, 150, 550), border=[0, 0, 40], target_page_index=0)
            ),
            "annotation",
        ),
        (lambda w, p: put(p["/Annots"][0].get_object(), AP=DictionaryObject()), "annotation"),
        (lambda w, p: put(p, UserUnit=FloatObject(2)), '"/UserUnit"'),
        (lambda w, p: put(p, TrimBox=RectangleObject((99, 99, 300, 300))), "TrimBox"),
        (
            lambda w, p: put(p, TrimBox=RectangleObject((9, 9, p.mediabox[2] - 9, p.mediabox[3] - 9))),
            "TrimBox",
        ),
        (lambda w, p: put(w.root_object, OCProperties=DictionaryObject()), '"/OCProperties"'),
        (lambda w, p: put(w.root_object, OpenAction=ArrayObject()), '"/OpenAction"'),
        (lambda w, p: put(p["/Resources"], ColorSpace=DictionaryObject()), '"/ColorSpace"'),
        (lambda w, p: put(first(p, "/XObject"), OC=DictionaryObject()), '"/OC"'),
        (lambda w, p: put(first(p, "/Font"), Encoding=DictionaryObject()), '"/Encoding"'),
    ],
)
def test_what_a_pdf_of_ours_never_has(book, change, cause):
    page = book.page(number=1)
    with book.pdf() as writer:
        change(writer, writer.pages[page - 1])
    book.fails("book.pdf", cause)


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        ("/OC /Off BDC", "EMC", 'the operator "BDC"'),
        ("/Faint gs", "", 'the operator "gs"'),
        ("1 Tr", "", 'the operator "1 Tr"'),
        ("0 0 999 999 re 99 400 99 99 re W* n", "", "clipping path"),
        ("150 0 999 999 re W n", "", "clipping path"),
    ],
)
def test_operators_that_hide_ink(book, before, after, cause):
    book.edit(page := book.page(number=1), r"(?s)\A.*", lambda old: f"{before} {old[0]} {after}")
    book.fails(f"book.pdf, page {page}", cause)


@pytest.mark.parametrize(
    ("extension", "old", "new", "cause"),
    [
        ("svg", 'viewBox="0 0', 'viewBox="40 0', "viewBox"),
        ("svg", r'width="[\d.]+pt"', 'width="120pt"', "viewBox"),
        ("svg", "<svg ", '<svg opacity="0" ', "opacity"),
        ("svg", "<svg ", '<svg transform="translate(40 0)" ', "transform"),
        ("svg", "<g ", '<g display="none" ', "display"),
        ("svg", "<use ", '<use y="9000" ', 'y="9000"'),
        ("svg", r'(<g transform="[^"]*") fill="#000000"', r'\1 fill="none"', 'fill="none"'),
        (
            "svg",
            r'(?s)(fill="#ffffff"/>)(.*)</svg>',
            r'\1<g transform="translate(9 0)">\2</g></svg>',
            "runs off",
        ),
        ("svg", 'fill="#ffffff"', 'fill="#000000"', "#000000"),
        ("svg", "<defs>", "<defs><style>g {display: none}</style>", "element style"),
        ("svg", "<svg ", '<?xml-stylesheet href="other.css"?><svg ', "instruction"),
        ("svg", ' xmlns="[^"]*"', "", "element svg"),
        ("svg", r'(<path id="\w+") [^>]*>', r'\g<0>\1 d="M0 0L9 9Z"/>', "does not start"),
        (
            "svg",
            r'(?s)(.*)<use xlink:href="#\w+74" x="\d+"/>(.*"#\w+74")',
            r"\1\2",
            'in place of "Smith & Jones"',
        ),
        ("eps", r"%%BoundingBox: 0 0 \d+", "%%BoundingBox: 0 0 100", "bounding boxes"),
        ("eps", "%%HiResBoundingBox: 0", "%%HiResBoundingBox: 50", "bounding boxes"),
        ("eps", "%%EndComments", "%%BoundingBox: 0 0 9 9\n%%EndComments", "%%BoundingBox"),
        ("eps", "%%EndComments", "%%Orientation: Landscape\n%%EndComments", "%%Orientation"),
        ("eps", "/l /lineto", "/l /moveto", "does not start"),
        ("eps", r"fill\s+Q\}", "newpath Q}", "cannot be read"),
        ("eps", "end restore", "showpage end restore", '"showpage"'),
        ("eps", "end restore", "erasepage end restore", '"erasepage"'),
        ("ipuz", '"Easy"', '"Hard"', '"difficulty" should be "Easy"'),
        ("ipuz", "01/05/2027", "01/06/2027", '"date" should be "01/05/2027"'),
        ("ipuz", r"No\. 2", "No. 12", "it is numbered"),
        ("ipuz", "Smith", "Smyth", '"publisher" should be "Smith & Jones"'),
        ("ipuz", '"uniqueid": "', '"uniqueid": "X', '"uniqueid" should be'),
        ("ipuz", '"title"', '"intro": "Start at R1C1", "title"', '"intro"'),
    ],
)
def test_a_spoiled_format(run, extension, old, new, cause):
    run.edit_text(f"{DAY}.{extension}", old, new)
    run.fails(f"{DAY}.{extension}", cause)


def chunk(name, data):
    return len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)


def resolution(across, down, unit=1):
    return chunk(b"pHYs", across.to_bytes(4) + down.to_bytes(4) + bytes([unit]))


#: 150 dpi, by the metre.
RIGHT = resolution(5906, 5906)


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        (resolution(2835, 2835), "resolution as 150 dpi"),
        (resolution(5906, 2835), "resolution as 150 dpi"),
        (resolution(5906, 5906, unit=0), "resolution as 150 dpi"),
        (b"", "resolution as 150 dpi"),
        (RIGHT + resolution(2835, 2835), "more than one picture needs"),
        (RIGHT + chunk(b"tRNS", bytes(2)), '"tRNS"'),
    ],
    ids=range(6),
)
def test_a_pictures_chunks(run, new, cause):
    path = run / f"{DAY}.png"
    assert RIGHT in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(RIGHT, new))
    run.fails(path.name, cause)


def test_every_column_of_the_index(run):
    run.edit_text(
        "index.csv", r"[^\r\n]+(?=\r\n\Z)", lambda row: ",".join(f"{cell}9" for cell in row[0].split(","))
    )
    run.edit_text("index.csv", r"(?i)weekday", "day off")
    for column, fact in {1: DAY, 2: "Tuesday", 3: "2", 5: "Easy", 8: "2027-01-04", 9: "83.0"}.items():
        run.fails("index.csv, puzzle 2", f'column {column} of its row should be "{fact}"')
    for column in (4, 6, 7, 10, 11):
        run.fails("index.csv, puzzle 2", f"column {column} ")
    run.fails("index.csv", "its first row")
    run.edit_text("index.csv", r"\r\n\Z", ",more\r\n")
    run.fails("index.csv, puzzle 2", "12 columns, not 11")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (r"(?s).{200}\Z", "", "cut short"),
        (r"(?s)</html>.*", "", "cut short"),
        (r'(?s)<script type="module">.*</script>', "", "cut short"),
        (r'(<script type="module">)', r"\1;", "cut short"),
        (r"<style>", "<style>main {display: none}", "cut short"),
        (r"(?s)<main>.*?<div id=\"table\"", "<div", "cut short"),
        (r'("details":"[^"]*)Easy', r"\1Hard", "does not give its level"),
    ],
)
def test_a_playable_page_that_would_not_play(book, old, new, cause):
    book.edit_text("play.html", old, new)
    book.fails("play.html", cause)


def test_a_preview_cut_short(book):
    (book / "preview.png").write_bytes((book / "preview.png").read_bytes()[:-20])
    book.fails("preview.png", "cut short")


@pytest.mark.parametrize(
    ("product", "names"),
    [
        ("daily", ["2027-01-06.pdf", "2026-12-31-solution.eps", "2027-01-06-2.ipuz", f"{DAY}.html"]),
        ("book", ["cover.pdf"]),
        ("handout", ["key-week-2.pdf", "play.html"]),
    ],
)
def test_files_that_look_like_ours_and_are_not_listed(good, tmp_path, product, names):
    folder = good[product].copy(tmp_path)
    for name in names:
        (folder / name).write_text("left behind")
    assert [fault.split(": is named like")[0] for fault in folder.faults()] == sorted(names)


def test_a_stray_block_under_the_editors_own_pattern_or_slipped_into_the_list(tmp_path_factory):
    run = built(
        tmp_path_factory, DAILY.replace(", svg, eps, png, ipuz", "") + "file_name: 'su {weekday} {number}'"
    )
    shutil.copy(run / "su mon 1.pdf", run / "su wed 3.pdf")
    run.fails("su wed 3.pdf", "is none of them")
    with run.manifest() as data:
        data["files"].append("su wed 3.pdf")
    run.fails("su wed 3.pdf", "no part of what was built")


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize("other", ["key.pdf", "handouts.pdf"])
def test_another_file_in_place_of_the_worksheet(sheets, other, recorded):
    """With the page count mended too."""
    shutil.copy(sheets / other, sheets / "worksheet.pdf")
    with sheets.manifest() as data:
        pages = data["settings"]["sets"][0]["pages"]
        pages["worksheet"] = pages[other.removesuffix(".pdf")]
    if not recorded:
        sheets.forget_pages()
    sheets.fails("worksheet.pdf, page 1", "it is not the worksheet")


def test_the_words_of_sheets_and_blocks(sheets, good, tmp_path):
    sheets.edit(1, r"\(Name", "(Game", "handouts.pdf")
    sheets.fails("handouts.pdf, page 1", 'has "Game', 'in place of "Name')
    run = good["daily"].copy(tmp_path / "daily")
    run.edit(1, "Smith", "Smit", f"{DAY}.pdf")
    run.edit_text(f"{DAY}.svg", r'<use xlink:href="#\w+104" x="\d+"/>(?=<use xlink:href="#\D+38")', "")
    for extension in ("pdf", "svg"):
        run.fails(f"{DAY}.{extension}", 'in place of "Smith & Jones"')


LOOSE = {"least_type": 0, "least_line": 0, "least_grey": 0, "margin": 0, "colour": True}
BREACHES = [
    (words("tiny", 99, 99, 3), "pt type"),
    ("0.1 w 99 40 m 109 40 l S", "a line of 0.1 pt"),
    ("0.98 g 99 40 2 2 re f", "a grey of 2%"),
    ("1 0 0 0 k 99 40 2 2 re f", "coloured ink"),
]


def test_a_manifest_cannot_lower_newsprints_limits(run):
    with run.manifest() as data:
        data["settings"]["newsprint"] |= LOOSE
        data["settings"]["proof"] |= LOOSE
    for name in (f"{DAY}.pdf", "proof.pdf"):
        run.paint(1, " ".join(f"q {operators} Q" for operators, _ in BREACHES), name)
    for _, cause in BREACHES:
        run.fails(f"{DAY}.pdf", cause)
    for cause in ("pt type", "a line of 0.1 pt", "coloured ink"):
        run.fails("proof.pdf", cause)


def test_a_manifest_cannot_lower_a_photocopiers_limits(sheets):
    with sheets.manifest() as data:
        data["settings"]["sets"][0] |= LOOSE
    sheets.paint(1, " ".join(f"q {operators} Q" for operators, _ in BREACHES) + " 9 99 1 1 re f", "key.pdf")
    for cause in (*(cause for _, cause in BREACHES), "inside the margin of 0.5 in"):
        sheets.fails("key.pdf, page 1", cause)


def test_a_manifest_cannot_turn_off_the_check_of_what_is_printed(book):
    book.forget_pages()
    with book.manifest() as data:
        data["settings"]["url"] = None
        data["settings"]["parts"] |= {"page_numbers": False, "answers": False}
        data["puzzles"][1]["placements"].pop()
    book.edit(book.page(number=1), r"(\(Answer [a-z. ]+)\d+", r"\g<1>2")
    book.fails("puzzle 1", "it has a QR code")
    book.fails("puzzle 1", "does not lead to its answer")
    book.fails("puzzle 2", "leads to a page that puzzles.json does not give")
