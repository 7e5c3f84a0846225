"""Whether time and memory grow no faster than the job, at ten times its usual size.

    python benchmarks/scaling.py [JOB ...]

Each job is built and verified with one worker. Its puzzles are easy and medium ones, so that making them does
not hide the rest. Exits 1 if anything takes over ten times as much, with a tenth allowed for noise.
"""

import sys

from timing import Cost, project

BOOK = "title: Scale\nprinter: kdp\npage: 8.5x11\ncover: true\nseed: 1\n"
CLASS = "product: handout\nseed: 1\npuzzles: [{size: 6, level: easy, count: 2}, {level: easy, count: 2}]\n"
DAILY = "product: daily\nseed: 1\nweek: {mon-fri: easy, sat-sun: medium}\nstart: 2027-01-01\n"
EDITIONS = "editions: {large: {large_print: true, printer: home}, download: {printer: home, page: a4}}\n"


def puzzles(count: int) -> str:
    return f"puzzles: {{easy: {count // 2}, medium: {count // 2}}}\n"


#: For a factor of 1 or 10, the config and the flags.
JOBS = {
    "book": lambda times: (BOOK + puzzles(200 * times), []),
    "editions": lambda times: (BOOK + puzzles(80 * times) + EDITIONS, []),
    "volumes": lambda times: (BOOK + puzzles(100) + f"volumes: {3 * times}", []),
    "dailies": lambda times: (DAILY + f"end: {2026 + times}-12-31", []),
    "sheets": lambda times: (CLASS + f"sheets: {30 * times}", []),
    "sets": lambda times: (CLASS + "sheets: 30", ["--sets", f"week-1..week-{6 * times}"]),
}


def costs(text: str, flags: list[str]) -> tuple[Cost, Cost]:
    with project(text) as job:
        return job.build(*flags), job.verify()


def main() -> int:
    worst = 0.0
    for name in sys.argv[1:] or JOBS:
        usual, large = (costs(*JOBS[name](times)) for times in (1, 10))
        for command, one, ten in zip(("build", "verify"), usual, large, strict=True):
            time, memory = ten.cpu / one.cpu, ten.megabytes / one.megabytes
            worst = max(worst, time, memory)
            print(
                f"{name:9}{command:7}{one.cpu:5.1f} to {ten.cpu:5.1f} s, {time:4.1f} times;"
                f"{one.megabytes:5.0f} to {ten.megabytes:3.0f} MB, {memory:.1f} times",
                flush=True,
            )
    return int(worst > 11)


if __name__ == "__main__":
    sys.exit(main())
