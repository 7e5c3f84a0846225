"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from itertools import count
from typing import Any

from bookgen.cli.language import language
from bookgen.model.diagnostics import Message, say
from bookgen.model.progress import Progress


def making_bar() -> AbstractContextManager[Progress]:
    return stage_bar("make", say("build.making"))


@contextmanager
def stage_bar(shown: str, label: Message) -> Iterator[Progress]:
    """Yields a `Progress` that shows a bar for as long as that stage lasts."""
    with ExitStack() as showing:
        bars: list[Any] = []

        def report(stage: str, done: int, total: int) -> None:
            if stage != shown or not sys.stderr.isatty():
                showing.close()
                return
            if not bars:
                bars.append(showing.enter_context(_bar(label)))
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


def _bar(label: Message) -> Any:
    from rich import progress
    from rich.console import Console

    counts = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn()
    bar = progress.Progress(label.worded(language()), *counts, console=Console(stderr=True), transient=True)
    bar.add_task("")
    return bar
