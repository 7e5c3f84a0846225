"""What the benchmarks share: the cost of a whole command, and the book that most of them build.

Not for Windows, which does not report a child's CPU time.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

BOOKGEN = (sys.executable, "-m", "bookgen")
LEVELS = ("easy", "medium", "hard", "expert", "diabolical")
PAPERBACK = """
title: Two Hundred Puzzles
printer: kdp
page: 6x9
cover: true
seed: 1
puzzles: {easy: 40, medium: 40, hard: 40, expert: 40, diabolical: 40}
"""


class Cost(NamedTuple):
    """CPU time counts the workers too. Memory is that of the largest single process."""

    cpu: float
    wall: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.cpu:6.2f} s CPU {self.wall:6.2f} s wall {self.megabytes:4.0f} MB"


def cost(*command: object) -> Cost:
    start = time.perf_counter()
    # Users' Python keeps compiled modules, and without them every start would take a second longer.
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, env=environment) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes)


class Project(NamedTuple):
    config: Path

    @property
    def output(self) -> Path:
        return self.config.parent / "output" / self.config.stem

    def build(self, *flags: object, jobs: int = 1) -> Cost:
        return cost(*BOOKGEN, "build", self.config, "--jobs", jobs, *flags)

    def verify(self, jobs: int = 1) -> Cost:
        return cost(*BOOKGEN, "verify", self.output, "--jobs", jobs)


@contextmanager
def project(text: str) -> Iterator[Project]:
    """A config in a folder of its own, which goes afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        (config := Path(folder, "project.yaml")).write_text(text, encoding="utf-8")
        yield Project(config)


def first_build(text: str, *flags: object, jobs: int = 1) -> Cost:
    with project(text) as new:
        return new.build(*flags, jobs=jobs)
