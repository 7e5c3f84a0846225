from hypothesis import given, settings
from hypothesis import strategies as st

from bookgen.pages.layout.flow import Row, paginate
from bookgen.pages.layout.text import Pen, paragraphs_of
from bookgen.pages.theme.typeface import default_typeface

ROWS = st.builds(
    Row,
    st.floats(1, 30),
    st.just(None),
    gap=st.floats(0, 9),
    keep_with_next=st.booleans(),
    stretch=st.floats(0, 9),
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(ROWS, max_size=30))
def test_rows_keep_their_order_and_never_overlap_or_overflow(rows):
    columns = paginate(rows, 100)
    assert [row for column in columns for _, row in column] == rows
    for column in columns:
        bottom = 0
        for top, row in column:
            assert top >= bottom - 1e-6
            bottom = top + row.height
        assert bottom <= 100 + 1e-5


def test_a_heading_is_not_left_at_the_foot_of_a_page():
    rows = [Row(80, None), Row(10, None, keep_with_next=True), Row(20, None)]
    assert [len(column) for column in paginate(rows, 100)] == [1, 2]


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("Wil. \n", max_size=200), st.floats(20, 200))
def test_wrapping_loses_nothing_and_keeps_to_the_width(text, width):
    pen = Pen(default_typeface(), "regular", 12)
    lines = pen.wrap(text, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(pen.width(line) <= width + 1e-6 for line in lines)


def test_wrapped_lines_are_joined_and_a_list_is_not():
    long = "This line was broken by the editor that it was typed in,"
    assert paragraphs_of(f"{long}\nand ends here.\nAnother.") == [f"{long} and ends here.", "Another."]
    assert paragraphs_of(f"{long} so.\nIt goes on.\n\nOne\nTwo") == [f"{long} so. It goes on.", "One", "Two"]


def test_a_word_that_is_split_at_its_own_hyphen_gains_no_space():
    pen = Pen(default_typeface(), "regular", 10, language="de")
    for width in range(40, 130, 5):
        lines = pen.wrap("X-Schwierigkeitsstufenbezeichnung", width)
        assert not any(" " in line for line in lines), width
