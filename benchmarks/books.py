"""A finished book beside Solo's bare puzzles, verifying it beside building it, and a book ten times as large.

    python benchmarks/books.py [--rounds 5]

Each round has another seed, and the rounds are added up. Needs sgt-solo (Debian: sgt-puzzles). Exits 1 if a
target is missed.
"""

import argparse
import json
import random
import shutil
import sys
from pathlib import Path

from timing import BOOKGEN, LEVELS, cost, first_build, project

SOLO = {"3x3dt": 40, "3x3db": 40, "3x3di": 20, "3x3da": 20, "3x3de": 40, "3x3du": 40}
SHARE_OF_SOLO, SHARE_OF_BUILD = 0.5, 0.4


def book(count: int, seed: int = 1) -> str:
    counts = json.dumps(dict.fromkeys(LEVELS, count // len(LEVELS)))
    return f"title: Benchmark\npage: 6x9\nseed: {seed}\npuzzles: {counts}\n"


def write_earlier(source: Path, target: Path, count: int) -> None:
    """A manifest of `count` different puzzles: each of the source's solutions with other cells given."""
    manifest, rng = json.loads(source.read_text(encoding="utf-8")), random.Random(1)
    records = [record for record in manifest["puzzles"] if not record.get("appendix")]
    with target.open("w", encoding="utf-8") as file:
        file.write('{"format": 1, "product": "book", "seed": 2, "puzzles": [')
        for index in range(count):
            record, names = records[index % len(records)], [0, *rng.sample(range(1, 10), 9)]
            solution, shown = [names[digit] for digit in record["solution"]], rng.sample(range(81), 28)
            givens = [digit if cell in shown else None for cell, digit in enumerate(solution)]
            file.write("," * bool(index) + json.dumps(record | {"givens": givens, "solution": solution}))
        file.write("]}")


def one_round(solo: str, seed: int) -> tuple[float, float, float]:
    peer = sum(cost(solo, "--generate", count, params).cpu for params, count in SOLO.items())
    with project(book(200, seed)) as small:
        built, verified = small.build(), small.verify()
    print(f"Solo {peer:5.2f} s   built {built}   verified {verified}", flush=True)
    return peer, built.cpu, verified.cpu


def large_book() -> None:
    with project(book(2000)) as large:
        print(f"2,000 puzzles, two workers   {large.build(jobs=2)}")
        print(f"  built again                {large.build()}")
        print(f"  verified, one worker       {large.verify()}")
        print(f"  verified, two workers      {large.verify(jobs=2)}")
        write_earlier(large.output / "puzzles.json", earlier := large.output / "earlier.json", 50_000)
        print(f"200, avoiding 50,000         {first_build(book(200, 2) + f'avoid: {earlier}')}")


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=5)
    count = parser.parse_args().rounds
    solo = shutil.which("sgt-solo") or shutil.which("sgt-solo", path="/usr/games")
    if not solo:
        sys.exit("This benchmark needs sgt-solo.")
    rounds = [one_round(solo, seed) for seed in range(1, count + 1)]
    peer, built, verified = (sum(each) / count for each in zip(*rounds, strict=True))
    print(f"A 200-puzzle book: {built:.2f} s, {built / peer:.2f} of Solo's (target {SHARE_OF_SOLO})")
    print(f"Verifying it: {verified:.2f} s, {verified / built:.2f} of building (target {SHARE_OF_BUILD})")
    large_book()
    print(f"--help, best of five         {min(cost(*BOOKGEN, '--help') for _ in range(5))}")
    return int(built > SHARE_OF_SOLO * peer or verified > SHARE_OF_BUILD * built)


if __name__ == "__main__":
    sys.exit(main())
