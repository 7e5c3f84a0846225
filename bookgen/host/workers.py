"""Sharing work among processes, when that pays, and leaving none behind."""

import gc
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, TypeVar

from bookgen.host.threads import Lock, in_background
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

Job = TypeVar("Job")
Result = TypeVar("Result")

#: About what it takes to start the workers. The clock decides where work is done, never what it yields.
START_SECONDS = 0.2
_WORKER_BYTES = 400_000_000
_MOST_WORKERS = 61  # The limit on Windows.
#: Builds on several threads start their workers in turn, since that changes what the process shares.
_STARTING = Lock()


def map_in_order(
    work: Callable[[Job], Result], items: Sequence[Job], jobs: int | None = None
) -> Generator[Result, None, None]:
    """For one run of work. Closing the generator ends the workers."""
    with closing(Workers(jobs)) as workers:
        yield from workers.map(work, items)


class Workers:
    """Work starts in this process, and moves to a pool once it has proved to be long. The pool then
    serves every further run of work, until it is closed."""

    def __init__(self, jobs: int | None = None, slowness: float = 1) -> None:
        """`slowness` is how many times as long as usual a worker takes to be ready for this work."""
        self._jobs, self._start = jobs, slowness * START_SECONDS
        self._spent = 0.0
        self._pool: Executor | None = None
        self._children: list[BaseProcess] = []

    def map(self, work: Callable[[Job], Result], items: Sequence[Job]) -> Iterator[Result]:
        """The result for each item, in order."""
        earlier, last = self._spent, 0.0
        for done, item in enumerate(items):
            left, pace = len(items) - done, max(last, (self._spent - earlier) / max(1, done))
            # After many short runs, more are likely.
            is_long = self._spent >= self._start and max(left * pace, earlier / 2) >= 2 * self._start
            if left > 1 and (is_long or self._pool):
                yield from self._shared(work, items[done:])
                return
            started = time.perf_counter()
            result = work(item)
            last = time.perf_counter() - started
            self._spent += last
            yield result

    def close(self) -> None:
        for child in self._children:
            child.kill()
        if self._pool:
            self._pool.shutdown()

    def _shared(self, work: Callable[[Job], Result], items: Sequence[Job]) -> Iterator[Result]:
        if (count := worker_count(self._jobs, len(items))) > 1:
            self._pool = self._pool or _new_pool(worker_count(self._jobs, _MOST_WORKERS))
        if self._pool is None:
            yield from map(work, items)
            return
        from concurrent.futures.process import BrokenProcessPool
        from multiprocessing import active_children

        size = max(1, min(8, len(items) // (count * 32)))
        try:
            with _STARTING, _quiet_start():  # the pool starts each worker when it has work for it
                others = set(active_children())
                try:
                    starts = range(0, len(items), size)
                    chunks = deque(self._pool.submit(_each, work, items[i : i + size]) for i in starts)
                finally:
                    self._children += (child for child in active_children() if child not in others)
            while chunks:
                yield from chunks.popleft().result()
        except BrokenProcessPool as error:
            raise BookgenError(say("puzzles.worker_killed")) from error


def worker_count(jobs: int | None, items: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(jobs or cores, items, _memory() // _WORKER_BYTES, _MOST_WORKERS))


def _memory() -> int:
    """The machine's memory in bytes, or a container's share of it."""
    if sys.platform == "win32":
        import ctypes

        kilobytes = ctypes.c_ulonglong()
        known = ctypes.windll.kernel32.GetPhysicallyInstalledSystemMemory(ctypes.byref(kilobytes))
        return kilobytes.value * 1024 if known else 4 * _WORKER_BYTES
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with suppress(OSError, ValueError):
        return min(memory, int(Path("/sys/fs/cgroup/memory.max").read_text(encoding="ascii")))
    return memory


def _new_pool(count: int) -> Executor | None:
    if not in_background(lambda: None):  # a pool talks to its workers through threads
        return None
    import multiprocessing
    from concurrent.futures.process import ProcessPoolExecutor

    # A caller's own worker may have no children, and some systems have no locks to share among processes.
    if not multiprocessing.current_process().daemon:
        with suppress(OSError, NotImplementedError):
            # Spawn is all that Windows has, and forking beside a progress bar's thread is unsafe anywhere.
            context = multiprocessing.get_context("spawn")
            return ProcessPoolExecutor(count, context, _start_worker, (gc.get_threshold()[0],))
    return None


def _each(work: Callable[[Job], Result], items: Sequence[Job]) -> list[Result]:
    return [work(item) for item in items]


@contextmanager
def _quiet_start() -> Iterator[None]:
    """Workers that start within this neither import the caller's script, which may have no `__main__`
    guard and would run again, nor hear a Ctrl-C before they are ready to ignore it."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    if sys.platform != "win32":
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


def _start_worker(collect_after: int) -> None:
    """Ctrl-C is the parent's business; and if the parent is killed, the worker goes too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(collect_after)
    in_background(_follow_parent)


def _follow_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
