"""The lessons' own files. Their answers end the key."""

from collections.abc import Sequence

from bookgen.pages.layout.page import Pages
from bookgen.products.handout.key import worksheet_pages
from bookgen.products.handout.paper import Paper
from bookgen.products.handout.sheet_puzzles import SheetPuzzle


def lesson_files(paper: Paper, sheets: Sequence[Sequence[SheetPuzzle]]) -> dict[str, Pages]:
    """By their roles."""
    return {} if paper.group.lesson is None else {"worksheet": worksheet_pages(paper)}
