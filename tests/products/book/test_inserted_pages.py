"""Pages of the user's own PDF in a book, and what `verify` makes of them."""

import re
from pathlib import Path

import pytest
from pypdf.generic import NameObject
from reportlab.pdfgen.canvas import Canvas

from bookgen.host.files import Memory
from bookgen.model.errors import BookgenError
from bookgen.pipeline import stages
from bookgen.products.job import Options
from tests.support.books import Project, ink_boxes, page_texts
from tests.support.spoil import Finished

PUZZLES = "[{size: 4, level: easy, count: 2}]"
THICK = "page: 6x9\npages:\n  - {template: notes, count: 16}\n"


def advert(path, size=(432, 648), left=72):
    """Three pages in Helvetica, which is not embedded, with a red box."""
    canvas = Canvas(str(path), size, invariant=1)
    for number in (1, 2, 3):
        canvas.drawString(100, 300, f"Advert {number}")
        canvas.setFillColorRGB(1, 0, 0)
        canvas.rect(left, 100, size[0] - 2 * left, 100, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()


def warnings_of(project, more):
    return "\n".join(map(str, project.build(PUZZLES, more).warnings))


@pytest.fixture(scope="module")
def sampler(tmp_path_factory):
    """It ends with the puzzles and the answers of another book, page numbers and all."""
    root = tmp_path_factory.mktemp("sampler")
    other, project = Project(root, "other"), Project(root)
    other.build(PUZZLES, f"printer: kdp\n{THICK}")
    first, last = (Finished(other.folder).page(role, number=1) for role in ("puzzle", "answer"))
    entry = f"  - {{pdf: output/other/book.pdf, pages: {first}-{last}, title: A taste, where: back}}"
    assert "of book.pdf" not in warnings_of(project, f"printer: kdp\n{THICK}{entry}")
    pages = project.manifest["settings"]["printed"]["book.pdf"]
    start = next(number for number, page in enumerate(pages, 1) if "inserted" in page)
    return Finished(project.folder), start, page_texts(other.pdf)[first - 1 : last]


def test_another_books_puzzles_are_printed_and_not_taken_for_this_ones(sampler):
    book, start, texts = sampler
    printed = page_texts(book / "book.pdf")
    assert [sorted(text) for text in printed[start - 1 :][: len(texts)]] == [sorted(text) for text in texts]
    assert f"A taste {start}" in printed[2]
    assert book.faults() == []


def redraw(book, page):
    with book.pdf() as writer:
        [form] = (each.get_object() for each in writer.pages[page - 1]["/Resources"]["/XObject"].values())
        form[NameObject("/Filter")] = NameObject("/FlateDecode")
        form.set_data(form.get_data() + b" 99 99 9 9 re f")


SPOILS = {
    "redrawn": (redraw, "as it was inserted"),
    "moved": (lambda book, page: book.edit(page, "q 0 g 0 G", "q 1 0 0 1 2 0 cm"), "as it was inserted"),
    "whitened": (lambda book, page: book.edit(page, "q 0 g", "q 1 g"), "as it was inserted"),
    "clipped": (lambda book, page: book.edit(page, "q 0 g", "q 0 0 9 9 re W n 0 g"), "as it was inserted"),
    "lost": (lambda book, page: book.edit(page, r"/\S+ Do", ""), "has lost page"),
    "twice": (lambda book, page: book.edit(page, r"/\S+ Do", r"\g<0> \g<0>"), "not built with"),
    "painted": (lambda book, page: book.paint(page, "1 g 99 99 200 200 re f"), "not built with"),
    "swapped": (lambda book, page: book.swap_pages(page, page + 1), "as it was inserted"),
    "unrecorded": (lambda book, page: book.forget_pages(), "not built with"),
}


@pytest.mark.parametrize("how", SPOILS)
def test_verify_holds_an_inserted_page_to_what_was_inserted(sampler, tmp_path, how):
    book, (spoil, said) = sampler[0].copy(tmp_path), SPOILS[how]
    spoil(book, sampler[1])
    book.fails(f"page {sampler[1]}", said)


def test_broken_rules_are_named_and_those_that_the_printer_refuses_are_faults(tmp_path):
    advert(tmp_path / "ad.pdf", left=10)
    said = warnings_of(
        project := Project(tmp_path), f"printer: ingram\n{THICK}  - {{pdf: ad.pdf, pages: 2-3}}"
    )
    assert re.findall(r"Advert \d", " ".join(page_texts(project.pdf))) == ["Advert 2", "Advert 3"]
    for cause in ("font Helvetica is not embedded", "RGB", "has ink 0.139 in from its"):
        assert re.search(f"page 2 of ad.pdf .*{cause}.*IngramSpark may refuse.*1 more of its pages", said)
        Finished(project.folder).fails("page 2 of ad.pdf", cause)


def test_a_page_of_another_size_is_named_and_shrunk_to_clear_the_margins(tmp_path):
    advert(tmp_path / "ad.pdf", (612, 792), left=0)
    said = warnings_of(project := Project(tmp_path), "page: 6x9\npages: [{pdf: ad.pdf, pages: 1}]")
    assert re.search("ad.pdf .*measures 8.5 x 11 in, and should measure 6 x 9 in.* at 62% of its size", said)
    left, _, right, _ = ink_boxes(project.pdf)[1]
    assert (left, right) == pytest.approx((27, 405), abs=0.5)
    assert Finished(project.folder).faults() == []


def test_a_page_that_the_file_lacks_and_a_damaged_file_are_refused(tmp_path):
    advert(path := tmp_path / "ad.pdf")
    with pytest.raises(BookgenError, match=r"book\.yaml:4:30: ad\.pdf has 3 pages"):
        warnings_of(Project(tmp_path), "pages: [{pdf: ad.pdf, pages: 2-4}]")
    path.write_bytes(path.read_bytes()[:700])
    with pytest.raises(BookgenError, match=r"book\.yaml:4:15: ad\.pdf is damaged"):
        warnings_of(Project(tmp_path), "pages: [{pdf: ad.pdf}]")


def test_own_pages_are_previewed_from_memory_before_any_puzzle_is_made(tmp_path):
    from PIL import Image

    advert(tmp_path / "ad.pdf")
    Image.new("L", (400, 400), 90).save(tmp_path / "a.png")
    data = {name: (tmp_path / name).read_bytes() for name in ("ad.pdf", "a.png")}
    files = Memory({"ad.pdf": data["ad.pdf"], "notes/a.png": data["a.png"], "notes/a.md": b"![](a.png)"})
    text = f"title: T\npuzzles: {PUZZLES}\npages: [{{pdf: ad.pdf, pages: 1}}, {{markdown: notes/a.md}}]"
    plan = stages.plan(stages.load(text, Path("/book.yaml"), files), files, Path("/out"), Options())
    pdf, markdown = (stages.page_svg(stages.lay_out(plan), "book.pdf", number) for number in (2, 3))
    assert b"data:image/png" in pdf
    assert b"data:image/jpeg" in markdown
