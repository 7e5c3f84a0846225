"""`bookgen play` and its page."""

import json
import re
import webbrowser
from collections import Counter

import pytest
from click.testing import CliRunner

from bookgen.cli.main import cli
from bookgen.locales import Words
from bookgen.model.level import Level
from bookgen.play import pool as pool_module
from tests.support.browser import solutions


def turns(grid):
    for _ in range(4):
        grid = [grid[(8 - column) * 9 + row] for row in range(9) for column in range(9)]
        yield grid
        yield [grid[row * 9 + 8 - column] for row in range(9) for column in range(9)]


def unlabelled(grid):
    names = {None: 0}
    return tuple(names.setdefault(value, len(names)) for value in grid)


def essence(grid):
    """The same for a puzzle however it is mirrored and relabelled."""
    return min(map(unlabelled, turns(grid)))


def play(*arguments):
    return CliRunner().invoke(cli, ["play", "--jobs", "1", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def quick(monkeypatch, small_pool, tmp_path):
    """The command, in an empty folder, with a pool ready made; yields the addresses that it opens."""
    opened = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pool_module, "make_pool", lambda *_: small_pool)
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or True)
    return opened


def test_the_command_writes_fifty_different_puzzles_a_level(tmp_path, visit):
    path = tmp_path / "new folder" / "page.html"
    assert play("-o", path, "--no-open", "--seed", 5, "--language", "es").exit_code == 0
    data = json.loads(re.search(r'id="data">(.*?)</script>', path.read_text(encoding="utf-8"))[1])
    for pool in data["pools"]:
        grids = [
            [digit if given == "1" else None for given, digit in zip(p["given"], p["solution"], strict=True)]
            for p in pool["puzzles"]
        ]
        assert len(set(map(essence, grids))) == 50
    assert len(data["pools"]) == 5
    assert path.stat().st_size < 700_000
    assert visit(path).status.startswith("Nuevo sudoku: Fácil")


def test_the_command_opens_the_page_and_replaces_only_its_own(quick, tmp_path):
    assert play().exit_code == 0
    assert quick == [(tmp_path / "sudoku.html").resolve().as_uri()]
    assert play("--no-open", "--language", "es").exit_code == 0
    assert 'lang="es"' in (tmp_path / "sudoku.html").read_text(encoding="utf-8")
    assert len(quick) == 1

    (tmp_path / "mine.html").write_text("<p>mine", encoding="utf-8")
    refused = play("-o", "mine.html")
    assert refused.exit_code == 2
    assert "will not replace it" in refused.output
    assert (tmp_path / "mine.html").read_text(encoding="utf-8") == "<p>mine"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mine.html", "sudoku.html"]


@pytest.mark.parametrize(
    "bad", [("-o", "."), ("-o", ""), ("--language", "xx"), ("--seed", -1), ("--jobs", 0)]
)
def test_bad_options_are_refused(quick, tmp_path, bad):
    assert play(*bad).exit_code == 2
    assert not list(tmp_path.iterdir())


def test_each_level_deals_all_of_its_pool_in_disguise(pool, small_pool):
    shown = []
    for level in reversed(Level):
        pool.page.get_by_role("radio", name=level.title()).check()
        assert level.title() in pool.status
        dealt = []
        for _ in range(8):
            dealt.append(pool.numbers())
            pool.press("New puzzle")
        own = [essence(p.givens) for p in small_pool if p.level == level]
        assert Counter(map(essence, dealt[:4])) == Counter(map(essence, dealt[4:])) == Counter(own)
        assert essence(dealt[3]) != essence(dealt[4])
        shown += dealt
    made = [list(p.givens) for p in small_pool]
    assert any(unlabelled(grid) not in map(unlabelled, made) for grid in shown)
    assert sum(any(turned in made for turned in turns(grid)) for grid in shown) < 3


def test_undo_brings_back_a_game_after_a_new_puzzle_or_a_change_of_level(pool):
    pool.type(pool.empty()[0], 1)
    first = pool.names
    pool.press("New puzzle")
    assert "Undo brings back your last game" in pool.status
    second = pool.names
    pool.type(pool.empty()[0], 2)
    written = pool.names
    pool.page.get_by_role("radio", name="Hard").check()
    for names in (written, second, first):
        assert pool.names != names
        pool.press("Undo")
        assert pool.names == names
    assert pool.page.get_by_role("radio", name="Easy").is_checked()
    pool.press("Undo")
    assert pool.numbers("yours") == [None] * 81


def test_each_opening_deals_anew(pool):
    first = pool.numbers()
    pool.type(pool.empty()[0], 1)
    pool.page.get_by_role("radio", name="Expert").check()
    pool.page.get_by_role("radio", name="Easy").check()
    assert pool.numbers("given") == first != pool.numbers()
    pool.page.get_by_role("radio", name="Expert").check()
    pool.page.reload()
    assert pool.page.get_by_role("radio", name="Easy").is_checked()
    assert pool.numbers() == pool.numbers("given") != first


def test_hints_are_true_of_the_mirrored_and_relabelled_grid(pool):
    def place(row, column):
        return (int(row) - 1) * 9 + int(column) - 1

    def number(house, cell):
        return 1 + {"row": cell // 9, "column": cell % 9, "box": cell // 27 * 3 + cell % 9 // 3}[house]

    claims = Counter()
    for level in ("Medium", "Hard", "Expert", "Diabolical", "Medium"):
        pool.page.get_by_role("radio", name=level).check()
        pool.press("New puzzle")
        (solution,) = solutions(pool.numbers())
        said = " ".join(pool.follow_hints())
        assert pool.numbers() == solution
        for digit, house, n, *at in re.findall(r"only place for (\d) in (\w+) (\d) is R(\d)C(\d)", said):
            assert (solution[place(*at)], number(house, place(*at))) == (int(digit), int(n))
            claims[house] += 1
        for strike in re.findall(r"Strike (.*?)\.", said):
            for digits, cells in (part.split(" from ") for part in strike.split("; ")):
                assert not any(str(solution[place(*at)]) in digits for at in re.findall(r"R(\d)C(\d)", cells))
                claims["strike"] += 1
    assert set(claims) == {"row", "column", "box", "strike"}


def test_the_language_changes_and_the_game_goes_on(pool):
    cell = pool.empty()[0]
    pool.type(cell, 8)
    english = set(pool.page.locator("body :is(p, dd, summary, button, h2)").all_text_contents())
    pool.press("Español")
    spanish = set(pool.page.locator("body :is(p, dd, summary, button, h2)").all_text_contents())
    assert {text.strip() for text in english & spanish} <= {"", *"123456789"}
    assert pool.page.locator("html").get_attribute("lang") == "es"
    assert pool.names[cell] == f"Fila {cell // 9 + 1}, columna {cell % 9 + 1}: 8, tu respuesta"
    pool.press("Borrar")
    pool.press("Pista")
    assert re.search(r"F\dC\d", pool.status)
    pool.press("English")
    assert pool.page.get_by_role("radio", name="Diabolical").count() == 1


def test_the_page_explains_the_rules_the_levels_and_the_fewest_givens(pool):
    for summary in pool.page.locator("summary").all():
        summary.click()
    text = pool.page.locator("#help").inner_text()
    assert "every row, every column and every box" in text
    assert "at least 17 givens" in text
    assert all(Words()(f"promise.{level}") in text for level in Level)
