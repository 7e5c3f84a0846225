"""How far a stage has come, and the way to stop it."""

from collections.abc import Callable, Collection, Iterator
from typing import Literal, TypeVar

T = TypeVar("T")
Stage = Literal["load", "plan", "make", "lay out", "render", "write", "verify"]
#: Is told the stage, and how many of how many steps are done. A stage may count several runs of steps.
#: To cancel, it raises CancelledError: nothing is then left changed.
Progress = Callable[[Stage, int, int], None]


class CancelledError(BaseException):
    """Like Ctrl-C, it is no fault of the input, and passes every handler of those."""


def unwatched(stage: Stage, done: int, total: int) -> None:
    """The progress that nobody follows."""


def steps(items: Collection[T], stage: Stage, progress: Progress) -> Iterator[T]:
    """The items, with a report before each and after the last."""
    for done, item in enumerate(items):
        progress(stage, done, len(items))
        yield item
    progress(stage, len(items), len(items))
