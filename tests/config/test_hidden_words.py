import pytest

from bookgen import build

CONFIGS = [
    "title: T\npuzzles: [{size: 6, level: easy, count: 1, symbols: WORD}]",
    "product: handout\nsheets: 1\npuzzles: [{size: 6, level: easy, count: 1, symbols: WORD}]",
    "product: daily\nstart: 2031-03-01\nend: 2031-03-02\nweek: {sat: {size: 6, level: easy, symbols: WORD}}",
]


@pytest.mark.parametrize("text", CONFIGS)
def test_a_word_is_said_to_be_read_as_one(tmp_path, text):
    def warnings(word):
        (tmp_path / "c.yaml").write_text(text.replace("WORD", word))
        return list(map(str, build(tmp_path / "c.yaml", dry_run=True).warnings))

    (said,) = warnings("fruits")
    assert (
        "symbols: fruits is read as a hidden word, so the puzzles use the letters F, R, U, I, T, S." in said
    )
    assert "pictures:" in said
    assert warnings("FRUITS") == warnings("shapes") == []
