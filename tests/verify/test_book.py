import random
import shutil
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from bookgen.cli.main import cli
from bookgen.model.errors import BookgenError
from bookgen.model.progress import CancelledError
from bookgen.verify.book.references import _digits
from bookgen.verify.run import verify
from tests.support.books import run
from tests.support.spoil import DIGIT, built, other_digit, replaced, words

CONFIG = """
title: Test
puzzles: {easy: 4, medium: 2}
page: a5
puzzles_per_page: 2
answers_per_page: 4
hints: true
web: {url: "https://example.org/play.html"}
magic_squares: {orders: [3], puzzles: 1}
parts: {contents: true, tutorial: false}
"""


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    return built(tmp_path_factory, CONFIG)


@pytest.fixture
def book(good, tmp_path):
    return good.copy(tmp_path)


def command(folder):
    return CliRunner().invoke(cli, ["verify", str(folder)], catch_exceptions=False)


def test_a_good_book_passes_with_a_short_report(good):
    result = command(good.folder)
    assert result.exit_code == 0
    assert result.stdout.startswith("Checked 7 puzzles on ")
    assert result.stdout.splitlines()[1:] == ["No faults."]


@pytest.mark.parametrize("flags", [["--qdf"], ["--linearize", "--object-streams=generate"]])
def test_it_reads_what_qpdf_has_rewritten(book, flags):
    run("qpdf", *flags, "--replace-input", book / "book.pdf")
    assert book.faults() == []


def test_it_reads_what_pypdf_has_parsed_and_written_again(book):
    with book.pdf() as writer:
        for page in writer.pages:
            page.add_transformation((1, 0, 0, 1, 0, 0))
    assert book.faults() == []


def test_spanish_and_overridden_labels(tmp_path_factory):
    labels = "{book.number: 'N.º {number} (+)', level.easy: Té · pausa, explain.is: '{digit} va en {cell}'}"
    book = built(tmp_path_factory, f"{CONFIG}language: es\nlabels: {labels}")
    assert book.faults() == []
    book.edit(book.page(number=1), r"gina \d+\)", "gina 2)")
    book.fails("puzzle 1", "does not lead to its answer")


def test_a_removed_given_exits_1_naming_file_page_and_puzzle(book):
    page = book.page(number=3)
    book.edit(page, DIGIT, r"\1")
    result = command(book.folder)
    assert result.exit_code == 1
    assert f"book.pdf, page {page}, puzzle 3: the grid shows nothing for" in result.stdout


def test_the_proof_is_of_what_is_printed(book):
    book.edit(book.page(number=1), DIGIT, r"\1", count=25)
    book.fails("puzzle 1", "more than one solution as printed")
    book.edit(book.page(number=3), DIGIT, r"\1(1)Tj", count=25)
    book.fails("puzzle 3", "no solution as printed")


@pytest.mark.parametrize("role", ["puzzle", "answer"])
def test_a_changed_digit(book, role):
    page = book.page(role, number=1)
    book.edit(page, DIGIT, other_digit)
    book.fails(f"page {page}, puzzle 1", "shows")


def test_a_given_in_the_type_of_a_found_digit(book):
    first = r"Td /F1\+0( \S+ Tf) (\(\d\)Tj)"
    book.edit(book.page("answer", number=1), first, r"Td /F2+0\1 \2 /F1+0\1")
    book.fails("puzzle 1", "mixes up givens and found digits")


def test_an_answer_all_in_one_type(book):
    book.edit(book.page("answer", number=1), r"Td /F\d\+0 \S+ Tf", "Td /F2+0 9 Tf", count=2)
    book.fails("puzzle 1", "does not tell givens from found digits")


@pytest.mark.parametrize("hidden", [r"\1 3 Tr (\2)Tj 0 Tr", r"\1 1 g (\2)Tj 0 g"])
def test_an_invisible_or_white_digit(book, hidden):
    book.edit(book.page(number=1), DIGIT, hidden)
    book.fails("puzzle 1", "shows nothing for")


def test_a_digit_under_a_white_patch(book):
    record = book.record(number=1)
    (x, y, side, _), page = record["placements"][0]["box"], record["placements"][0]["page"]
    row, column = divmod(next(cell for cell, given in enumerate(record["givens"]) if given), 9)
    cell = side / 9
    book.paint(page, f"1 g {x + column * cell + 2} {y + (8 - row) * cell + 2} {cell - 4} {cell - 4} re f")
    book.fails("puzzle 1", f"a patch at R{row + 1}C{column + 1}", "shows nothing for")


def test_answer_pages_swapped(book):
    first, second = book.page("answer", number=1), book.page("answer", number=5)
    book.swap_pages(first, second)
    book.fails(f"page {first}, puzzle 1", "the answer")
    book.fails(f"page {first}: has the page number {second}")


def test_files_from_another_seed(book, tmp_path_factory):
    other = built(tmp_path_factory, CONFIG, seed=2)
    for name in ("book.pdf", "play.html"):
        shutil.copy(other / name, book / name)
    book.fails("book.pdf", "puzzle 6", "shows", "a solution that is not its answer")
    book.fails("book.pdf", "puzzle 6", "QR code does not open")
    book.fails("play.html, puzzle 6", "is not on the page")
    book.fails("play.html", "holds a puzzle that is not printed")


@pytest.mark.parametrize(
    ("role", "old", "new", "cause"),
    [
        ("puzzle", r"Tf \(1\)Tj ET", "Tf (11)Tj ET", 'numbered "11"'),
        ("puzzle", r"Tf \(1\)Tj ET", "Tf ET", "has no number"),
        ("puzzle", r"(?s)(Tf \(1\)Tj ET.*?)\(Easy\)", r"\1(Hard)", "does not give its level"),
        ("puzzle", r"(\(Answer [a-z. ]+)\d+", r"\g<1>3", "does not lead to its answer"),
        ("answer", r"(\((?:Puzzle on page|p\.) )\d+", r"\g<1>2", "does not lead to its puzzle"),
        ("puzzle", r"(?m)^0 g [^B]{2000,} f$", "", "QR code is missing"),
        ("puzzle", r"/\S+ Do", "", "not at its place"),
    ],
)
def test_false_labels(book, role, old, new, cause):
    page = book.page(role, number=1)
    book.edit(page, old, new)
    book.fails(f"page {page}, puzzle 1", cause)


def test_page_numbers(book):
    page = book.page(number=3)
    book.edit(
        page,
        rf"1 0 0 1 (\S+)( \S+ Tm \S+ \S+ Tf \({page}\)Tj ET\s*\Z)",
        lambda m: f"1 0 0 1 {420 - float(m[1])}{m[2]}",
    )
    book.fails(f"page {page}", "on the bound side")
    book.edit(page, rf"\({page}\)Tj ET\s*\Z", " ET")
    book.fails(f"page {page}", "no page number")


@pytest.mark.parametrize("title", ["Easy", "Medium", "Hints", "Answers"])
def test_contents_off_by_one(book, title):
    settings = book.data["settings"]
    page = next(line["page"] for line in settings["contents"] if line["title"] == title)
    book.edit(settings["contents_page"], rf"(?s)(\({title}\).*?)\({page}\)", rf"\1({page + 1})")
    book.fails(f'the contents give page {page + 1} for "{title}"')


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("1 to 4", "1 to 5", "which has puzzles 1 to 4"),
        (r"\(Hints\)", "(Tips)", 'in place of "Hints"'),
        (r"(?s)\(Answers to.*", " ET", "have no line for"),
    ],
)
def test_false_contents(book, old, new, cause):
    page = book.data["settings"]["contents_page"]
    book.edit(page, old, new)
    book.fails(f"page {page}", cause)


def test_hints(book):
    page = book.data["settings"]["hints"]
    book.edit(page, r"(R\dC\d is )(\d)", lambda found: f"{found[1]}{int(found[2]) % 9 + 1}")
    book.fails(f"page {page}, puzzle 1", "does not give a digit of its solution")
    book.edit(page, r"Tf \(2\)Tj", "Tf")
    book.fails("puzzle 2", "has no hint")


def test_a_false_level_is_a_fault_unless_another_version_gave_it(book):
    book.edit(book.page(number=1), r"(?s)(Tf \(1\)Tj ET.*?)\(Easy\)", r"\1(Hard)")
    with book.manifest() as data:
        data["puzzles"][0]["level"] = "hard"
    book.fails("puzzle 1", "it is easy, not hard")
    with book.manifest() as data:
        data["puzzles"][0]["origin"]["version"] = "0.0.1"
    book.forget_pages()
    book.fails("play.html, puzzle 1", "does not give its level")
    (book / "play.html").unlink()
    with book.manifest() as data:
        data["files"].remove("play.html")
    report = book.report()
    assert report.faults == []
    assert "bookgen 0.0.1 graded it hard" in str(report.warnings[0])


def test_a_repeat_in_disguise(book):
    with book.manifest() as data:
        first, second = data["puzzles"][:2]
        second |= {key: [d and 10 - d for d in first[key]] for key in ("givens", "solution")}
    book.fails("puzzle 2: it repeats", "puzzle 1")
    book.fails("puzzle 2", "no longer match its id")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda puzzles: puzzles.pop(1), "has a grid that is not in puzzles.json"),
        (lambda puzzles: puzzles[0]["placements"].pop(), "the answer is on no page"),
        (lambda puzzles: puzzles[0]["placements"][0].update(page=99), "page is missing"),
        (lambda puzzles: puzzles[0].update(number=2), "two puzzles have this number"),
        (lambda puzzles: puzzles[0]["solution"].reverse(), "is not its one solution"),
    ],
)
def test_a_manifest_that_disagrees(book, change, cause):
    with book.manifest() as data:
        change(data["puzzles"])
    book.fails(cause)


def test_a_playable_page_with_another_given(book):
    book.edit_text("play.html", r'("given":"1*)0', r"\g<1>1")
    book.fails("play.html, puzzle 1", "not those in print")


def test_a_stray_number_does_not_pass_for_a_given(book):
    x, y, _, _ = book.record(number=1)["placements"][0]["box"]
    book.paint(book.page(number=1), words("7", x + 1.5, y + 1.5, 5))
    book.fails("puzzle 1", "stray ink", "R9C1")


@pytest.mark.parametrize("name", ["book.pdf", "play.html"])
@pytest.mark.parametrize("share", [None, 0, 0.5])
def test_a_missing_empty_or_cut_file_is_a_fault(book, name, share):
    data = (book / name).read_bytes()
    (book / name).unlink()
    if share is not None:
        (book / name).write_bytes(data[: int(share * len(data))])
    result = command(book.folder)
    assert result.exit_code == 1
    assert f"{name}: {'is missing' if share is None else 'cannot be read'}" in result.stdout


def test_a_changed_byte_in_a_compressed_stream(book):
    data = bytearray((book / "book.pdf").read_bytes())
    data[data.rindex(b"endstream") - 2] ^= 1
    (book / "book.pdf").write_bytes(data)
    book.fails("book.pdf", "cannot be read as a PDF")


def test_a_listed_file_must_be_there(book):
    with book.manifest() as data:
        data["files"].append("preview.png")
    book.fails("preview.png: is missing")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"\}\s*\Z", ""),
        ('"home"', '"nobody"'),
        (r'(?s)"puzzles": \[.*', '"puzzles": []}'),
        ('"classic"', '"chess"'),
        (r'"play.html"\]', '"../x"]'),
        ('"book",', '"x",'),
    ],
)
def test_a_damaged_manifest_exits_2(book, old, new):
    book.edit_text("puzzles.json", old, new)
    result = command(book.folder)
    assert (result.exit_code, "the manifest is damaged" in result.stderr) == (2, True)


def test_no_manifest_exits_2(tmp_path):
    result = command(tmp_path)
    assert (result.exit_code, "there is no puzzles.json" in result.stderr) == (2, True)


def test_random_damage_never_gives_a_traceback(book, good):
    rng, caught = random.Random(1), 0
    for _ in range(8):
        for name in ("book.pdf", "puzzles.json"):
            shutil.copy(good / name, book / name)
        odd = rng.choice(["0", "-1", "9" * 400, "null", '"x"', "[]"])
        number = rf"(?s)\A(.{{{rng.randrange(1500)}}}.*?[ \[])-?\d+(?:\.\d+)?"
        if rng.random() < 0.5:
            book.edit(book.page(number=1), number, rf"\g<1>{odd} ")
        else:
            text = (book / "puzzles.json").read_text(encoding="utf-8")
            (book / "puzzles.json").write_text(replaced(text, number, rf"\g<1>{odd} "), encoding="utf-8")
        try:
            faults = verify(book.folder).faults
            caught += any(fault.message.key != "verify.file.changed" for fault in faults)
        except BookgenError:
            caught += 1
    assert caught >= 4


def test_a_fault_is_a_diagnostic_with_a_key_and_a_place(book):
    page = book.page(number=1)
    book.edit(page, r"Tf \(1\)Tj ET", "Tf (11)Tj ET")
    [fault] = book.report().faults
    assert (fault.severity, fault.message.key) == ("error", "verify.label.number")
    assert (fault.place.file, fault.place.page, fault.place.puzzle) == ("book.pdf", page, 1)
    assert str(fault) == f'book.pdf, page {page}, puzzle 1: it is numbered "11".'


def test_progress_counts_the_puzzles_and_then_the_pages(good):
    told, pages = [], good.data["settings"]["pages"]
    verify(good.folder, lambda *step: told.append(step))
    assert told == [("verify", done, total) for total in (7, pages) for done in range(total + 1)]


def test_it_can_be_cancelled_at_once(good):
    told = []

    def cancel(stage, done, total):
        told.append(done)
        if done == 2:
            raise CancelledError

    with pytest.raises(CancelledError):
        verify(good.folder, cancel)
    assert told == [0, 1, 2]


def test_one_process_sees_each_change_to_a_folder(book, good):
    assert book.faults() == []
    book.edit_lines(book.page(number=1), r" w \S+ \S+ m \S+ \S+ l", " w")
    book.fails("puzzle 1", "the lines of this puzzle's board")
    shutil.copy(good / "book.pdf", book / "book.pdf")
    assert book.faults() == []


def test_a_wrong_page_number_in_a_book_that_should_have_none(tmp_path_factory):
    book = built(tmp_path_factory, "title: T\npuzzles: {easy: 1}\nparts: {page_numbers: false}")
    assert book.faults() == []
    book.paint(page := book.page(number=1), words("99", 500, 30))
    book.fails(f"page {page}: has the page number 99")


def test_only_a_cover_may_hide_a_cages_label(book):
    page = book.page(number=1)
    with book.manifest() as data:
        data["settings"]["printed"]["book.pdf"][page - 1]["words"] += "\n12+"
    book.paint(page, words("12+", 60, 300))
    assert book.faults() == []
    book.edit(page, r"\(12\+\)Tj", "3 Tr (12+)Tj")
    book.fails(f"page {page}", '"12+"')


@pytest.mark.parametrize(("text", "number"), [("260", "260"), ("– 7 –", "7"), ("· 7 ·", "7"), ("260.", "")])
def test_the_end_of_a_sentence_is_no_page_number(text, number):
    assert _digits(SimpleNamespace(text=text)) == number


def test_a_denominator_at_the_foot_of_a_page_is_no_page_number(tmp_path_factory):
    squares = "{kind: magic, size: 3, level: easy, numbers: 1/4 to 20, count: 1}"
    config = (
        f"title: T\npage: 8.25x6\npuzzles: [{squares}]\nparts: {{page_numbers: false}}\nmagic_squares: no"
    )
    assert built(tmp_path_factory, config, seed=2).faults() == []
