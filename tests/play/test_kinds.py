"""Every kind, size and set of symbols on the page."""

import re

import pytest

from bookgen.figures import symbols_of
from bookgen.locales import Words
from bookgen.model.symbols import SHAPES
from bookgen.puzzles.kinds import NAMES, kind_named
from tests.support.browser import PHONE, puzzle, record

LETTERS = "123456789ABCDEFGHIJKLMNOP"


@pytest.mark.parametrize("kind", NAMES)
def test_every_kind_shows_as_printed(show, kind):
    made = puzzle(kind, "easy" if kind == "samurai" else "hard")
    player = show([record(made)], viewport=PHONE)
    assert player.numbers("given") == list(made.givens)
    assert Words()(f"kind.{kind}.rules", size=made.size) in player.page.locator("#help").inner_text()
    assert player.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert not re.search(r"[{}]|undefined|null|\[object", " ".join(player.names))


@pytest.mark.parametrize("kind", ["star", "samurai"])
def test_every_cell_of_an_odd_board_takes_its_own_clicks_and_is_reached_by_arrows(show, kind):
    made = puzzle(kind, "easy" if kind == "samurai" else "hard")
    player, board = show([record(made)]), kind_named(kind).board(9)
    # Points near each corner of each cell, from the board's own polygons.
    points = [
        [
            [0.7 * corner[axis] + 0.3 * sum(p[axis] for p in polygon) / len(polygon) for axis in (0, 1)]
            for corner in polygon
        ]
        for polygon in board.polygons
    ]
    hit = player.cells.evaluate_all(
        """(cells, points) => {
            const {x, y, width} = document.querySelector("#drawing .lines").getBoundingClientRect();
            const side = width / Math.round(Math.max(...points.flat().map(([u]) => u)));
            const under = ([u, v]) => document.elementFromPoint(x + u * side, y + v * side);
            const at = point => under(point).closest("[role=gridcell]");
            return points.map(corners => [...new Set(corners.map(point => cells.indexOf(at(point))))]);
        }""",
        points,
    )
    assert hit == [[cell] for cell in board.cells]
    # Across the hole, then down to the last row.
    row = 3
    start, *_, end = (cell for cell in board.cells if board.places[cell][0] == row)
    player.cells.nth(start).focus()
    player.keys(*["ArrowRight"] * (end - start))
    assert player.focus == end
    player.keys(*["ArrowDown"] * board.places[-1][0])
    assert board.places[player.focus][0] == board.places[-1][0]


@pytest.mark.parametrize("size", [16, 25])
def test_large_boards_take_letters_and_can_be_enlarged(show, size):
    made = puzzle(size=size)
    player = show([record(made)], viewport=PHONE)
    assert player.labels() == [given and LETTERS[given - 1] for given in made.givens]
    assert player.pad.all_inner_texts() == list(LETTERS[:size])
    cell = player.empty()[-1]
    player.press("Enlarge")
    player.cells.nth(cell).tap()
    assert player.cells.nth(cell).bounding_box()["width"] >= 39
    player.keys(LETTERS[size - 1].lower(), "q")
    assert player.labels()[cell] == LETTERS[size - 1]
    assert player.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_magic_square_takes_long_and_negative_numbers(show):
    made = puzzle("magic", "easy", size=4, numbers=(-150, 15))
    player = show([record(made)])
    assert str(made.rules["sum"]).replace("-", "−") in player.page.locator("#notes").inner_text()
    cells = player.empty()
    assert min(made.solution[cell] for cell in cells) < -9
    for typed, number in (
        ("0", 0),
        ("-0", 0),
        ("105", 105),
        ("-20", -20),
        ("7-", -7),
        ("1234", 4),
        ("5-8-", 58),
    ):
        player.cells.nth(cells[0]).click()
        player.page.keyboard.type(typed)
        assert player.numbers()[cells[0]] == number
    player.keys("Backspace")
    assert player.numbers()[cells[0]] is None
    for cell in cells:
        player.cells.nth(cell).click()
        for sign in str(made.solution[cell]):
            player.press("Minus" if sign == "-" else sign)
    assert player.status.endswith("Solved. Well done!")


def test_a_hidden_word_is_as_printed_and_the_buttons_do_not_spell_it(show):
    made = puzzle(size=6)
    player = show([record(made, symbols="SUEÑÓA")])
    labels = symbols_of(made, "SUEÑÓA").labels
    assert player.labels() == [given and labels[given - 1] for given in made.givens]
    assert player.pad.all_inner_texts() == list("AEÑÓSU")
    cell = player.empty()[0]
    player.type(cell, "o1")
    assert player.labels()[cell] == "Ó"
    player.follow_hints()
    assert "SUEÑÓA" in "".join(player.labels())


def test_drawn_symbols_have_names(show):
    made = puzzle(size=6)
    player = show([record(made, 1, symbols="shapes"), record(made, 2, symbols="colours")])
    assert player.labels() == [given and SHAPES[given - 1] for given in made.givens]
    assert player.cells.locator("svg").count() == 36 - len(player.empty())
    cell = player.empty()[0]
    player.type(cell, 4)
    assert player.labels()[cell] == "star"
    player.press("Next puzzle")
    player.cells.nth(cell).click()
    player.press("blue stripes")
    assert player.labels()[cell] == "blue stripes"


def test_what_the_drawing_shows_is_also_spoken(show):
    killer, greater, domino, jigsaw = (puzzle(k, "hard") for k in ("killer", "greater", "domino", "jigsaw"))
    player = show([record(made, number) for number, made in enumerate((killer, greater, domino, jigsaw), 1)])
    names = player.names
    for cage in killer.rules["cages"]:
        assert all(f"adds up to {cage['sum']}," in names[cell] for cell in cage["cells"])
    totals = player.page.locator("#drawing text").all_text_contents()
    assert sorted(map(int, totals)) == sorted(cage["sum"] for cage in killer.rules["cages"])

    player.press("Next puzzle")
    names = player.names
    for larger, smaller in greater.rules["greater"]:
        assert f"greater than row {smaller // 9 + 1}, column {smaller % 9 + 1}" in names[larger]
        assert f"less than row {larger // 9 + 1}, column {larger % 9 + 1}" in names[smaller]

    player.press("Next puzzle")
    tray = player.page.locator("#tray").text_content()
    assert re.findall(r"(\d) with (\d)", tray) == [(str(a), str(b)) for a, b in domino.rules["dominoes"]]

    player.press("Next puzzle")
    spoken = [name.split("; ")[1] for name in player.names]
    assert len(set(spoken)) == len(set(zip(spoken, jigsaw.rules["regions"], strict=True))) == 9
