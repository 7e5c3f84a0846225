"""What a book promises over its sections and on its page of levels. Each is true of the puzzles under it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bookgen.model.level import Level
from bookgen.model.puzzle import Puzzle
from bookgen.model.request import Request
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.promise import Promise

#: A kind and a size.
BoardKey = tuple[str, int]


@dataclass(frozen=True)
class LevelPromise:
    """What is said of one level on one board."""

    board: BoardKey
    level: Level
    promise: Promise

    def to_json(self) -> dict[str, object]:
        return {
            "kind": self.board[0],
            "size": self.board[1],
            "level": self.level.value,
            "key": self.promise.key,
        }


def promise_over(board: BoardKey, level: Level, puzzles: Iterable[Puzzle]) -> LevelPromise:
    """Those of the puzzles that have another board or level are not under it."""
    under = [each for each in puzzles if (each.kind, each.size) == board and each.level == level]
    return LevelPromise(board, level, kind_named(board[0]).promise_over(board[1], level, under))


def level_promises(
    boards: Sequence[BoardKey], requests: Iterable[Request], made: Sequence[Puzzle]
) -> list[LevelPromise]:
    """One for each level that each board has. A request counts with every level that it may bring, so that
    the page is as long before the puzzles are made as after."""
    had = {((each.kind, each.size), each.level) for each in made}
    for request in requests:
        kind = kind_named(request.kind)
        had |= {((kind.name, request.size or kind.default_size), level) for level in kind.levels_for(request)}
    return [promise_over(board, level, made) for board in boards for level in Level if (board, level) in had]


def counts_givens(boards: Iterable[BoardKey]) -> bool:
    return any(kind_named(kind).counts_givens(size) for kind, size in boards)
