"""How far a stage has come, and the way to stop it."""

from collections.abc import Callable, Iterator
from typing import Literal, Protocol, TypeVar

T = TypeVar("T", covariant=True)
Stage = Literal["load", "plan", "make", "lay out", "render", "write", "verify"]
#: Is told the stage, and how many of how many steps are done. A stage may count several runs of steps.
#: To cancel, it raises CancelledError: nothing is then left changed.
Progress = Callable[[Stage, int, int], None]


class CancelledError(BaseException):
    """Like Ctrl-C, it is no fault of the input, and passes every handler of those."""


class _Counted(Protocol[T]):
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T]: ...


def unwatched(stage: Stage, done: int, total: int) -> None:
    """The progress that nobody follows."""


def steps(items: _Counted[T], stage: Stage, progress: Progress) -> Iterator[T]:
    """The items, with a report before each and after the last."""
    for done, item in enumerate(items):
        progress(stage, done, len(items))
        yield item
    progress(stage, len(items), len(items))
