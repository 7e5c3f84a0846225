"""The page of a build: its addresses, what it must not hold, and the way to it from print."""

import json
import re
from datetime import date
from urllib.parse import urlsplit

from bookgen.locales import Words
from bookgen.model.frozen import FrozenMap
from bookgen.model.level import Level
from bookgen.play.page import build_page
from tests.support.books import run
from tests.support.browser import puzzle, record
from tests.support.command import bookgen

HOSTILE = "</script><b>$title & <!-- {0}"


def book():
    return [
        record(puzzle(), 1),
        record(puzzle(slot=1), 2),
        record(puzzle(), 3),
        record(puzzle("magic"), 1, appendix=True),
    ]


def test_puzzles_are_reached_by_id_by_number_and_from_the_list(show):
    records = book()
    player = show(records, f"#{puzzle(slot=1).id}")
    assert player.numbers() == list(puzzle(slot=1).givens)
    for address, place, caption in (
        ("1", 0, "No. 1 · Easy"),
        ("003", 2, "No. 3 · Easy"),
        ("a1", 3, "Square 1 · Easy"),
        (puzzle(slot=1).id.lower().replace("0", "o").replace("1", "l"), 1, "No. 2 · Easy"),
        (puzzle().id, 0, "No. 1 · Easy"),
    ):
        player.page.goto(f"{player.address.split('#')[0]}#{address}")
        player.page.get_by_role("heading", name=caption).wait_for(state="attached")
        assert player.numbers() == list(records[place].puzzle.givens)
    cell = player.empty()[0]
    player.type(cell, 1)
    player.page.get_by_role("combobox", name="Puzzle").select_option(label="Square 1 · Easy")
    assert player.numbers() == list(puzzle("magic").givens)
    player.press("Next puzzle")
    assert player.numbers()[cell] == 1
    player.press("Previous puzzle")
    assert player.address.endswith("#A1")
    player.page.reload()
    assert (player.caption, player.numbers()) == ("Square 1 · Easy", list(puzzle("magic").givens))
    player.page.goto(player.address.replace("#A1", f"#{puzzle().id}"))
    player.page.get_by_role("heading", name="No. 1 · Easy").wait_for(state="attached")


def test_an_unknown_address_opens_no_other_puzzle(show):
    player = show(book(), "#99%")
    assert "no puzzle “99%”" in player.status
    assert player.cells.count() == 0
    assert player.violations() == []
    player.press("Next puzzle")
    assert player.numbers() == list(puzzle().givens)
    assert show([]).status == "This page has no puzzles."


def test_it_opens_on_the_first_puzzle_of_the_latest_date(show):
    days = [date(2027, 1, 4), date(2027, 1, 5), date(2027, 1, 5)]
    records = [record(puzzle(slot=n), n + 1, date=day) for n, day in enumerate(days)]
    assert show(records, words=Words("es")).caption == "N.º 2 · 5 de enero de 2027 · Fácil"


def test_users_text_stays_text(show):
    labels = FrozenMap(dict.fromkeys(("level.easy", "kind.classic.rules", "web.button.check"), HOSTILE))
    player = show(book(), title=HOSTILE, words=Words("en", labels))
    assert player.page.title() == player.page.locator("h1").inner_text() == HOSTILE
    assert player.page.locator("#rules").inner_text() == HOSTILE
    assert player.caption == f"No. 1 · {HOSTILE}"
    assert player.page.locator("b").count() == 0


def test_a_pupils_page_has_no_level_and_no_name():
    records = [record(puzzle(level=level), pupil="Zacarías", sheet="Zacarías") for level in ("easy", "hard")]
    for language in ("en", "es"):
        page = build_page(records, "Class", Words(language), levels=False).decode()
        text = re.sub(r"base64,[^\"]+|sha256-\S+", "", page).lower()
        names = [name for level in Level for name in (level, Words(language)(f"level.{level}").lower())]
        assert re.findall(rf"\b(?:{'|'.join(names)}|level|nivel|zacarías)\b", text) == []


def test_the_policy_allows_no_address():
    policy = re.search(r'Security-Policy" content="(.*?)"', build_page(book(), "", Words()).decode())[1]
    assert policy.startswith("default-src 'none';")
    sources = {source for directive in policy.split("; ") for source in directive.split()[1:]}
    assert {source for source in sources if not source.startswith("'sha256-")} == {"'none'", "data:"}


def test_the_same_build_gives_the_same_bytes(project):
    project.write("[{level: expert, count: 1}, {kind: jigsaw, level: easy, count: 1}]", "web: true\nseed: 4")
    for hash_seed in "12":
        assert (
            bookgen(
                "build", project.config, "-o", project.root / hash_seed, PYTHONHASHSEED=hash_seed
            ).returncode
            == 0
        )
    assert (project.root / "1" / "play.html").read_bytes() == (project.root / "2" / "play.html").read_bytes()


def test_a_printed_code_opens_its_own_puzzle(project, visit, tmp_path):
    address = "https://example.com/play.html"
    more = f"web: {{url: {address}}}\npuzzles_per_page: 1\nmagic_squares: {{orders: [3], puzzles: 1}}"
    project.build("[{level: easy, count: 2}, {kind: x, level: easy, count: 1}]", more)
    assert len(project.manifest["puzzles"]) == 4
    for printed in project.manifest["puzzles"]:
        (page,) = (spot["page"] for spot in printed["placements"] if spot["role"] == "puzzle")
        run(
            "pdftoppm",
            "-r",
            200,
            "-gray",
            "-f",
            page,
            "-l",
            page,
            "-singlefile",
            project.pdf,
            tmp_path / "page",
        )
        (code,) = run("zbarimg", "--quiet", "--raw", tmp_path / "page.pgm").split()
        assert code.startswith(f"{address}#")
        player = visit(project.folder / "play.html", f"#{urlsplit(code).fragment}")
        assert player.numbers() == printed["givens"]


def test_a_dailys_page_holds_no_later_puzzle(project, visit):
    week = "{mon: easy, tue: easy, wed: medium}"
    project.config.write_text(
        f"product: daily\nstart: 2027-01-04\nend: 2027-01-06\nweek: {week}\nwidth: 83mm\nweb: true\n",
        encoding="utf-8",
    )
    project.build()
    printed, pages = project.manifest["puzzles"], sorted(project.folder.glob("2*.html"))
    assert len(pages) == len(printed) == 3
    for day, page in enumerate(pages):
        text = page.read_text(encoding="utf-8")
        holds = [json.dumps(each["solution"], separators=(",", ":")) in text for each in printed]
        assert holds[day] and not any(holds[day + 1 :])
        assert not any(later["id"] in text for later in printed[day + 1 :])
    assert visit(pages[1]).numbers() == printed[1]["givens"]


def test_a_page_is_at_most_a_quarter_larger_than_at_the_first_release():
    """The smallest pages have the least to spare."""
    for made, released in ((puzzle("magic"), 106_000), (puzzle(), 115_694)):
        assert len(build_page([record(made)], "T", Words())) <= 1.25 * released
