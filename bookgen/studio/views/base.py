"""What every product's view has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property

from bookgen.figures import board_name, is_standard, par_time
from bookgen.locales import Words
from bookgen.model.record import Record
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Box
from bookgen.products.stages import Layout
from bookgen.studio.words import Json


class View(ABC):
    layout: Layout

    @abstractmethod
    def facts(self, language: str) -> Json:
        """Among them `parts`: the runs of pages to show, each a `file`, its `count` and where to `jump`."""

    @abstractmethod
    def made(self) -> Mapping[str, Record]:
        """The puzzles that exist, by the ids of their places on the pages."""

    @abstractmethod
    def thumbnails(self) -> list[tuple[str, int]]:
        """The files and pages that show the project best."""

    def document(self, file: str) -> Document | None:
        return self.layout.documents.get(file)

    def framed(self, file: str, page: Page) -> Box | None:
        """The part of a page that its thumbnail shows, where that is not the whole."""
        return None

    def redo(self, record: Record) -> str:
        """How a build is told to replace this puzzle."""
        return str(record.number)

    @cached_property
    def _made(self) -> Mapping[str, Record]:
        return self.made()

    def puzzle(self, id: str, language: str) -> Json:
        if (record := self._made.get(id)) is None:
            return {"sample": True}
        puzzle, words = record.puzzle, Words(language)
        names = {f"technique.{name}.name": count for name, count in puzzle.techniques.items()}
        return {
            "sample": False,
            "number": f"A{record.number}" if record.appendix else str(record.number),
            "board": board_name(puzzle.kind, puzzle.size, words),
            "level": words(f"level.{puzzle.level}"),
            "rating": puzzle.rating,
            "minutes": par_time(puzzle.effort) if is_standard(puzzle.kind, puzzle.size) else None,
            "techniques": [[words(key), count] for key, count in names.items() if key in words],
            "redo": None if record.origin.source else self.redo(record),
        }
