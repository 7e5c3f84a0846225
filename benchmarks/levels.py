"""Whether each level takes longer than the last, and what an extreme puzzle costs beside Solo's hardest.

    python benchmarks/levels.py [KIND ...] [--count N]

A pair of puzzles from neighbouring levels is inverted if the easier level's takes longer. With pencilmark
installed (`pip install pencilmark`), the classic is judged by its estimate of time too. Needs Debian's
sgt-puzzles. Exits 1 if a target is missed.
"""

import argparse
import sys
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise, product
from statistics import fmean, median
from time import process_time

from generation import theirs

from bookgen.model.level import Level
from bookgen.model.request import Request
from bookgen.puzzles.kinds import NAMES, kind_named
from bookgen.puzzles.making.batch import Order, make_puzzle

#: The largest shares of inverted pairs: for the classic, for other kinds, and by pencilmark.
CLASSIC, OTHERS, BY_PENCILMARK = 0.15, 0.25, 0.25
#: The median effort of the New York Times' medium, which our hard must reach.
SUBSTANTIAL = 12.0
EXTREME, TIMES_SOLO = (8.0, 9.0), 30


def sample(request, count):
    """The puzzles, and the CPU seconds for each."""
    start = process_time()
    puzzles = [make_puzzle(Order(1, request, slot, turn=slot)) for slot in range(count)]
    return puzzles, (process_time() - start) / count


def inverted(easier, harder):
    return fmean((one > other) + (one == other) / 2 for one, other in product(easier, harder))


def row(label, minutes, limit):
    """Prints each level's median and each neighbouring pair's share. Returns whether they are in bounds."""
    shares = [inverted(*pair) for pair in pairwise(minutes)]
    medians = " ".join(f"{median(each):6.1f}" for each in minutes)
    met = max(shares) <= limit
    inversions = " ".join(f"{share:4.0%}" for share in shares)
    print(f"{label:16} {medians:34}  inverted {inversions}{'' if met else '  MISSED'}", flush=True)
    return met


def by_pencilmark(puzzle):
    line = "".join(str(given or ".") for given in puzzle.givens)
    return import_module("pencilmark").rate(line, fields=["time"], max_seconds=1)["time"]


def board(name, size, count):
    requests = [Request(kind=name, size=size, level=level) for level in kind_named(name).levels(size)]
    levels, seconds = zip(*(sample(request, count) for request in requests), strict=True)
    efforts = [[puzzle.effort for puzzle in puzzles] for puzzles in levels]
    met = row(f"{name} {size}", efforts, CLASSIC if name == "classic" else OTHERS)
    print(f"{'  ms each':16}", *(f"{1000 * each:6.0f}" for each in seconds))
    print(f"{'  techniques':16}", *(f"{len({t for p in each for t in p.techniques}):6}" for each in levels))
    if (name, size) == ("classic", 9):
        if median(efforts[Level.HARD.rank]) < SUBSTANTIAL:
            print(f"  MISSED: hard's median is under {SUBSTANTIAL}")
            met = False
        if find_spec("pencilmark"):
            met &= row("  by pencilmark", [[*map(by_pencilmark, each)] for each in levels], BY_PENCILMARK)
        else:
            print("  pencilmark is not installed, so its estimate is left out")
    return met


def extreme(count):
    ours, solo = sample(Request(rating=EXTREME), count)[1], theirs("sgt-solo", 100, "3x3du")
    met = ours <= TIMES_SOLO * solo
    print(f"rated 8.0 to 9.0: {1000 * ours:.0f} ms, {ours / solo:.1f} times Solo{'' if met else '  MISSED'}")
    return met


def main():
    parser = argparse.ArgumentParser(description="Whether each level takes longer than the last.")
    parser.add_argument("kinds", nargs="*", default=NAMES, metavar="KIND")
    parser.add_argument(
        "--count", type=int, help="puzzles a level: 100 for the classic 9x9, and otherwise 20"
    )
    asked, met = parser.parse_args(), []
    for name in asked.kinds:
        for size in (size for size in kind_named(name).sizes if size >= 9):
            met.append(board(name, size, asked.count or (100 if (name, size) == ("classic", 9) else 20)))
    if "classic" in asked.kinds:
        met.append(extreme(asked.count or 40))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
