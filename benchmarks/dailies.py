"""A year of dailies as PDF, beside making the same puzzles alone.

    python benchmarks/dailies.py

Times are CPU seconds in one process. The build goes first, so it pays for every import and cache. Exits 1 if
it takes more than twice as long as the puzzles, and also over 10 s longer.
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
week: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: expert, sun: diabolical}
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
        month = seconds(lambda: build(config, output, jobs=1, dates="2028-01"))
    orders = [
        Order(manifest.seed, record.origin.request, record.origin.slot, turn=record.date.toordinal())
        for record in manifest.puzzles
    ]
    alone = seconds(lambda: make_all(orders, Seen(), jobs=1))
    limit = max(2 * alone, alone + 10)
    print(f"{len(orders)} puzzles alone     {alone:5.1f} s")
    print(f"the year as PDF       {whole:5.1f} s (at most {limit:.1f})")
    print(f"one month more        {month:5.1f} s")
    return whole > limit


if __name__ == "__main__":
    sys.exit(main())
