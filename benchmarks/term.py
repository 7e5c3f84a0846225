"""The CPU time of twelve weeks for 30 pupils: in one command, and in twelve.

    python benchmarks/term.py

Exits 1 unless the one command is quicker.
"""

import sys

from timing import project

CONFIG = """product: handout
roster: class.csv
seed: 1
puzzles: [{size: 6, level: medium, count: 2}, {size: 9, level: medium, count: 2}]
"""
PUPILS = [f"Pupil {first}{second}" for first in "ABCDE" for second in "abcdef"]


def seconds(commands: list[list[str]]) -> float:
    with project(CONFIG) as term:
        term.config.with_name("class.csv").write_text("\n".join(PUPILS), encoding="utf-8")
        return sum(term.build(*flags).cpu for flags in commands)


def main() -> int:
    one = seconds([["--sets", "week-1..week-12"]])
    twelve = seconds([["--set", f"week-{week}"] for week in range(1, 13)])
    print(f"one command: {one:.1f} s\ntwelve commands: {twelve:.1f} s")
    return int(one >= twelve)


if __name__ == "__main__":
    sys.exit(main())
