"""A book's own levels, from its easiest: where each stands among them, and its thumb tab."""

from dataclasses import dataclass

from bookgen.model.level import Level
from bookgen.pages.layout.furniture import ThumbTab
from bookgen.pages.layout.ornaments import LevelStep
from bookgen.products.book.outline import Outline


@dataclass(frozen=True)
class LevelLadder:
    book: Outline

    @property
    def _levels(self) -> list[Level]:
        """The same as on the page of levels, which is the key to the marks."""
        return self.book.levels

    @property
    def _tabs(self) -> int:
        return len(self._levels) + self.book.has("answers")

    def step(self, level: Level | None) -> LevelStep | None:
        """None where there is nothing to compare the level with."""
        if level not in self._levels or len(self._levels) == 1:
            return None
        return LevelStep(self._levels.index(level), len(self._levels))

    def tab(self, level: Level | None) -> ThumbTab | None:
        if level not in self._levels:
            return None
        return ThumbTab(self.book.words(f"level.{level}"), self._levels.index(level), self._tabs)

    def answers_tab(self, title: str) -> ThumbTab:
        return ThumbTab(title, self._tabs - 1, self._tabs)
