"""The user's own pages, read back with poppler."""

import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from bookgen.model import limits
from bookgen.model.errors import BookgenError
from bookgen.verify.run import verify
from tests.support.books import Project, page_texts, page_words, run

BARE = "parts: {title: false, how_to_play: false, levels: false, answers: false}\n"
TEMPLATES = """pages:
  - {template: belongs-to}
  - {template: also-by, titles: [First Steps, Night Trains]}
  - {template: review, url: "https://example.com/review?book=1"}
  - {template: notes, count: 2}
"""
SAMPLE = """# About

Plain, **heavy** and *slanted*; see [my site](https://example.com/a) or <ann@example.com>.

3. third
4. fourth
   - inner

> quoted

| Level | Minutes |
|---|--:|
| Easy | 5 |

---

one\\
two

![](logo.png "A caption"){width=1in}
"""


@pytest.fixture
def project(tmp_path):
    Image.new("RGB", (600, 300), "teal").save(tmp_path / "logo.png")
    return Project(tmp_path)


def build(project, more, markdown=None, **flags):
    if markdown is not None:
        (project.root / "text.md").write_text(markdown, encoding="utf-8")
        more += "pages: [{markdown: text.md}]"
    return [str(each) for each in project.build("[{size: 4, level: easy, count: 1}]", more, **flags).warnings]


def fonts_by_text(pdf):
    page = ElementTree.fromstring(run("pdftohtml", "-xml", "-i", "-stdout", "-fontfullname", "-l", 1, pdf))
    names = {font.get("id"): font.get("family") for font in page.iter("fontspec")}
    return {"".join(text.itertext()).strip(): names[text.get("font")] for text in page.iter("text")}


def test_markdown_prints_its_words_in_their_faces_and_places(project):
    assert build(project, BARE, SAMPLE) == []
    assert page_texts(project.pdf)[0] == (
        "About Plain, heavy and slanted; see my site (https://example.com/a) or ann@example.com. "
        "3. third 4. fourth inner quoted Level Minutes Easy 5 one two A caption 1"
    )
    fonts = fonts_by_text(project.pdf)
    assert "bold" in fonts["heavy"].lower()
    assert fonts["slanted"].endswith("It")
    words = {text: box for text, *box in page_words(project.pdf)[0]}
    assert words["3."][0] < words["third"][0] == words["fourth"][0] < words["inner"][0]
    assert words["5"][2] == pytest.approx(words["Minutes"][2], abs=0.1)
    assert words["one"][0] == words["two"][0]
    assert re.search(r"400 +200 +cmyk .* 400 +400", run("pdfimages", "-list", project.pdf))
    assert verify(project.folder).faults == []


@pytest.mark.parametrize("setting", ["large_print: true", "theme: kids"])
def test_italics_are_bold_where_there_are_none(project, setting):
    build(project, f"{BARE}{setting}\n", "Plain **heavy** and *slanted* words")
    fonts = fonts_by_text(project.pdf)
    assert fonts["slanted"] == fonts["heavy"] != fonts["Plain"]


def test_long_markdown_flows_over_pages_and_loses_no_word(project):
    words = [f"w{number}" for number in range(1500)]
    text = "\n\n".join("- " + " ".join(words[start : start + 50]) for start in range(0, 1500, 50))
    build(project, "page: 5x8\nparts: {contents: true}\n", f"# Long\n\n{text}\n\n{'x' * 300}\n\n2024")
    texts = page_texts(project.pdf)
    assert re.findall(r"w\d+", " ".join(texts)) == words
    assert "".join(re.findall(r"\bx+\b", " ".join(texts))) == "x" * 300
    assert "Long 3" in texts[1]
    assert verify(project.folder).faults == []


def test_text_is_printed_as_typed_and_so_is_html(project):
    pages = 'pages: [{text: "**a** # <b>"}, {markdown: "a\\n\\n<script>b</script> &amp; c"}]'
    [warning] = build(project, BARE + pages)
    assert page_texts(project.pdf)[:2] == ["**a** # <b>", "a <script>b</script> & c"]
    assert 'pages.1.markdown: line 3 of its text: "<script>" is printed as typed' in warning


def test_a_coarse_picture_is_named_and_is_grey_for_a_printer(project):
    (project.root / "text.md").write_text("Hello\n\n![](logo.png){width=4in}")
    more = "printer: ingram\npage: 6x9\npages: [{markdown: text.md}, {template: notes, count: 12}]"
    assert any("text.md, line 3: logo.png prints at 150 dpi" in each for each in build(project, more))
    assert re.search(r"600 +300 +gray .* 150 +150", run("pdfimages", "-list", project.pdf))
    assert verify(project.folder).faults == []


@pytest.mark.parametrize(
    ("markdown", "said"),
    [
        ("\n\nfine\nand 漢", "text.md, line 4: .*U\\+6F22"),
        ("a\n\n![](none.png)", "line 3: cannot read .*none.png"),
        ("![](text.md)", "line 1: text.md is damaged, or not an image"),
        ("![](https://example.com/a.png)", "line 1: a picture must be a file"),
        ("![](logo.png){width=wide}", '"wide" is not a width'),
        ("![](logo.png)\n" * 51, "line 51: a text may have 50 pictures"),
        (">" * 500 + " deep", "line 1: lists and quotations go at most 6 deep"),
        ("|a|\n|-|\n|b|c|", "line 3: this row has more cells"),
        ("|a|\n|-|\n|![](logo.png)|", "line 3: a picture cannot go in a table"),
        ("|wide" * 40 + "|\n" + "|-" * 40 + "|", "line 1: this table is too wide"),
        ("|a|\n|-|\n|" + "long " * 3000 + "|", "taller than the page"),
        ("a" * (limits.MARKDOWN_BYTES + 1), "200 kB"),
        ("- a\n" * 5001, "5,000 lines"),
        (f"[a]: http://{'x' * 9000}\n\n" + "[a] " * 900, "line 3: this text is over 200 kB"),
        (" \n", "nothing to print"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_markdown_that_cannot_be_printed_is_refused_with_its_line(project, markdown, said):
    with pytest.raises(BookgenError, match=rf"book.yaml:5:\d+: .*{said}"):
        build(project, BARE, markdown, dry_run=True)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("{title: A}", "nothing to print"),
        ("{text: a, template: notes}", "both text and template"),
        ("{template: note}", 'Did you mean "notes"'),
        ("{template: also-by}", "needs your other books"),
        ("{template: review, count: 2}", "count is only for template: notes"),
        ("{template: review, url: amazon}", "http"),
        ("{template: also-by, titles: [漢]}", "U\\+6F22"),
        ("{markdown: gone.md}", "gone.md"),
        ("{pdf: logo.png}", "logo.png is not a PDF"),
        ("{template: notes}, " * 101, "100 entries"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_page_that_makes_no_sense_is_refused_at_its_place(project, entry, said):
    with pytest.raises(BookgenError, match=rf"book.yaml:4:\d+: .*{said}"):
        build(project, f"pages: [{entry}]", dry_run=True)


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["This book belongs to", "Also by Ann Lee", "an honest review", "Notes"]),
        ("es", ["Este libro pertenece a", "Otros libros de Ann Lee", "una reseña sincera", "Notas"]),
    ],
)
def test_the_templates(project, language, phrases):
    build(project, f"{BARE}language: {language}\nauthor: Ann Lee\n{TEMPLATES}")
    _, belongs, _, also, review, *notes = page_texts(project.pdf)
    assert [want in text for want, text in zip(phrases, (belongs, also, review), strict=False)] == [True] * 3
    assert also.endswith("First Steps Night Trains")
    assert notes == [f"{phrases[3]} 6", f"{phrases[3]} 7"]
    run("pdftoppm", "-png", "-r", 60, "-f", 5, "-l", 5, "-singlefile", project.pdf, project.root / "review")
    assert (
        run("zbarimg", "-q", "--raw", project.root / "review.png").strip()
        == "https://example.com/review?book=1"
    )
    assert verify(project.folder).faults == []


@pytest.mark.thorough
@pytest.mark.parametrize("theme", ["plain", "classic", "bold", "clear", "kids", "festive"])
@pytest.mark.parametrize(
    "page", ["page: 5x8\nprinter: kdp\nlarge_print: true", "page: 8.5x11\nprinter: ingram\nlanguage: es"]
)
def test_every_theme_keeps_the_printers_rules(project, theme, page):
    (project.root / "text.md").write_text(SAMPLE)
    titles = [f"A book with a rather long title, number {number}" for number in range(40)]
    entries = ("markdown: text.md", f"template: also-by, titles: {titles}", "template: notes, count: 8")
    more = "\n".join(f"  - {{{entry}}}" for entry in entries)
    build(project, f"theme: {theme}\n{page}\n{TEMPLATES}{more}")
    assert verify(project.folder).faults == []
