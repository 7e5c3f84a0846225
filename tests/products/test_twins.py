"""Puzzles that a reader sees together never have one solution."""

import json
from collections import defaultdict
from itertools import pairwise

import pytest

from bookgen import build

SQUARE = "kind: magic, size: 3, numbers: 1 to 9"


def built(tmp_path, text, **flags):
    (tmp_path / "c.yaml").write_text(f"seed: 1\n{text}")
    result = build(tmp_path / "c.yaml", jobs=1, **flags)
    records = json.loads((tmp_path / "output/c/puzzles.json").read_text())["puzzles"]
    return records, "\n".join(map(str, result.warnings))


def solutions_by(key, records):
    groups = defaultdict(list)
    for record in records:
        groups[record[key]].append(tuple(record["solution"]))
    return list(groups.values())


@pytest.mark.parametrize("more", ["", "same_for_all: true"])
def test_no_sheet_has_one_square_twice(tmp_path, more):
    start = f"product: handout\nsheets: 3\n{more}\npuzzles:\n- {{{SQUARE}, level: easy, count: 4}}\n"
    before, _ = built(tmp_path, start)
    records, warnings = built(tmp_path, f"{start}- {{{SQUARE}, level: medium, count: 4}}")
    assert [len(set(each)) for each in solutions_by("sheet", records)] == [8, 8, 8]
    assert {each["id"] for each in before} <= {each["id"] for each in records}
    assert "different solutions" not in warnings


def test_a_ninth_square_of_one_to_nine_is_warned_of(tmp_path):
    records, warnings = built(tmp_path, f"product: handout\nsheets: 1\npuzzles: [{{{SQUARE}, count: 9}}]")
    assert len(set(*solutions_by("sheet", records))) == 8
    assert "a sheet has the same one twice" in warnings


def test_no_daily_stands_beside_its_own_solution(tmp_path):
    day = f"[{{{SQUARE}}}, {{{SQUARE}, level: medium}}]"
    text = f"product: daily\nformats: [svg]\nweek: {{mon-sun: {day}}}"
    built(tmp_path, text, dates="2031-03-01..2031-03-03")
    records, warnings = built(tmp_path, text, dates="2031-03-04..2031-03-06")
    assert [len({*a, *b}) for a, b in pairwise(solutions_by("date", records))] == [4] * 5
    assert "different solutions" not in warnings


def test_no_appendix_has_one_square_twice(tmp_path):
    records, _ = built(tmp_path, "title: T\npuzzles: {easy: 1}\nmagic_squares: {orders: [3], puzzles: 60}")
    assert len({tuple(record["solution"]) for record in records}) == 61
