import pytest

from bookgen.locales import Words, languages
from bookgen.model.errors import SettingError
from bookgen.model.symbols import COLOURS, SHAPES, check_symbols, symbols_for
from tests.support.figures import ANSWERS, star_board


def printed(symbols, digits):
    return "".join(map(symbols.label, digits))


def test_digits_go_on_as_letters_only_where_they_are_mere_labels():
    assert printed(symbols_for(None, 16, True), range(1, 17)) == "123456789ABCDEFG"
    assert printed(symbols_for("digits", 12, False), (12, -3)) == "12−3"
    assert printed(symbols_for(" Letters", 4, True), range(1, 5)) == "ABCD"


def test_a_choice_has_one_spelling():
    assert check_symbols("Colors", 6, True) == "colours"
    assert check_symbols("an\u0303os", 4, True) == "AÑOS"


@pytest.mark.parametrize(
    ("choice", "size", "relabels", "message"),
    [
        ("letters", 9, False, "prints digits"),
        ("shapes", 12, True, "there are 9 shapes"),
        ("colours", 16, True, "there are 9 colours"),
        ("shaps", 9, True, 'Did you mean "shapes"'),
        ("WORD", 6, True, "needs 6 different letters, and this has 4"),
        ("Area", 4, True, "repeats A"),
        ("A B1", 4, True, "besides letters"),
        ("", 4, True, "is empty"),
    ],
)
def test_what_cannot_be_printed_is_refused(choice, size, relabels, message):
    with pytest.raises(SettingError, match=message) as caught:
        symbols_for(choice, size, relabels)
    assert caught.value.setting == "symbols"


def test_a_word_reads_along_a_row_that_the_id_chooses():
    figure, rows = ANSWERS["classic"], set()
    for id in map(str, range(60)):
        text = printed(symbols_for("workmanly", 9, True, figure.board, figure.found, id), figure.found)
        rows.add([text[start : start + 9] for start in range(0, 81, 9)].index("WORKMANLY"))
    assert rows == set(range(9))


def test_on_the_star_a_word_avoids_the_lines_that_bend_to_a_tip():
    solution = tuple(map(int, "742953816617832954531647298872491563945783621632895471"))
    for id in map(str, range(20)):
        text = printed(symbols_for("WORKMANLY", 9, True, star_board(), solution, id), solution)
        assert text.index("WORKMANLY") in (9, 18, 27, 36)


@pytest.mark.parametrize("language", languages())
def test_every_drawn_symbol_has_a_name_of_its_own(language):
    assert len({Words(language)(f"symbol.{label}") for label in SHAPES + COLOURS}) == 18
