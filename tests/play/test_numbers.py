from fractions import Fraction

import pytest

from tests.support.browser import puzzle, record


def _mixed(number):
    whole, rest = divmod(abs(number), 4)
    return "-" * (number < 0) + " ".join(str(part) for part in (whole, Fraction(rest, 4)) if part) or "0"


@pytest.mark.parametrize(
    ("denominator", "written"),
    [
        (4, _mixed),
        pytest.param(4, lambda number: f"{number}/4", marks=pytest.mark.thorough),
        pytest.param(100, lambda number: f"{number / 100:g}".replace(".", ","), marks=pytest.mark.thorough),
    ],
)
def test_fractions_and_decimals_are_typed_as_they_are_written(show, denominator, written):
    made = puzzle("magic", "easy", size=4, numbers=(-12, 30), denominator=denominator)
    player = show([record(made)])
    first, *rest = (cell for cell, given in enumerate(made.givens) if given is None)
    for cell, text in [(first, "1/3"), *((cell, written(made.solution[cell])) for cell in rest)]:
        player.cells.nth(cell).click()
        player.page.keyboard.type(text)
    assert "Solved" not in player.status
    player.cells.nth(first).click()
    player.page.keyboard.type(written(made.solution[first]))
    assert player.status.endswith("Solved. Well done!")
