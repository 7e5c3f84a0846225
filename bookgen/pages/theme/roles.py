"""The values of a theme. plain.toml says what each one means."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from bookgen.pages.theme.inks import Ink
from bookgen.pages.theme.typeface import Face


@dataclass(frozen=True)
class TypeRole:
    face: Face = "regular"
    size: float = 1
    most: float = inf
    grey: float = 1
    leading: float = 1.35

    def points(self, unit: float) -> float:
        return min(self.size * unit, self.most)


@dataclass(frozen=True)
class Proportion:
    """A length that grows with another, within bounds."""

    share: float
    least: float = 0
    most: float = inf

    def of(self, whole: float, unit: float = 1) -> float:
        return min(max(self.share * whole, self.least * unit), self.most * unit)


@dataclass(frozen=True)
class CoverTheme:
    ground: Ink
    accents: tuple[Ink, ...]
    tiles: tuple[Ink, ...]
    pattern: float
    pattern_strength: float
    tilt: float
    pencil: bool


@dataclass(frozen=True)
class Theme:
    book_text: Mapping[str, float]
    daily_text: Mapping[str, float]
    handout_text: Mapping[str, float]
    margin: Proportion
    line_length: float
    paragraph_gap: float
    title_drop: float
    title_ornament: tuple[str, ...]
    rule: float
    rule_grey: float
    heading_rule: float
    grid_gap: Mapping[str, float]
    largest_cell: Mapping[str, float]
    cell_line: Proportion
    box_line: float
    grid_outline: float
    cell_grey: Mapping[str, float]
    type: Mapping[str, TypeRole]
    cover: CoverTheme
