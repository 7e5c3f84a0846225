"""Phones, and Firefox."""

import pytest

from bookgen.locales import Words
from bookgen.play.page import build_page
from tests.support.browser import puzzle, record
from tests.support.firefox import firefox

SHORT, SIDEWAYS = {"width": 375, "height": 553}, {"width": 844, "height": 340}
screens = pytest.mark.parametrize("viewport", [SHORT, SIDEWAYS], ids=["short", "sideways"])

#: Those of the elements that are not wholly on the screen, or have something else over their middle.
OUT_OF_SIGHT = """all => all.filter(each => {
    const {top, left, bottom, right} = each.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return Math.min(top, left, innerHeight - bottom, innerWidth - right) < -1 || !each.contains(over);
}).map(each => each.ariaLabel ?? each.id)"""
#: The tags that lie over a digit or a pencil mark. A digit's ink is the middle 0.7 of its line.
COVERING = """tags => tags.filter(tag => {
    const one = tag.getBoundingClientRect();
    return [...document.querySelectorAll(".face .label, .marks [data-text]")].some(digit => {
        const {left, right, top, bottom, height} = digit.getBoundingClientRect();
        const across = one.left < right && left < one.right;
        return across && one.top < bottom - 0.15 * height && top + 0.15 * height < one.bottom;
    });
}).map(tag => tag.dataset.text)"""


def out_of_sight(player, selector):
    assert player.page.locator(selector).count()
    return player.page.locator(selector).evaluate_all(OUT_OF_SIGHT)


@screens
def test_the_board_and_its_buttons_share_the_first_screen(show, visit, pool_file, viewport):
    assert out_of_sight(visit(pool_file, viewport=viewport), "[role=gridcell], #pad button") == []
    boards = [puzzle("domino", "hard"), puzzle("magic", "hard"), puzzle("killer", "hard"), puzzle(size=16)]
    player = show([record(made, number) for number, made in enumerate(boards, 1)], viewport=viewport)
    for made in boards:
        assert out_of_sight(player, "[role=gridcell], #pad button") == []
        assert player.page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
        if made.kind == "killer" or made.size == 16:
            assert out_of_sight(player, "#enlarge") == []
        player.press("Next puzzle")


@screens
@pytest.mark.parametrize("kind", ["killer", "greater"])
def test_a_hint_is_in_view_with_its_cells_and_no_tag_covers_a_digit(show, viewport, kind):
    player = show([record(puzzle(kind, "hard"))], viewport=viewport)
    for _ in range(3):
        player.page.evaluate("""() => {
            do document.getElementById("hint").click();
            while (!document.querySelector(".tagged, #status.solved"));
        }""")
        assert out_of_sight(player, ".tagged, #status, #hint") == []
        assert player.page.locator(".tag").first.is_visible()
        assert player.page.locator(".tag").evaluate_all(COVERING) == []


@pytest.mark.thorough
def test_a_puzzle_is_solved_in_firefox(tmp_path):
    made, path = puzzle("classic", "diabolical"), tmp_path / "play.html"
    path.write_bytes(build_page([record(puzzle()), record(made, 2)], "Test", Words()))
    with firefox(tmp_path) as fox:
        fox.go(path.as_uri())
        fox.click("#next")
        fox.send("Refresh")
        assert fox.run("return location.hash") == "#2"
        cell = made.givens.index(None)
        fox.click(f"(//*[@role='gridcell'])[{cell + 1}]")
        fox.click(f"//*[@id='pad']/button[{made.solution[cell]}]")
        assert fox.text("#status").startswith(f"{made.solution[cell]} in row")
        said = fox.run("""const said = [], status = document.getElementById("status");
            while (status.className !== "solved" && said.length < 1000) {
                document.getElementById("hint").click();
                said.push(status.textContent);
            }
            return said.join(" ");""")
        assert "Strike" in said
        assert fox.text("#grid").split() == [str(digit) for digit in made.solution]
