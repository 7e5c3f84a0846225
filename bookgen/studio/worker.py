"""On a computer, each build runs in a process of its own."""

import multiprocessing
import signal
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bookgen.host.threads import in_background
from bookgen.model.progress import CancelledError, Stage
from bookgen.products.job import Options
from bookgen.studio.building import build_project
from bookgen.studio.projects import ProjectStore
from bookgen.studio.words import Json

_REPORT_SECONDS = 0.1


@dataclass
class _Running:
    pipe: Any
    progress: Json = field(default_factory=lambda: {"stage": "load", "done": 0, "total": 1})
    cancelled: bool = False


class ProcessBuilder:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._running: dict[str, _Running] = {}

    def start(self, project: str, options: Options) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        # Not a daemon, which could have no workers of its own.
        process = context.Process(target=_work, args=(theirs, self._root, project, options))
        process.start()
        theirs.close()
        running = self._running[project] = _Running(ours)

        def follow() -> None:
            with suppress(EOFError, OSError):
                while True:
                    running.progress = ours.recv()
            process.join()
            del self._running[project]
            ours.close()

        in_background(follow)

    def progress(self, project: str) -> Json | None:
        running = self._running.get(project)
        return running.progress | {"cancelled": running.cancelled} if running else None

    def cancel(self, project: str) -> None:
        if running := self._running.get(project):
            running.cancelled = True
            with suppress(OSError):  # it has just ended
                running.pipe.send(None)

    def cancel_all(self) -> None:
        for project in list(self._running):
            self.cancel(project)


def _work(pipe: Any, root: Path, project: str, options: Options) -> None:
    """Anything on the pipe cancels the build, and so does its end: the studio has then been stopped."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    told = 0.0

    def progress(stage: Stage, done: int, total: int) -> None:
        nonlocal told
        try:
            if pipe.poll():
                raise CancelledError
            if time.monotonic() - told > _REPORT_SECONDS:
                told = time.monotonic()
                pipe.send({"stage": stage, "done": done, "total": total})
        except OSError:
            raise CancelledError from None

    build_project(ProjectStore(root), project, options, progress)
