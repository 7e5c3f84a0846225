"""Sharing work among processes, when that pays, and leaving none behind."""

import os
import signal
import sys
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from bookgen.host.threads import Lock, in_background
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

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
    """The result for each item. Work starts here, and moves to a pool once it has proved to be long.
    Closing the generator ends the workers."""
    spent = last = 0.0
    for done, item in enumerate(items):
        ahead = (len(items) - done) * max(last, spent / max(1, done))
        if spent >= START_SECONDS and ahead >= 2 * START_SECONDS:
            yield from _shared(work, items[done:], jobs)
            return
        started = time.perf_counter()
        result = work(item)
        last = time.perf_counter() - started
        spent += last
        yield result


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


def _shared(work: Callable[[Job], Result], items: Sequence[Job], jobs: int | None) -> Iterator[Result]:
    # A pool talks to its workers through threads.
    if in_background(lambda: None) and (workers := worker_count(jobs, len(items))) > 1:
        return _pooled(work, items, workers)
    return map(work, items)


def _pooled(work: Callable[[Job], Result], items: Sequence[Job], workers: int) -> Iterator[Result]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = None
    # A caller's own worker may have no children, and some systems have no locks to share among processes.
    if not multiprocessing.current_process().daemon:
        with suppress(OSError, NotImplementedError):
            # Spawn is all that Windows has, and forking beside a progress bar's thread is unsafe anywhere.
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    if pool is None:
        yield from map(work, items)
        return

    size = max(1, min(8, len(items) // (workers * 32)))
    ours = []
    try:
        with _STARTING, _quiet_start():
            others = set(multiprocessing.active_children())
            try:
                chunks = [pool.submit(_each, work, items[i : i + size]) for i in range(0, len(items), size)]
            finally:
                ours = [child for child in multiprocessing.active_children() if child not in others]
        for chunk in chunks:
            yield from chunk.result()
    except BrokenProcessPool as error:
        raise BookgenError(say("puzzles.worker_killed")) from error
    finally:
        for child in ours:
            child.kill()
        pool.shutdown()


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


def _start_worker() -> None:
    """Ctrl-C is the parent's business; and if the parent is killed, the worker goes too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    in_background(_follow_parent)


def _follow_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
