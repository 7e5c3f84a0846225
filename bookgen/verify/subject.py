"""A record of the manifest, ready to be compared with print."""

from dataclasses import dataclass
from functools import cached_property

from bookgen.model.board import Board
from bookgen.model.puzzle import Puzzle
from bookgen.model.record import Record
from bookgen.model.symbols import Symbols, symbols_for
from bookgen.puzzles.kind import Kind
from bookgen.puzzles.kinds import kind_named
from bookgen.verify.report import Where


@dataclass(frozen=True, eq=False)
class Subject:
    record: Record

    @property
    def puzzle(self) -> Puzzle:
        return self.record.puzzle

    @property
    def kind(self) -> Kind:
        return kind_named(self.puzzle.kind)

    @property
    def board(self) -> Board:
        return self.kind.board(self.puzzle.size, self.puzzle.rules)

    @cached_property
    def symbols(self) -> Symbols:
        puzzle = self.puzzle
        return symbols_for(
            self.record.symbols, puzzle.size, self.kind.relabels, self.board, puzzle.solution, puzzle.id
        )

    @property
    def name(self) -> str:
        return f"{'square' if self.record.appendix else 'puzzle'} {self.record.number}"

    def page(self, role: str) -> int | None:
        return next((spot.page for spot in self.record.placements if spot.role == role), None)

    @property
    def place(self) -> Where:
        """Where it is first printed."""
        spot = next(iter(self.record.placements), None)
        return Where(spot.file, spot.page, self.name) if spot else Where("puzzles.json", None, self.name)

    def cell_name(self, cell: int) -> str:
        row, column = self.board.places[cell]
        return f"R{row + 1}C{column + 1}"
