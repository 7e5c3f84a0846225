from bookgen.exchange.separators import find_separator


def split_rows(rows):
    return sum(len(row) > 1 for row in rows)


def test_the_best_score_wins_and_the_order_settles_a_tie():
    assert find_separator(["a,b;c", "d;e"], split_rows) == ";"
    assert find_separator(["Ruiz, Ana;easy"], split_rows, ";,") == ";"
    assert find_separator(["Ruiz, Ana;easy"], split_rows, ",;") == ","


def test_a_quoted_separator_parts_nothing():
    assert find_separator(['"Ruiz, Ana"'], split_rows) is None
