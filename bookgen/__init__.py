"""Sudoku books, newspaper dailies and class handouts from a short YAML file.

The names in `__all__` are the whole public API. Everything in the modules below is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from bookgen.model.errors import BookgenError
from bookgen.model.version import VERSION

if TYPE_CHECKING:
    from bookgen.api.build import Built, build
    from bookgen.api.puzzles import Graded, Puzzle, Solved, generate, grade, solve

__all__ = ["BookgenError", "Built", "Graded", "Puzzle", "Solved", "build", "generate", "grade", "solve"]
__version__ = VERSION


def __getattr__(name: str) -> object:
    """Loads the API on first use, so that `bookgen --help` loads none of it."""
    if name not in __all__:
        raise AttributeError(f"module 'bookgen' has no attribute {name!r}")
    return getattr(
        import_module("bookgen.api.build" if name in ("build", "Built") else "bookgen.api.puzzles"), name
    )


def __dir__() -> list[str]:
    return __all__
