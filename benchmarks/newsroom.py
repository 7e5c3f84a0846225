"""A year with weekend pages and two editions as PDF, beside making the same puzzles alone.

    python benchmarks/newsroom.py

Times are CPU seconds in one process. The build goes first, so it pays for every import and cache. Exits 1 if
it takes more than three times as long as the puzzles.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import process_time

from bookgen.api.build import build
from bookgen.puzzles.making.batch import Order, make_all
from bookgen.puzzles.making.repeats import Seen
from bookgen.store.manifest import FILE_NAME, read_manifest

CONFIG = """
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


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        config, output = Path(name) / "year.yaml", Path(name) / "year"
        config.write_text(CONFIG, encoding="utf-8")
        whole = seconds(lambda: build(config, output, jobs=1))
        manifest = read_manifest(output / FILE_NAME)
    orders = [
        Order(manifest.seed, record.origin.request, record.origin.slot, turn=record.date.toordinal())
        for record in manifest.puzzles
    ]
    alone = seconds(lambda: make_all(orders, Seen(), jobs=1))
    print(f"{len(orders)} puzzles alone     {alone:5.1f} s")
    print(f"{len(manifest.files)} files of 3 papers {whole:5.1f} s, {whole / alone:.1f} times (at most 3)")
    return whole > 3 * alone


if __name__ == "__main__":
    sys.exit(main())
