"""The CPU time of `bookgen build` for a 200-puzzle book, for each further edition of it, and for ten volumes.

    python benchmarks/editions.py [--rounds 3]

The builds to compare run side by side, so that a busy machine slows them alike, and the median of the rounds
counts. Exits 1 if an edition adds more than a third, or ten volumes take more than eleven times one.
"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean, median

from timing import PAPERBACK, first_build

MOST_FOR_AN_EDITION, MOST_FOR_TEN = 1 / 3, 11
EDITIONS = {
    "hardcover": "{binding: hardcover}",
    "large": "{page: 8.5x11, large_print: true}",
    "download": "{printer: home, page: a4}",
}


def seconds(more: str) -> float:
    return first_build(PAPERBACK + more).cpu


def one_round() -> dict[str, float]:
    editions = [f"editions: {{{name}: {changes}}}" for name, changes in EDITIONS.items()]
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(seconds, ["", *editions])
        series = pool.submit(seconds, "volumes: 10")
        one = fmean(seconds("") for _ in range(10))
    added = {name: each / first - 1 for name, each in zip(EDITIONS, others, strict=True)}
    return {"one": one, **added, "ten": series.result() / one}


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=3)
    rounds = [one_round() for _ in range(parser.parse_args().rounds)]
    found = {name: median(each[name] for each in rounds) for name in rounds[0]}
    print(f"One book: {found['one']:.2f} s. Ten volumes: {found['ten']:.2f} times that.")
    for name in EDITIONS:
        print(f"The edition {name} adds {found[name]:.2f} of it.")
    return int(found["ten"] > MOST_FOR_TEN or max(found[name] for name in EDITIONS) > MOST_FOR_AN_EDITION)


if __name__ == "__main__":
    sys.exit(main())
