"""A program written against what release 0.2 added, which must run unchanged on every later one."""

import re
import subprocess
from pathlib import Path

import pytest
import xlsxwriter
import yaml
from PIL import Image

import bookgen
from tests.released import surface
from tests.released.user import TINY, ids, keys_of, pages_with, part, records, size_of, text_of, write
from tests.support.command import BOOKGEN, environment

OTHER_LEVELS = (
    ["leicht", "mittel", "schwer", "experte", "teuflisch"],
    ["facile", "moyen", "difficile", "esperto", "diabolique"],
    ["fácil", "médio", "difícil", "especialista", "diabolico"],
)
THEME = {
    "extends": "festive",
    "font": "source-serif",
    "heading_font": "barlow-condensed",
    "digit_font": "atkinson-hyperlegible",
    "pictures": "sea",
    "box_line": "2.5pt",
}
#: `check_new_conditions` knows them.
NEW_CONDITIONS = [{"minutes": "5-8"}, {"size": 4, "level": "easy", "pictures": "animals"}]
ONE = {"size": 6, "level": "easy", "count": 1}


def check_new_conditions(found):
    timed, pictured = found
    assert 5 <= timed["effort"] <= 8
    assert pictured["symbols"].startswith("pictures")


def check_theme(user, pdf, base):
    printed = (user.build("themed", **base, theme=THEME).output / pdf).read_bytes()
    assert all(name in printed for name in (b"SourceSerif", b"BarlowCondensed", b"Atkinson"))


def check_other_levels(user, base):
    """A dry run, since the hardest are slow to make."""
    for names in OTHER_LEVELS:
        config = base | {"puzzles": dict.fromkeys(names, 1)}
        user.used.update(f"puzzles.{name}" for name in names)
        assert bookgen.build(write("levels", **config), dry_run=True).made == 5


def pupils(folder):
    return [(record["set"], record["pupil"]) for record in records(folder)]


def check_rebuilds(build):
    """`build` takes a config and the keywords of `bookgen.build`."""
    series = write("series", **TINY, volumes=2)
    build(series, volume=2)
    assert [path.name for path in Path("output/series").glob("volume-*")] == ["volume-2"]
    first = ids("output/series/volume-2")
    build(series, volume=2, redo=1)
    assert ids("output/series/volume-2") != first
    build(series, volume=2, undo=True)
    assert ids("output/series/volume-2") == first

    Path("class.csv").write_text("Name\nPupil Oen\n", encoding="utf-8")
    term = write("term", product="handout", roster="class.csv", puzzles=[ONE])
    build(term, sets="week-1..week-2")
    first = ids("output/term")
    Path("class.csv").write_text("Name\nPupil One\n", encoding="utf-8")
    build(term, set="week-2", rename={"Pupil Oen": "Pupil One"})
    assert pupils("output/term") == [("week-1", "Pupil One"), ("week-2", "Pupil One")]
    assert ids("output/term") == first
    Path("class.csv").write_text("Name\nPupil One\nPupil Two\n", encoding="utf-8")
    build(term, set="week-1", update=True)
    assert ("week-1", "Pupil Two") in pupils("output/term")


# The functions.


@part("build()")
def build(user):
    check_rebuilds(lambda config, **keywords: user.call("build", config, jobs=1, **keywords))


@part("solve()")
def solve(user):
    assert "fila 1" in user.call("solve", "11" + "." * 79, messages="es").fault


@part("grade()")
def grade(user):
    assert "fila 1" in user.call("grade", "11" + "." * 79, messages="es").fault


# The commands.


def messages(user):
    assert user.run("--messages", "es", "--help").stdout.startswith("Uso: ")


for name in surface.listed("names"):
    if name.startswith("bookgen"):
        part(name)(messages)


@part("bookgen build")
def build_command(user):
    def flags(name, value):
        return [f"--{name}", *(() if value is True else value.popitem() if name == "rename" else [value])]

    check_rebuilds(
        lambda config, **more: user.run(
            config, "--jobs", 1, *(f for each in more.items() for f in flags(*each))
        )
    )


@part("bookgen init")
def init(user):
    user.run("book", "--language", "de")
    assert yaml.safe_load(Path("book.yaml").read_text(encoding="utf-8"))["language"] == "de"


@part("bookgen verify")
def verify(user):
    bookgen.build(write("tiny", **TINY), "out", jobs=1)
    assert user.run("out", "--jobs", 1).stdout == user.run("out", "--jobs", 2).stdout


@part("bookgen themes")
def themes(user):
    assert "classic" in user.run().stdout
    user.run("classic", "mine.toml")
    built = bookgen.build(write("mine", **TINY, theme="mine.toml"), jobs=1)
    assert b"SourceSerif" in (built.output / "book.pdf").read_bytes()


@part("bookgen studio")
def studio(user):
    user.used.update(flags := ["--no-open", "--port", "0"])
    with subprocess.Popen(
        [*BOOKGEN, "studio", ".", *flags], stdout=subprocess.PIPE, env=environment()
    ) as server:
        try:
            address = next(found[0] for line in server.stdout if (found := re.search(rb"http://\S+", line)))
        finally:
            server.terminate()
    assert address.startswith(b"http://127.0.0.1:")


# The configs.


@part("book")
def book_looks(user):
    check_theme(user, "book.pdf", TINY)
    check_other_levels(user, TINY)
    sections = [each | {"count": 1} for each in NEW_CONDITIONS]
    sections.append(
        ONE | {"count": 2, "per_page": 1, "intro": "Find the **word**.", "words": ["garden", "tulips"]}
    )
    Image.new("L", (1800, 2700), 200).save(
        "advert.pdf", resolution=300, save_all=True, append_images=[Image.new("L", (1800, 2700))]
    )
    own = [
        {"markdown": "# Before you start"},
        {"pdf": "advert.pdf", "pages": 1},
        {"template": "also-by", "titles": ["Another Book"], "url": "https://example.org/more"},
        {"template": "notes", "count": 2},
    ]
    built = user.build(
        "own",
        **TINY | {"puzzles": sections},
        page="6x9",
        pages=own,
        cut_outs=True,
        parts={"certificate": True},
    )
    found, text = records(built.output), text_of(built.output / "book.pdf")
    check_new_conditions(found[:2])
    assert len(set(pages_with(found[2:], "puzzle"))) == 2
    for words in (
        "Find the word",
        "GARDEN",
        "Before you start",
        "Another Book",
        "example.org/more",
        "Certificate",
    ):
        assert words in text
    assert (built.output / "book.pdf").read_bytes().count(b"/DCTDecode") == 1


@part("book")
def book_lengths(user):
    def pages(**more):
        user.used.update(keys_of(more))
        config = {"title": "T", "printer": "kdp", "page": "8.5x11", "puzzles": {"easy": 60, "medium": 60}}
        return bookgen.build(write("long", **config | more), dry_run=True).pages

    usual = pages()
    assert pages(economy=True) < usual < pages(most_pages=200) <= 200
    assert pages(right_hand_starts=False) < pages(right_hand_starts=True)
    assert pages(margins=dict.fromkeys(("inner", "outer", "top", "bottom"), "2in")) > usual
    assert pages(magic_squares={"lesson": "short"}) < usual


@part("book")
def book_for_the_shop(user):
    Image.new("RGB", (300, 300), "orange").save("logo.png")
    cover = {"style": "giant", "headline": "Two", "badge": "Brand new", "logo": "logo.png"}
    shop = {"printer": "lulu", "page": "6x9", "binding": "coil", "ink": "colour", "volume": 7}
    folder = user.build("shop", **TINY, **shop, cover=cover, listing=True, export="svg").output
    assert all(words in text_of(folder / "cover.pdf").upper() for words in ("TWO", "BRAND NEW", "VOLUME 7"))
    assert all((folder / name).exists() for name in ("listing/cover.jpg", "export/puzzle-001.svg"))
    priced = write("priced", **TINY | {"puzzles": {"easy": 60}}, printer="kdp", page="6x9", price=9.99)
    user.used.add("price")
    assert "9.99" in " ".join(bookgen.build(priced, dry_run=True).summary)

    Image.new("RGB", (613, 925), "orange").save("front.jpg")
    Image.new("RGB", (1275, 925), "orange").save("wrap.jpg")
    for art, more in (("front", {}), ("wrap", {"spine": "0.5in"})):
        folder = user.build(art, **TINY, **more, page="6x9", cover={art: f"{art}.jpg"}).output
        assert "Tiny" not in text_of(folder / "cover.pdf")

    volumes = [{"subtitle": "The first"}, {"subtitle": "The second"}]
    folder = user.build("series", **TINY, editions={"small": {"page": "6x9"}}, volumes=volumes).output
    assert not set(ids(folder / "volume-1")) & set(ids(folder / "volume-2"))
    assert "The second" in text_of(folder / "volume-2/small/book.pdf")
    assert size_of(folder / "volume-2/small/book.pdf") == (6 * 72, 9 * 72)


@part("daily")
def newsroom(user):
    days = {"product": "daily", "start": "2027-01-04", "end": "2027-01-06"}
    check_theme(user, "2027-01-04.pdf", days | {"week": "easy"})
    contest = {"cells": 2, "closes": "fri", "puzzle": 1, "text": "Win a pencil."}
    monday = {
        "puzzles": NEW_CONDITIONS,
        "width": "8in",
        "height": "6in",
        "title": "Double",
        "contest": contest,
    }
    sister = {
        "days": "mon-wed",
        "skip": ["2027-01-06"],
        "width": "4in",
        "height": "5in",
        "language": "es",
        "title": "Pasatiempo",
        "credit": "El Diario",
        "labels": {"easy": "Suave"},
        "formats": ["pdf", "svg"],
        "web": {"url": "https://example.org/juego/"},
        "contest_text": "Gana un lápiz.",
        "week": {"mon": {"width": "9in", "height": "7in", "title": "Doble"}},
    }
    paper = days | {"width": "3in", "height": "5in", "solution": "same-issue", "links": "sudoku-{weekday}"}
    paper |= {
        "week": {"mon": monday | {"solution": "next-week"}, "tue-wed": "easy"},
        "editions": {"diario": sister},
    }
    folder = user.build("paper", **paper).output
    check_new_conditions(records(folder)[:2])
    sizes = {
        "2027-01-04": (8, 6),
        "2027-01-05": (3, 5),
        "diario/2027-01-04": (9, 7),
        "diario/2027-01-05": (4, 5),
    }
    assert all(size_of(folder / f"{name}.pdf") == (72 * w, 72 * h) for name, (w, h) in sizes.items())
    for name, words in {
        "2027-01-04": ("Double", "Win a pencil."),
        "links/sudoku-tue": ("Solution",),
        "diario/2027-01-04": ("Doble", "Gana un lápiz."),
        "diario/2027-01-05": ("Pasatiempo", "El Diario", "Suave"),
    }.items():
        assert all(each in text_of(folder / f"{name}.pdf") for each in words)
    assert sorted(path.suffix for path in folder.glob("diario/2027-01-0[56].*")) == [".html", ".pdf", ".svg"]
    user.build("paper", **paper, sent="2027-01-05")
    with pytest.raises(bookgen.BookgenError, match="sent"):
        bookgen.build("paper.yaml", redo="2027-01-05")


@part("handout")
def classroom(user):
    base = {"product": "handout", "sheets": 1}
    check_theme(user, "handouts.pdf", base | {"puzzles": [ONE]})
    check_other_levels(user, base)
    sections = [each | {"count": 1} for each in NEW_CONDITIONS]
    lessons = {"magic_lesson": {"age": "primary"}, "sudoku_lesson": True, "slides": True}
    built = user.build("lessons", **base, **lessons, puzzles=sections, cut_outs=True)
    check_new_conditions(records(built.output))
    assert {"worksheet.pdf", "sudoku-lesson.pdf", "slides.pdf"} <= {path.name for path in built.files}

    rows = [
        ["Given", "Table", "Role"],
        ["Al", "Red", "pupil"],
        ["Bo", "Blue", "pupil"],
        ["Cy", "Red", "helper"],
    ]
    with xlsxwriter.Workbook("class.xlsx") as workbook:
        workbook.add_worksheet("Other").write_column(0, 0, ["Name", "Nobody"])
        ours = workbook.add_worksheet("Ours")
        for index, row in enumerate(rows):
            ours.write_row(index, 0, row)
    roster = {
        "file": "class.xlsx",
        "tab": "Ours",
        "name": "Given",
        "level": "Table",
        "only": {"Role": "pupil"},
    }
    groups = {"Red": {"level": "harder"}, "Blue": {"puzzles": [ONE | {"size": 4}]}}
    found = records(
        user.build("groups", product="handout", roster=roster, groups=groups, puzzles=[ONE]).output
    )
    assert [(each["pupil"], each["size"], each["level"]) for each in found] == [
        ("Al", 6, "medium"),
        ("Bo", 4, "easy"),
    ]
