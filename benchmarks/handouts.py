"""The CPU time of `bookgen build` for 30 handouts, from the start of Python to the finished files.

    python benchmarks/handouts.py

Exits 1 if the median of the first case is well over the target of about 2 s. Not for Windows, which does
not report a child's CPU time.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

TARGET, ALLOWANCE = 2.0, 1.25
SEEDS = range(5)
CASES = {
    "two 6x6 and two magic 3x3": "[{size: 6, level: easy, count: 2}, {kind: magic, level: easy, count: 2}]",
    "four 4x4 in shapes": "[{size: 4, level: easy, count: 4, symbols: shapes}]",
    "two medium 9x9": "{medium: 2}",
}


def seconds(puzzles: str, seed: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder) / "class.yaml"
        config.write_text(
            f"product: handout\nsheets: 30\nseed: {seed}\npuzzles: {puzzles}\n", encoding="utf-8"
        )
        before = os.times()
        command = [sys.executable, "-m", "bookgen", "build", str(config), "--jobs", "1"]
        subprocess.run(command, check=True, capture_output=True)
        after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> int:
    medians = []
    for name, puzzles in CASES.items():
        times = [seconds(puzzles, seed) for seed in SEEDS]
        medians.append(median(times))
        print(f"30 sheets of {name}: {median(times):.2f} s ({min(times):.2f} to {max(times):.2f})")
    return int(medians[0] > TARGET * ALLOWANCE)


if __name__ == "__main__":
    sys.exit(main())
