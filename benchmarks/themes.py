"""The CPU time of `bookgen build` for a 200-puzzle book and its cover in each theme, against a plain one.

    python benchmarks/themes.py [--rounds 3]

All are built at once, so that a busy machine slows them alike, and the median of the rounds counts.
Exits 1 if any takes more than 1.2 times as long as plain.
"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from timing import PAPERBACK, project

from bookgen.pages.theme.load import theme_names

TARGET = 1.2


def built(theme: str) -> tuple[float, int]:
    """Seconds of CPU, and the bytes of book.pdf."""
    with project(f"{PAPERBACK}theme: {theme}") as book:
        return book.build().cpu, (book.output / "book.pdf").stat().st_size


def one_round() -> dict[str, tuple[float, int]]:
    with ThreadPoolExecutor(len(theme_names())) as pool:
        return dict(zip(theme_names(), pool.map(built, theme_names()), strict=True))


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
