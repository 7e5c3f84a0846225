"""Whole builds: a finished book beside Solo's bare puzzles, and how builds scale.

    python benchmarks/books.py

Needs sgt-solo (Debian: sgt-puzzles) and a Unix. CPU time counts the workers too; memory is the largest
single process.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

LEVELS = ("easy", "medium", "hard", "expert", "diabolical")
SOLO = {"3x3dt": 40, "3x3db": 40, "3x3di": 20, "3x3da": 20, "3x3de": 40, "3x3du": 40}
BOOKGEN = (sys.executable, "-m", "bookgen")


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.cpu:6.2f} s CPU {self.wall:6.2f} s wall {self.megabytes:4.0f} MB"


def cost(*command: object) -> Cost:
    start = time.perf_counter()
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes)


def build(folder: Path, name: str, each: int, *flags: object, more: str = "") -> Cost:
    config = folder / name / "book.yaml"
    config.parent.mkdir(exist_ok=True)
    counts = json.dumps(dict.fromkeys(LEVELS, each))
    config.write_text(f"title: Benchmark\npage: 6x9\nseed: 1\npuzzles: {counts}\n{more}", encoding="utf-8")
    return cost(*BOOKGEN, "build", config, *flags)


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


def main() -> None:
    solo = shutil.which("sgt-solo") or shutil.which("sgt-solo", path="/usr/games")
    if not solo:
        sys.exit("This benchmark needs sgt-solo.")
    peer = sum(cost(solo, "--generate", count, params).cpu for params, count in SOLO.items())
    print(f"Solo, 200 bare puzzles   {peer:6.2f} s CPU")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small = build(folder, "small", 40)
        print(f"200-puzzle book          {small}   {small.cpu / peer:.2f} of Solo's CPU")
        large = build(folder, "large", 400)
        print(f"2,000-puzzle book        {large}   {large.cpu / small.cpu:.1f} times the CPU of 200")
        print(f"  built again            {build(folder, 'large', 400)}")
        print(f"  verified               {cost(*BOOKGEN, 'verify', folder / 'large/output/book')}")
        write_earlier(folder / "large/output/book/puzzles.json", folder / "earlier.json", 50_000)
        avoiding = build(folder, "avoiding", 40, more="avoid: ../earlier.json")
        print(f"200, avoiding 50,000     {avoiding}   {avoiding.wall - small.wall:.1f} s more")
        one, two = (build(folder, f"jobs{jobs}", 200, "--jobs", jobs) for jobs in (1, 2))
        print(f"1,000, one worker        {one}")
        print(f"1,000, two workers       {two}   {one.wall / two.wall:.2f} times as fast")
    print(
        f"--help, best of five     {min((cost(*BOOKGEN, '--help') for _ in range(5)), key=lambda c: c.wall)}"
    )


if __name__ == "__main__":
    main()
