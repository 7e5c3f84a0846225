"""Walks through a puzzle with a reader for each language, explaining all that can be explained."""

from collections import Counter
from itertools import islice
from random import Random

from bookgen.locales import Words
from bookgen.model.symbols import Symbols
from bookgen.puzzles.grader.explain import explain
from bookgen.puzzles.grader.ladder import Candidates, Contradiction
from bookgen.puzzles.kinds import kind_named
from tests.support.sentences import CLAIMS, Reader


def _first_step(techniques, grid):
    return next((step for technique in techniques for step in technique.find(grid)), None)


class Walk:
    def __init__(self, puzzle, languages):
        self.puzzle, self.kind = puzzle, kind_named(puzzle.kind)
        self.board = self.kind.board(puzzle.size, puzzle.rules)
        self.languages = languages
        #: How often each phrase has been read.
        self.phrases = Counter()

    def readers(self):
        return [Reader(self.puzzle, self.board, language, CLAIMS) for language in self.languages]

    def tell(self, readers, step):
        for reader in readers:
            reader.read(explain(step, self.board, Words(reader.language), Symbols()))
        self._count(step, within=False)

    def _count(self, step, within):
        key = f"technique.{step.technique}.{step.variant}"
        self.phrases[f"{key}-supposed" if within and f"{key}-supposed" in Words() else key] += 1
        for part in step.trail:
            self._count(part, within=True)

    def path(self):
        """The sentences alone must fill in the grid."""
        readers = self.readers()
        for step in self.kind.path(self.puzzle):
            self.tell(readers, step)
        assert all(tuple(reader.values) == self.puzzle.solution for reader in readers)
        return self

    def _positions(self):
        """Those in which the path has no single to take."""
        readers, grid = self.readers(), Candidates(self.board, self.puzzle.givens)
        for step in self.kind.path(self.puzzle):
            if not step.placements:
                yield readers, grid
            self.tell(readers, step)
            grid.apply(step)

    def _techniques(self):
        ladder = self.kind.ladder(self.puzzle)
        return (
            ladder.for_givens(self.puzzle.givens) if "dominoes" in self.puzzle.rules else ladder
        ).techniques

    def steps_not_taken(self):
        """Rare patterns nearly always have an easier step beside them, but the tutorial shows them."""
        for readers, grid in self._positions():
            for technique in self._techniques()[:-1]:
                for step in islice(technique.find(grid.copy()), 20):
                    if self.phrases[f"technique.{step.technique}.{step.variant}"] < 3:
                        self.tell([reader.copy() for reader in readers], step)
        return self

    def wrong_turns(self, count=6):
        """Follows false suppositions until a rule breaks, as trial and error does."""
        rng = Random(self.puzzle.id)
        techniques = [t for t in self._techniques() if t.rating < 4 and not t.name.startswith("direct")]

        for readers, grid in islice(self._positions(), count):
            wrong = [
                (c, d) for c in self.board.cells for d in grid.candidates(c) if d != self.puzzle.solution[c]
            ]
            supposed, trial, inner = rng.choice(wrong), grid.copy(), [reader.copy() for reader in readers]
            trial.place(*supposed)
            for reader in inner:
                reader.suppose(*supposed)
            rng.shuffle(techniques)
            try:
                while not trial.empty_fields() and (step := _first_step(techniques, trial)):
                    self.tell(inner, step)
                    trial.apply(step)
            except Contradiction as broken:
                self.tell(inner, broken.step)
        return self
