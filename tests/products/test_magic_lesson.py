import re

import pytest

from bookgen.locales import Words, languages
from bookgen.pages.layout.blocks import Illustrated
from bookgen.pages.layout.flow import Frame, draw_column, paginate, rows_of
from bookgen.pages.layout.plates import Plates
from bookgen.products.magic_lesson import lesson
from tests.support.figures import STYLES
from tests.support.magic import magic_sum

ORDERS = [3, 4, 5, 6]


def contents(blocks):
    texts, figures = [], []
    for block in blocks:
        if isinstance(block, Plates):
            texts += [caption.text for plate in block.plates for caption in plate.below]
            figures += [plate.figure for plate in block.plates]
        elif isinstance(block, Illustrated):
            texts += [inner.text for inner in block.blocks]
            figures.append(block.figure)
        else:
            texts.append(block.text)
    return "\n".join(texts), figures


def test_the_lesson_reaches_the_known_figures():
    text, figures = contents(lesson(Words(), ORDERS))
    for fact in (
        "add up to 45",
        "the magic sum is 15",
        "add up to 60",
        "the centre is 5",
        "pair is 2 and 4",
        "exactly 8 magic squares",
        "34 for order 4, 65 for order 5 and 111 for order 6",
    ):
        assert fact in text
    full = {figure.givens for figure in figures if None not in figure.givens}
    sums = [magic_sum(square) for square in full]
    assert sums.count(15) == 8
    assert {34, 65, 111, 48, 36} <= set(sums)


def test_the_general_forms_labels_give_the_example_beside_them():
    _, figures = contents(lesson(Words(), [3]))
    index = next(index for index, figure in enumerate(figures) if figure.symbols.labels)
    values = {"c": 12, "+a": 2, "−a": -2, "+b": 7, "−b": -7}
    worked = [
        sum(map(values.get, re.findall("[+−]?[abc]", label))) for label in figures[index].symbols.labels
    ]
    assert tuple(worked) == figures[index + 1].givens


@pytest.mark.parametrize("language", languages())
def test_the_teachers_copy_fills_the_worksheets_blanks(language):
    sheet, empty = contents(lesson(Words(language), [3, 4, 5], worksheet=True))
    key, filled = contents(lesson(Words(language), [3, 4, 5], worksheet=True, reveal=True))
    assert re.sub(r"__\d+__", "______", key) == sheet
    assert re.findall(r"__(\d+)__", key)[:8] == ["45", "15", "60", "15", "5", "6", "2", "4"]
    assert not re.search(r"\b(45|15|60|34|65)\b", sheet)
    tasks = [(pupil, teacher) for pupil, teacher in zip(empty, filled, strict=True) if pupil != teacher]
    assert len(tasks) == 15
    for pupil, teacher in tasks:
        assert not pupil.found
        assert [given is None for given in pupil.givens] == [bold is not None for bold in teacher.givens]
        assert all(given in (None, found) for given, found in zip(pupil.givens, teacher.found, strict=True))
    assert all(magic_sum(teacher.found) for _, teacher in tasks[:-1])


@pytest.mark.parametrize("worksheet", [False, True])
@pytest.mark.parametrize("language", languages())
def test_it_can_be_set_on_a_small_page(language, worksheet):
    blocks = lesson(Words(language), [*ORDERS, 8, 10], worksheet=worksheet)
    assert "{" not in contents(blocks)[0]
    columns = paginate(rows_of(blocks, Frame(280, 496, STYLES["home"].scale(10))), 496)
    assert columns and all(draw_column(column, 0, 0, {}) for column in columns)
