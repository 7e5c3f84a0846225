"""The CPU time of `bookgen build` for a 200-puzzle book and its cover in each theme, against a plain one.

    python benchmarks/themes.py [--rounds 3]

All are built at once, so that a busy machine slows them alike, and the median of the rounds counts.
Exits 1 if any takes more than 1.2 times as long as plain. Not for Windows, which does not report a child's
CPU time.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from bookgen.pages.theme.load import theme_names

TARGET = 1.2
BOOK = """
title: Two Hundred Puzzles
printer: kdp
page: 6x9
cover: true
seed: 1
puzzles: {easy: 40, medium: 40, hard: 40, expert: 40, diabolical: 40}
"""


def start(theme: str, folder: Path) -> subprocess.Popen[bytes]:
    config = folder / theme / "book.yaml"
    config.parent.mkdir()
    config.write_text(f"{BOOK}theme: {theme}\noutput: output\n", encoding="utf-8")
    command = [sys.executable, "-m", "bookgen", "build", str(config), "--jobs", "1"]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL)


def one_round() -> dict[str, tuple[float, int]]:
    """For each theme, seconds of CPU and the bytes of book.pdf."""
    found = {}
    with tempfile.TemporaryDirectory() as name:
        for theme, build in {theme: start(theme, Path(name)) for theme in theme_names()}.items():
            before = os.times()  # a child's time is counted when it is waited for
            if build.wait():
                sys.exit(f"The book in {theme} was not built.")
            after = os.times()
            seconds = (
                after.children_user + after.children_system - before.children_user - before.children_system
            )
            found[theme] = seconds, Path(name, theme, "output", "book.pdf").stat().st_size
    return found


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=3)
    rounds = [one_round() for _ in range(parser.parse_args().rounds)]
    ratios = {theme: sorted(each[theme][0] / each["plain"][0] for each in rounds) for theme in theme_names()}
    for theme, found in ratios.items():
        seconds, size = median(each[theme][0] for each in rounds), rounds[0][theme][1]
        spread = f"{found[0]:.2f} to {found[-1]:.2f}"
        print(f"{theme:8} {seconds:5.2f} s, {median(found):.2f} of plain ({spread}); {size / 1000:.0f} kB")
    return int(max(map(median, ratios.values())) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
