"""Playing a classic puzzle: entries, the check, pencil marks and undo."""

import pytest

from tests.support.browser import PHONE, puzzle, record, solutions


@pytest.fixture
def player(show):
    return show([record(puzzle())])


def wrong_digit(cell):
    return puzzle().solution[cell] % 9 + 1


def test_solved_by_keyboard_alone(pool):
    givens = pool.numbers()
    (solution,) = solutions(givens)
    for _ in range(10):
        if pool.focus < 0:
            pool.keys("Tab")
    for cell in range(81):
        assert pool.focus == cell
        assert "Solved" not in pool.status or None not in givens[cell:]
        pool.keys(*([] if givens[cell] else [str(solution[cell])]), "Tab")
    assert pool.status.endswith("Solved. Well done!")
    assert pool.numbers() == solution
    assert pool.numbers("given") == givens


def test_solved_by_touch_alone(visit, pool_file):
    player = visit(pool_file, viewport=PHONE)
    (solution,) = solutions(player.numbers())
    centres = (
        "nodes => nodes.map(n => n.getBoundingClientRect()).map(b => [b.x + b.width / 2, b.y + b.height / 2])"
    )
    cells, keys = player.cells.evaluate_all(centres), player.pad.evaluate_all(centres)
    assert min(y for _, y in keys) > max(y for _, y in cells)
    for cell in player.empty():
        player.page.touchscreen.tap(*cells[cell])
        player.page.touchscreen.tap(*keys[solution[cell] - 1])
    assert player.status.endswith("Solved. Well done!")


def test_names_give_place_number_and_owner(player):
    empty, other = player.empty()[:2]
    given = next(cell for cell in range(40, 81) if puzzle().givens[cell])
    player.type(empty, 4)
    for cell, text in ((empty, "4, yours"), (other, "empty"), (given, f"{puzzle().givens[given]}, given")):
        name = f"Row {cell // 9 + 1}, column {cell % 9 + 1}: {text}"
        assert player.page.get_by_role("gridcell", name=name, exact=True).count() == 1
    assert player.cells.all_inner_texts() == [str(number or "") for number in player.numbers()]


def test_arrows_move_and_stop_at_the_edge(player):
    player.cells.first.click()
    for key, cell in (
        ("Up", 0),
        ("Left", 0),
        ("Right", 1),
        ("Down", 10),
        ("Down", 19),
        ("Left", 18),
        ("Up", 9),
    ):
        player.keys(f"Arrow{key}")
        assert player.focus == cell
    player.press("Check")
    player.keys("ArrowRight", "Enter")
    assert player.focus == -1
    player.keys("Escape")
    assert player.focus == 10


def test_every_way_to_erase_is_announced_under_the_grid(player):
    cell = player.empty()[0]
    for way in ("Backspace", "Delete", "0", "Erase"):
        player.type(cell, 5)
        assert player.status == f"5 in row 1, column {cell + 1}."
        player.press(way) if way == "Erase" else player.keys(way)
        assert player.numbers()[cell] is None
        assert player.status == f"Row 1, column {cell + 1} is empty again."
    line, last = player.page.get_by_role("status").bounding_box(), player.cells.nth(76).bounding_box()
    assert line["y"] > last["y"] and line["x"] < last["x"] < line["x"] + line["width"]


def test_givens_cannot_be_changed(player):
    player.press("3")
    assert player.status == "Pick a cell first."
    cell = next(cell for cell, given in enumerate(puzzle().givens) if given)
    player.type(cell, wrong_digit(cell))
    player.keys("Delete")
    player.press(str(wrong_digit(cell)))
    player.press("Erase")
    assert "is a given" in player.status
    assert player.numbers() == list(puzzle().givens)


def test_check_counts_empty_cells_and_outlines_wrong_ones(player):
    right, first, second, *rest = player.empty()
    player.press("Check")
    assert player.status == f"{len(rest) + 3} cells are empty. No mistakes so far."
    player.type(right, puzzle().solution[right])
    for cell in (first, second):
        player.type(cell, wrong_digit(cell))
    assert player.dashed() == []
    player.press("Check")
    assert player.status.startswith(f"{len(rest)} cells are empty. 2 cells are wrong: R")
    assert player.dashed() == [first, second]
    assert player.names[first].endswith("yours, wrong")
    player.type(first, 0)
    assert player.dashed() == [second]


def test_a_full_grid_with_a_mistake_is_not_solved(player):
    *most, last = player.empty()
    player.follow_hints()
    player.type(last, wrong_digit(last))
    assert "not yet right" in player.status
    player.type(most[0], 0)
    player.press("Check")
    assert player.status.startswith("1 cell is empty. 1 cell is wrong")


def test_clear_keeps_the_givens_and_can_be_undone(player):
    first, second = player.empty()[:2]
    player.type(first, 1)
    player.type(second, " 23")
    before = player.names
    player.press("Clear my answers")
    assert player.numbers() == list(puzzle().givens)
    assert "pencil" not in player.names[second]
    player.press("Undo")
    assert player.names == before


def test_undo_brings_wrong_digits_back_with_their_outlines(player):
    cell = player.empty()[0]
    player.type(cell, wrong_digit(cell))
    player.press("Check")
    for move in ("Clear my answers", "Erase"):
        player.press(move)
        assert player.dashed() == []
        player.press("Undo")
        assert player.dashed() == [cell]


def test_pencil_marks_leave_with_a_peer_and_return_on_undo(player):
    first, peer = player.empty()[:2]
    assert peer < 9
    player.cells.nth(first).click()
    player.press("Pencil")
    player.keys("7", "2", "5", "5")
    assert player.names[first].endswith("empty, pencil marks 2 and 7")
    drawn = "marks => marks.map(mark => getComputedStyle(mark, '::before').content)"
    assert player.cells.nth(first).locator("[data-text]").evaluate_all(drawn) == ['"2"', '"7"']
    player.type(peer, " 7")
    assert player.names[first].endswith("pencil marks 2")
    player.keys("Control+z")
    assert player.names[first].endswith("pencil marks 2 and 7")
    assert player.numbers()[peer] is None
    player.keys(*["Control+z"] * 5)
    assert player.names[first].endswith("empty")
    assert player.status == "There is nothing to undo."


def test_a_reload_starts_again(player):
    address = player.address
    player.type(player.empty()[0], 1)
    player.page.reload()
    assert player.numbers() == list(puzzle().givens)
    assert player.address == address
