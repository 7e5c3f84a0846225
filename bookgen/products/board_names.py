"""A board's printed name, for a message."""

from dataclasses import dataclass

from bookgen.figures import board_name
from bookgen.locales import Words
from bookgen.model.diagnostics import Worded


@dataclass(frozen=True)
class BoardName(Worded):
    kind: str
    size: int

    def worded(self, language: str) -> str:
        return board_name(self.kind, self.size, Words(language))
