"""The CPU time of twelve weeks for 30 pupils: in one command, and in twelve.

    python benchmarks/term.py

Exits 1 unless the one command is quicker. Not for Windows, which does not report a child's CPU time.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

CONFIG = """product: handout
roster: class.csv
seed: 1
puzzles: [{size: 6, level: medium, count: 2}, {size: 9, level: medium, count: 2}]
"""
PUPILS = [f"Pupil {first}{second}" for first in "ABCDE" for second in "abcdef"]


def seconds(commands: list[list[str]]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        (config := Path(folder) / "class.yaml").write_text(CONFIG, encoding="utf-8")
        (Path(folder) / "class.csv").write_text("\n".join(PUPILS), encoding="utf-8")
        before = os.times()
        for flags in commands:
            command = [sys.executable, "-m", "bookgen", "build", str(config), "--jobs", "1", *flags]
            subprocess.run(command, check=True, capture_output=True)
        after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> int:
    one = seconds([["--sets", "week-1..week-12"]])
    twelve = seconds([["--set", f"week-{week}"] for week in range(1, 13)])
    print(f"one command: {one:.1f} s\ntwelve commands: {twelve:.1f} s")
    return int(one >= twelve)


if __name__ == "__main__":
    sys.exit(main())
