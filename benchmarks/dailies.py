"""A year of dailies as PDF, beside making its puzzles alone; then one with weekend pages, for three papers.

    python benchmarks/dailies.py

Times are CPU seconds in one process. Each build goes first, so it pays for every import and cache.
Exits 1 if the first takes more than twice as long as its puzzles, and also over 10 s longer, or if the second
takes more than three times as long.
"""

import sys
from collections.abc import Callable
from time import process_time

from timing import project

from bookgen.api.build import build
from bookgen.puzzles.making.batch import Order, make_all
from bookgen.puzzles.making.repeats import Seen
from bookgen.store.manifest import FILE_NAME, read_manifest

COLUMN = """
product: daily
seed: 1
start: 2027-01-01
end: 2027-12-31
week: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: expert, sun: diabolical}
"""
NEWSROOM = """
product: daily
seed: 1
start: 2027-01-01
end: 2027-12-31
width: 20p6
height: 140mm
week:
  mon-tue: easy
  wed-thu: medium
  fri: hard
  sat:
    puzzles: [easy, hard, {kind: killer, level: medium}]
    width: 260mm
    height: 180mm
    solution: next-week
editions:
  diario: {width: 125mm, language: es, days: mon-fri}
  courier: {credit: The Courier}
"""


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def year(name: str, config: str) -> tuple[float, float]:
    """The whole build, and its puzzles alone."""
    with project(config) as paper:
        whole = seconds(lambda: build(paper.config, jobs=1))
        manifest = read_manifest(paper.output / FILE_NAME)
        month = seconds(lambda: build(paper.config, jobs=1, dates="2028-01"))
    orders = [
        Order(manifest.seed, record.origin.request, record.origin.slot, turn=record.date.toordinal())
        for record in manifest.puzzles
    ]
    alone = seconds(lambda: make_all(orders, Seen(), jobs=1))
    print(f"{name}: {whole:.1f} s, {whole / alone:.1f} times its puzzles. A month more: {month:.1f} s")
    return whole, alone


def main() -> int:
    column, its_puzzles = year("A column", COLUMN)
    newsroom, their_puzzles = year("Three papers", NEWSROOM)
    return column > max(2 * its_puzzles, its_puzzles + 10) or newsroom > 3 * their_puzzles


if __name__ == "__main__":
    sys.exit(main())
