"""The one way to threads. Some hosts, such as a browser, start none, and then bookgen does without."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from threading import Lock, Thread
from typing import TypeVar

__all__ = ["Lock", "in_background", "off_main_thread"]

T = TypeVar("T")


def in_background(work: Callable[[], object]) -> bool:
    """Starts the work on a thread that nobody waits for; False, with the work not done, if there is none."""
    try:
        Thread(target=work, daemon=True).start()
    except RuntimeError:
        return False
    return True


def off_main_thread(work: Callable[[], T]) -> T:
    """The work's result, from a thread that hears no signals if there is one, and otherwise from this."""
    try:
        future = _executor(os.getpid()).submit(work)
    except RuntimeError:
        return work()
    return future.result()


@lru_cache(maxsize=1)
def _executor(process: int) -> ThreadPoolExecutor:
    """One for each process, since a thread does not live on in a fork."""
    executor = ThreadPoolExecutor(1)
    # This starts its thread or raises, so none is kept that would queue work for ever.
    executor.submit(lambda: None)
    return executor
