"""The CPU time of `bookgen build` for a 200-puzzle book and its cover in each theme, against a plain one.

    python benchmarks/themes.py [--rounds 3]

The themes take turns, so that a busy machine slows them alike, and each one's quickest round counts.
Exits 1 if any takes more than 1.2 times as long as plain. Not for Windows, which does not report a child's
CPU time.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bookgen.pages.theme.load import theme_names

TARGET = 1.2
BOOK = """
title: Two Hundred Puzzles
printer: kdp
page: 6x9
seed: 1
puzzles: {easy: 40, medium: 40, hard: 40, expert: 40, diabolical: 40}
"""


def measure(theme: str) -> tuple[float, int]:
    """Seconds of CPU, and the bytes of book.pdf."""
    with tempfile.TemporaryDirectory() as folder:
        config, output = Path(folder) / "book.yaml", Path(folder) / "output"
        config.write_text(f"{BOOK}theme: {theme}\n", encoding="utf-8")
        before = os.times()
        command = [sys.executable, "-m", "bookgen", "build", str(config), "--jobs", "1", "-o", str(output)]
        subprocess.run(command, check=True, capture_output=True)
        after = os.times()
        seconds = after.children_user + after.children_system - before.children_user - before.children_system
        return seconds, (output / "book.pdf").stat().st_size


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=3)
    rounds = [{theme: measure(theme) for theme in theme_names()} for _ in range(parser.parse_args().rounds)]
    best = {theme: min(each[theme] for each in rounds) for theme in theme_names()}
    ratios = {theme: seconds / best["plain"][0] for theme, (seconds, _) in best.items()}
    for theme, (seconds, size) in best.items():
        print(f"{theme:8} {seconds:5.2f} s, {ratios[theme]:.2f} of plain; {size / 1000:.0f} kB")
    return int(max(ratios.values()) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
