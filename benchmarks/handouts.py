"""The CPU time of `bookgen build` for 30 handouts, from the start of Python to the finished files.

    python benchmarks/handouts.py

Exits 1 if the median of the first case is well over the target of about 2 s.
"""

import sys
from statistics import median

from timing import first_build

TARGET, ALLOWANCE = 2.0, 1.25
SEEDS = range(5)
CASES = {
    "two 6x6 and two magic 3x3": "[{size: 6, level: easy, count: 2}, {kind: magic, level: easy, count: 2}]",
    "four 4x4 in shapes": "[{size: 4, level: easy, count: 4, symbols: shapes}]",
    "two medium 9x9": "{medium: 2}",
}


def seconds(puzzles: str, seed: int) -> float:
    return first_build(f"product: handout\nsheets: 30\nseed: {seed}\npuzzles: {puzzles}\n").cpu


def main() -> int:
    medians = []
    for name, puzzles in CASES.items():
        times = [seconds(puzzles, seed) for seed in SEEDS]
        medians.append(median(times))
        print(f"30 sheets of {name}: {median(times):.2f} s ({min(times):.2f} to {max(times):.2f})")
    return int(medians[0] > TARGET * ALLOWANCE)


if __name__ == "__main__":
    sys.exit(main())
