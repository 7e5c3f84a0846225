"""The settings of dailies."""

from datetime import date

import pytest

from bookgen.config.load import load_config
from bookgen.config.starters import write_starter
from bookgen.model.errors import BookgenError
from tests.support.programs import ROOT


def load(folder, text):
    path = folder / "paper.yaml"
    path.write_text(f"product: daily\n{text}\n", encoding="utf-8")
    return load_config(path).config


def test_a_date_has_its_weekday_s_puzzles_or_its_own(tmp_path):
    config = load(
        tmp_path,
        "week: {Lunes: fácil, tue-thu: [easy, {size: 6, level: hard}], sun: none}\n"
        "dates: {5 January 2027: expert, 2027-01-10: medium, 2027-01-07: []}\nformats: PDF, eps, pdf",
    )
    levels = [[str(each.request.level) for each in config.wanted(date(2027, 1, day))] for day in range(4, 11)]
    assert levels == [["easy"], ["expert"], ["easy", "hard"], [], [], [], ["medium"]]
    assert config.formats == ("pdf", "eps")


def test_months_stand_for_their_ends_and_skips_may_overlap(tmp_path):
    config = load(
        tmp_path,
        "week: easy\nstart: 2027-01\nend: 2027-02\nskip: [2027-02, 2027-02-03, 2027-02-27..2027-03-02]",
    )
    assert (config.start, config.end, len(config.skipped)) == (date(2027, 1, 1), date(2027, 2, 28), 30)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("week: {mnday: easy}", r':2:\d+: unknown weekday "mnday". Did you mean "monday"'),
        ("week: {mon: meduim}", r':2:13: unknown level "meduim"'),
        ("week: {mon: easy, lunes: hard}", ":2:26: mon is set twice"),
        ("week: {mon: {level: easy, count: 2}}", 'unknown setting "count"'),
        (f"week: {{mon: [{'easy, ' * 13}]}}", "12 puzzles at most"),
        ("title: Sudoku", "no day has a puzzle"),
        ("week: easy\nstart: 01/02/2027\nend: 2027-03-01", ":3:8: .*ambiguous"),
        ("week: easy\nstart: 2027-01-01", '"end" is missing'),
        ("week: easy\nstart: 2027-01-02\nend: 2027-01-01", ":4:6: .*before it starts"),
        ("week: easy\nstart: 2027-01-01\nend: 2207-01-01", "over the limit of 3,660"),
        ("dates: {2027-01-06: easy}\nskip: 2027-01", "2027-01-06 is skipped, but has a puzzle"),
        ("week: easy\nformats: []", "empty"),
        ("week: easy\nformats: [jpg]", 'unknown format "jpg"'),
        ("week: easy\nfile_name: sudoku", "several dates one name"),
        ("week: easy\nfile_name: a-{dat}", r'Did you mean "\{date\}"'),
        ("week: easy\nfile_name: a-{date", "brace"),
        ("week: easy\nfile_name: ../{date}", "cannot name a file in the output folder"),
        ("week: easy\nfile_name: C:\\{date}", "cannot name a file in the output folder"),
        ("week: easy\nweb: {url: https://example.com/play.html}", ":3:12: each date has its own page"),
        ("week: easy\npage: a5", "too small for the proof"),
    ],
)
def test_refusals(tmp_path, text, message):
    with pytest.raises(BookgenError, match=message):
        load(tmp_path, text)


def test_the_example_and_the_starter_with_every_line_in_use_are_valid(tmp_path):
    assert load_config(ROOT / "configs" / "daily.yaml").config.skipped == {date(2027, 1, 6)}
    path = tmp_path / "daily.yaml"
    write_starter("daily", path)
    _, settings = path.read_text(encoding="utf-8").split("product: daily")
    settings = settings.replace("# A weekday", "## A weekday").replace("\n# sun", "\n  sun")
    config = load(tmp_path, settings.replace("\n# ", "\n"))
    assert (config.start.day, len(config.weekdays), config.first_number) == (1, 7, 1001)
