"""Accessibility, small screens, dark mode and paper."""

from io import BytesIO
from itertools import product

import pytest
from PIL import Image, ImageStat

from tests.support.books import page_texts
from tests.support.browser import PHONE, puzzle, record


def picture(locator):
    return Image.open(BytesIO(locator.screenshot())).convert("RGB")


@pytest.mark.parametrize(
    "options", [{"color_scheme": "dark"}, {"viewport": PHONE}], ids=["dark desktop", "light phone"]
)
def test_axe_finds_nothing_in_the_pool(visit, pool_file, options):
    player = visit(pool_file, **options)
    for summary in player.page.locator("summary").all():
        summary.click()
    player.press("Hint")
    assert player.violations() == []
    first, second, third = player.empty()[:3]
    player.type(first, 1)
    player.type(second, 1)
    player.type(third, " 123")
    player.press("Español")
    player.press("Comprobar")
    assert player.violations() == []


def test_axe_finds_nothing_on_other_boards(show):
    records = [
        record(puzzle("star", "hard")),
        record(puzzle("magic", "hard")),
        record(puzzle(size=6), symbols="colours"),
        record(puzzle("domino", "hard")),
    ]
    player = show(records, viewport=PHONE)
    for _ in records:
        player.press("Hint")
        assert player.violations() == []
        player.press("Next puzzle")


def test_text_is_legible_on_every_ground(pool):
    """axe cannot judge text that has the drawing over it."""

    def luminance(colour):
        shares = (int(colour[place : place + 2], 16) / 255 for place in (1, 3, 5))
        red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    def colour(name):
        value = pool.page.evaluate(
            "name => getComputedStyle(document.body).getPropertyValue(name)", f"--{name}"
        )
        return value if len(value) == 7 else "#" + "".join(2 * digit for digit in value[1:])

    grounds = ("paper", "peer", "twin", "chosen", "scope", "pattern", "wrong-ground", "solved-ground")
    for scheme in ("light", "dark"):
        pool.page.emulate_media(color_scheme=scheme)
        for pair in product(("ink", "accent", "wrong"), grounds):
            darker, lighter = sorted(luminance(colour(name)) for name in pair)
            assert lighter / darker >= 4.5, (scheme, pair)


def test_a_wrong_cell_shows_its_dashes(show):
    player = show([record(puzzle())])
    cell = player.empty()[0]
    player.type(cell, puzzle().solution[cell] % 9 + 1)
    player.press("Check")
    shot = picture(player.cells.nth(cell))
    rows = ([shot.getpixel((x, y)) for x in range(shot.width)] for y in range(shot.height // 4))
    reds = (
        "".join("#" if red > 2 * green and red > 2 * blue else " " for red, green, blue in row)
        for row in rows
    )
    assert max(len(row.split()) for row in reds) >= 4


def test_the_narrowest_phone_holds_the_spanish_page(visit, pool_file):
    player = visit(pool_file, viewport={"width": 320, "height": 640})
    player.press("Español")
    player.press("Pista")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
    assert player.page.locator("h1").bounding_box()["height"] < 30
    buttons = player.page.locator("#tools button, #pad button, #actions button")
    assert buttons.evaluate_all(
        "all => all.every(b => b.scrollWidth <= b.clientWidth && b.offsetHeight >= 44)"
    )


def test_dark_on_the_screen_is_one_white_sheet_on_paper(show, tmp_path):
    made = puzzle(size=6)
    player = show([record(made, 12, symbols="letters")], title="Friday", color_scheme="dark")
    player.press("Hint")
    assert ImageStat.Stat(picture(player.page.locator("#board")).convert("L")).median[0] < 60
    player.page.emulate_media(media="print")
    assert ImageStat.Stat(picture(player.page.locator("#board")).convert("L")).median[0] == 255
    player.page.pdf(path=tmp_path / "sheet.pdf", format="Letter")
    (text,) = page_texts(tmp_path / "sheet.pdf")
    assert text.startswith("Friday No. 12")
    assert "A B C D E F Fill the grid" in text
    assert sum(len(word) == 1 and word in "ABCDEF" for word in text.split()) == 6 + 36 - made.givens.count(
        None
    )
    assert "Undo" not in text
