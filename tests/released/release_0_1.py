"""A program written against release 0.1, which must run unchanged on every later one."""

import csv
import json
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
import yaml
from PIL import Image

import bookgen
from tests.released import surface
from tests.released.user import (
    CLASS,
    CONDITIONS,
    FACES,
    FONTS,
    LATIN,
    LATIN_SOLVED,
    LEVELS,
    LINE,
    NIVELES,
    TINY,
    WEEK,
    check_conditions,
    ids,
    is_mirrored,
    is_sudoku,
    manifest,
    pages_of,
    pages_with,
    part,
    records,
    size_of,
    text_of,
    write,
)

# The functions.


@part("generate()")
def generate(user):
    first, second = user.call("generate", "hard", 2, seed=1, jobs=2)
    assert [first.id, second.id] == [puzzle.id for puzzle in bookgen.generate(level="hard", count=2, seed=1)]
    assert first.id != second.id
    assert is_sudoku(first.solution)
    assert all(given in (None, digit) for given, digit in zip(first.givens, first.solution, strict=True))
    assert (first.level, first.rules, first.extras) == ("hard", {}, {})
    assert 2.5 <= first.rating <= 4.0
    assert first.effort > 0
    assert sum(first.techniques.values()) >= first.givens.count(None)
    [jigsaw] = user.call("generate", "easy", kind="jigsaw", size=6, symmetry="mirror", seed=1)
    assert (jigsaw.kind, jigsaw.size, len(jigsaw.rules["regions"])) == ("jigsaw", 6, 36)
    assert is_mirrored(jigsaw.givens, 6)
    for kind in surface.listed("choices")["book.puzzles.kind"]:
        [puzzle] = bookgen.generate("easy", kind=kind, seed=1)
        assert (puzzle.kind, bookgen.solve(puzzle).solution) == (kind, puzzle.solution)
    with pytest.raises(bookgen.BookgenError, match="medium"):
        bookgen.generate("meduim")


@part("solve()")
def solve(user):
    solved = user.call("solve", puzzle=LINE)
    assert (solved.solutions, solved.steps, solved.fault) == (1, (), None)
    assert is_sudoku(solved.solution)
    spanish = user.call("solve", LATIN, explain=True, language="es", kind="latin", size=3)
    assert (spanish.solution, len(spanish.steps)) == (LATIN_SOLVED, 6)
    assert "fila" in " ".join(spanish.steps)
    clash = user.call("solve", "11" + "." * 79)
    assert (clash.solutions, clash.solution, clash.cells) == (0, None, (0, 1))
    assert "row 1" in clash.fault


@part("grade()")
def grade(user):
    graded = user.call("grade", puzzle=LATIN, kind="latin", size=3)
    assert (graded.solutions, graded.level, sum(graded.techniques.values())) == (1, "medium", 6)
    assert 1.0 <= graded.rating <= 1.5
    assert graded.effort > 0
    clash = user.call("grade", [1, 1] + [None] * 79)
    assert (clash.solutions, clash.level, clash.cells) == (0, None, (0, 1))
    assert "row 1" in clash.fault


@part("build()")
def build(user):
    config = write("tiny", **TINY)
    planned = user.call("build", config=config, output="out", dry_run=True)
    assert (planned.made, planned.files, Path("out").exists()) == (2, (), False)
    built = user.call("build", config, "out", seed=7, jobs=1)
    assert (built.output.resolve(), manifest("out")["seed"]) == (Path("out").resolve(), 7)
    assert [path.name for path in built.files] == ["puzzles.json", "book.pdf"]
    assert built.pages == planned.pages == len(pages_of("out/book.pdf"))
    assert (built.warnings, {type(line) for line in built.summary}) == ((), {str})
    first = ids("out")
    assert user.call("build", config, "out", locked=True).kept == 2
    redone = user.call("build", config, "out", redo=2)
    assert (redone.kept, redone.made, redone.dropped) == (1, 1, 1)
    assert [new == old for new, old in zip(ids("out"), first, strict=True)] == [True, False]
    assert user.call("build", config, "out", fresh=True).made == 2
    assert not set(first) & set(ids("out"))
    with pytest.raises(bookgen.BookgenError, match="locked"):
        bookgen.build(write("tiny", **TINY | {"puzzles": {"easy": 3}}), "out", locked=True)
    user.call("build", write("week", **WEEK), "week", dates="2027-01-04")
    assert [record["date"] for record in records("week")] == ["2027-01-04"]
    user.call("build", write("class", **CLASS), "class", set="week-1")
    assert len(pages_of("class/handouts-week-1.pdf")) == 2


# The commands.


@part("bookgen")
def version(user):
    assert bookgen.__version__ in user.run("--version").stdout


@part("bookgen build")
def build_command(user):
    config = write("tiny", **TINY)
    user.run(config, "--output", "out", "--dry-run")
    assert not Path("out").exists()
    user.run(config, "-o", "out", "--seed", 7, "--jobs", 1)
    first = ids("out")
    assert (manifest("out")["seed"], len(first)) == (7, 2)
    user.run(config, "-o", "out", "--redo", 1)
    assert [new == old for new, old in zip(ids("out"), first, strict=True)] == [False, True]
    user.run(config, "-o", "out", "--fresh")
    assert not set(first) & set(ids("out"))
    write("tiny", **TINY | {"puzzles": {"easy": 3}})
    assert "locked" in user.run(config, "-o", "out", "--locked", status=2).stderr
    assert len(ids("out")) == 2
    user.run(write("week", **WEEK), "--dates", "2027-01-04..2027-01-05")
    assert [record["date"] for record in records("output/week")] == ["2027-01-04", "2027-01-05"]
    user.run(write("class", **CLASS), "--set", "week-1")
    assert len(pages_of("output/class/handouts-week-1.pdf")) == 2


@part("bookgen init")
def init(user):
    for product, file in (("book", ()), ("daily", ("paper.yaml",)), ("handout", ())):
        user.run(product, *file)
        path = Path(*file or [f"{product}.yaml"])
        assert yaml.safe_load(path.read_text(encoding="utf-8")).get("product", "book") == product
        assert bookgen.build(path, dry_run=True).made > 0
    assert "book.yaml" in user.run(status=2).stderr


@part("bookgen verify")
def verify(user):
    bookgen.build(write("tiny", **TINY), "out", jobs=1)
    user.run("out")
    bookgen.build("tiny.yaml", "other", jobs=1)
    shutil.copy("other/book.pdf", "out/book.pdf")
    faulted = user.run("out", status=1)
    assert "book.pdf" in faulted.stdout + faulted.stderr


@part("bookgen generate")
def generate_command(user):
    flags = ["--kind", "latin", "--size", 5, "--level", "easy", "--symmetry", "mirror", "--count", 2]
    made = user.run(*flags, "--seed", 1, "--jobs", 1, "--format", "json").stdout.splitlines()
    same = bookgen.generate("easy", 2, kind="latin", size=5, symmetry="mirror", seed=1)
    assert [json.loads(line)["id"] for line in made] == [puzzle.id for puzzle in same]
    [puzzle] = bookgen.generate("medium", seed=1)
    for name in ("line", "ipuz", "sdm", "csv"):
        assert bookgen.solve(user.run("--seed", 1, "--format", name).stdout).solution == puzzle.solution


@part("bookgen solve")
def solve_command(user):
    assert is_sudoku([*map(int, user.run("-", stdin=LINE).stdout.strip())])
    flags = ["--json", "--kind", "latin", "--size", 3, "--explain", "--language", "es"]
    solved = json.loads(user.run(LATIN, *flags).stdout)
    assert (solved["solutions"], solved["solution"], len(solved["steps"])) == (1, [*LATIN_SOLVED], 6)
    assert "fila" in " ".join(solved["steps"])


@part("bookgen grade")
def grade_command(user):
    Path("two.txt").write_text(f"{LATIN}\n11.......\n", encoding="utf-8")
    done = user.run("two.txt", "--json", "--kind", "latin", "--size", 3, status=1)
    good, bad = map(json.loads, done.stdout.splitlines())
    same = bookgen.grade(LATIN, kind="latin")
    assert all(good[key] == getattr(same, key) for key in ("level", "rating", "effort", "techniques"))
    assert (bad["solutions"], bad["cells"], bad["place"]) == (0, [0, 1], "two.txt:2")
    assert "row 1" in bad["fault"]


@part("bookgen play")
def play(user):
    done = user.run("--output", "mine.html", "--no-open", "--language", "es", "--seed", 1234, "--jobs", 1)
    assert '<html lang="es"' in Path("mine.html").read_text(encoding="utf-8")
    assert "1234" in done.stderr
    Path("notes.html").write_text("notes", encoding="utf-8")
    assert "notes.html" in user.run("-o", "notes.html", "--no-open", status=2).stderr
    assert Path("notes.html").read_text(encoding="utf-8") == "notes"


@part("bookgen labels")
def labels(user):
    assert yaml.safe_load(user.run("--language", "es").stdout)["level.easy"] == "Fácil"


@part("bookgen schema")
def schema(user):
    assert json.loads(user.run().stdout)["$schema"].startswith("https://json-schema.org/")


# The configs.


def check_shared_keys(user, pdf, base):
    """The keys that every product has. `base` asks for one classic 9x9, which is printed in `pdf`."""
    plain = user.build("plain", **base, seed=5).output
    built = user.build(
        "shared",
        **base,
        seed=5,
        output="elsewhere",
        avoid=["output/plain"],
        language="es",
        labels={"handout": {"name": "Suave"}, "easy": "Suave"},
        font={name: str(FONTS / f"SourceSansPro-{face}.ttf") for name, face in FACES.items()},
        pencil_marks=True,
        preview=True,
        web={"url": "https://example.org/play/"},
    )
    folder, text = Path("elsewhere"), text_of(built.output / pdf)
    assert (built.output.resolve(), manifest(folder)["seed"]) == (folder.resolve(), 5)
    assert ids(folder) != ids(plain)
    assert "fila" in text
    assert "Suave" in text
    assert all(f"SourceSansPro-{face}".encode() in (folder / pdf).read_bytes() for face in FACES.values())
    empty = records(folder)[0]["givens"].count(None)
    assert len(re.findall(r"\d", text)) > len(re.findall(r"\d", text_of(plain / pdf))) + empty
    assert Image.open(folder / "preview.png").format == "PNG"
    [page] = (path for path in folder.glob("*.html") if path.name != "index.html")
    assert ids(folder)[0] in page.read_text(encoding="utf-8")
    assert b"https://example.org/play/" in (folder / "puzzles.json").read_bytes()


def check_counts_by_level(user, base):
    for number, names in enumerate((LEVELS, NIVELES)):
        built = user.build(f"levels-{number}", **base, seed=1, puzzles=dict.fromkeys(names, 1))
        assert [record["level"] for record in records(built.output)] == LEVELS


@part("book")
def book(user):
    base = {"product": "book", "title": "Plain", "magic_squares": False}
    check_shared_keys(user, "book.pdf", base | {"puzzles": {"easy": 1}})
    check_counts_by_level(user, base)
    book_sections(user)
    book_parts(user)
    book_for_a_printer(user)


def book_sections(user):
    Path("old.txt").write_text(LINE, encoding="utf-8")
    sections = [*(each | {"count": 1} for each in CONDITIONS), {"from": "old.txt", "title": "Old favourite"}]
    own = [
        {"title": "Foreword", "text": "Begin here.", "where": "front"},
        {"title": "Afterword", "text": "That is all.", "where": "back"},
    ]
    squares = {"orders": [4], "puzzles": 2}
    built = user.build(
        "sections", title="Mixed", puzzles=sections, pages=own, magic_squares=squares, large_print=True
    )
    *made, imported = records(built.output)
    check_conditions(made)
    assert "".join(str(given or ".") for given in imported["givens"]) == LINE
    assert re.search(
        "Foreword Begin here.*Old favourite.*Afterword That is", text_of(built.output / "book.pdf")
    )
    assert [each["size"] for each in manifest(built.output)["puzzles"] if each.get("appendix")] == [4, 4]
    with pypdfium2.PdfDocument((built.output / "book.pdf").read_bytes()) as pdf:
        page = pdf[1].get_textpage()
        found = page.search("Begin").get_next()[0]
        _, bottom, _, top = page.get_charbox(found, loose=True)
    assert top - bottom >= 18


#: What shows that a part is there.
SIGNS = {
    "copyright": "©",
    "contents": "Contents",
    "how_to_play": "How to play",
    "levels": "The levels",
    "tutorial": "How to solve",
    "curiosities": "Curiosities",
    "answers": "Answers",
}


def book_parts(user):
    names = [*SIGNS, "title", "openers", "running_heads", "page_numbers"]
    full, bare = (
        pages_of(user.build(f"parts-{on}", **TINY, parts=dict.fromkeys(names, on)).output / "book.pdf")
        for on in (True, False)
    )
    assert [
        name for name, sign in SIGNS.items() if sign not in " ".join(full) or sign in " ".join(bare)
    ] == []
    assert "Tiny" not in " ".join(bare)
    assert full[0].startswith("Tiny")
    first = min(pages_with(records("output/parts-True"), "puzzle"))
    assert any(page.startswith("Easy") for page in full[: first - 1])
    assert {"Tiny", "Easy"} & set(full[first - 1].split())
    assert str(first) in full[first - 1].split()


def book_for_a_printer(user):
    Image.new("RGB", (1900, 2800), "orange").save("art.jpg")
    built = user.build(
        "printed",
        title="Sunday",
        subtitle="A week of it",
        author="A. Setter",
        publisher="Grid Press",
        isbn="978-0-306-40615-7",
        year=2031,
        puzzles={"easy": 24},
        page="6x9",
        printer="ingram",
        spine="0.5in",
        puzzles_per_page=2,
        answers_per_page=6,
        hints=True,
        par_times=True,
        magic_squares=False,
        cover={"colour": "#204060", "image": "art.jpg", "blurb": "Hours of quiet."},
    )
    interior, cover = built.output / "book.pdf", built.output / "cover.pdf"
    for words in ("Sunday", "A week of it", "A. Setter", "Grid Press", "40615", "2031", "Hints", " min"):
        assert words in text_of(interior)
    assert "Hours of quiet." in text_of(cover)
    assert b"/Image" in cover.read_bytes()
    assert size_of(interior) == (6 * 72, 9 * 72)
    assert size_of(cover) == ((2 * 6.125 + 0.5) * 72, 9.25 * 72)
    found = records(built.output)
    assert [len(set(pages_with(found, role))) for role in ("puzzle", "answer")] == [24 / 2, 24 / 6]

    same = {"title": "Sunday", "puzzles": {"easy": 24}, "page": "6x9", "magic_squares": False, "cover": True}
    built = user.build("printed", **same, printer="kdp", paper="cream", puzzles_per_page=1)
    assert size_of(cover) == ((2 * 6.125 + 0.0025 * built.pages) * 72, 9.25 * 72)


@part("daily")
def daily(user):
    day = {"start": "2027-01-04", "end": "2027-01-04"}
    check_shared_keys(user, "2027-01-04.pdf", WEEK | day)
    built = user.build(
        "conditions",
        product="daily",
        start="2027-01-04",
        end="2027-01-11",
        week={"mon": CONDITIONS},
        dates={"2027-01-05": CONDITIONS},
        skip=["2027-01-11"],
    )
    found = records(built.output)
    assert [record["date"] for record in found] == ["2027-01-04"] * 3 + ["2027-01-05"] * 3
    check_conditions(found[:3])
    check_conditions(found[3:])

    built = user.build(
        "blocks",
        **WEEK | day | {"end": "2027-01-05"},
        title="Coffee break",
        width="3in",
        formats=["pdf", "eps", "svg", "png", "ipuz"],
        blocks=["combined", "puzzle", "solution", "previous"],
        file_name="no-{number}",
        first_number=500,
        dpi=100,
        stars=True,
        rules=False,
        credit="By A. Setter",
        par_times=True,
        page="a4",
    )
    folder, text = built.output, text_of(built.output / "no-501.pdf")
    blocks = ("", "-puzzle", "-solution", "-previous")
    files = {f"no-501{block}.{ending}" for block in blocks for ending in ("pdf", "eps", "svg", "png")}
    assert {path.name for path in built.files} >= {*files, "no-501.ipuz"}
    assert all(words in text for words in ("Coffee break", "By A. Setter", " min"))
    assert all(words in text_of("output/plain/2027-01-04.pdf") for words in ("Easy", "column"))
    assert not any(words in text for words in ("Easy", "column"))
    assert Image.open(folder / "no-501.png").width == 300
    assert size_of(folder / "proof.pdf") in ((595.28, 841.89), (841.89, 595.28))
    assert len(list(csv.reader((folder / "index.csv").read_text(encoding="utf-8").splitlines()))) == 1 + 2


@part("handout")
def handout(user):
    base = {"product": "handout", "sheets": 1}
    check_shared_keys(user, "handouts.pdf", base | {"puzzles": {"easy": 1}})
    check_counts_by_level(user, base | {"same_for_all": True})
    Path("class.csv").write_text("Name\nPupil One\nPupil Two\n", encoding="utf-8")
    built = user.build(
        "named",
        product="handout",
        title="Friday",
        roster="class.csv",
        puzzles=[each | {"count": 1} for each in CONDITIONS],
        same_for_all=True,
        set="week-1",
        page="a4",
        magic_lesson={"orders": [7]},
    )
    found, sheets = records(built.output), built.output / "handouts-week-1.pdf"
    check_conditions(found[:3])
    assert [record["pupil"] for record in found] == ["Pupil One"] * 3 + ["Pupil Two"] * 3
    assert ids(built.output)[:3] == ids(built.output)[3:]
    assert all(words in text_of(sheets) for words in ("Friday", "Pupil One", "Pupil Two"))
    assert size_of(sheets) == (595.28, 841.89)
    assert "order 7" in text_of(built.output / "worksheet-week-1.pdf")

    assert user.build("halves", **CLASS, half_sheets=True).pages == 1
    small = {"product": "handout", "sheets": 1, "puzzles": [{"kind": "magic", "level": "easy", "count": 12}]}
    assert user.build("large", **small, large_print=True).pages > user.build("usual", **small).pages
