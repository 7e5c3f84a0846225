"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from typing import Any


@contextmanager
def making_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Yields a `Progress` that shows a bar for as long as puzzles are being made."""
    with ExitStack() as showing:
        bars: list[Any] = []

        def report(stage: str, done: int, total: int) -> None:
            if stage != "make" or not sys.stderr.isatty():
                showing.close()
                return
            if not bars:
                bars.append(showing.enter_context(_bar()))
                showing.callback(bars.clear)
            bars[0].update(bars[0].task_ids[0], completed=done, total=total)

        yield report


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[], None]]:
    """Yields the function to call as each puzzle is made."""
    with making_bar() as report:
        done = count()
        report("make", next(done), total)
        yield lambda: report("make", next(done), total)


def _bar() -> Any:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    from bookgen.cli.language import language
    from bookgen.model.diagnostics import say

    columns = (say("build.making").worded(language()), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    bar.add_task("")
    return bar
