"""The values of a theme. plain.toml says what each one means."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from typing import Annotated, Literal

from bookgen.locales import Readers
from bookgen.model.covers import CoverStyle
from bookgen.pages.theme.choices import (
    Alignment,
    Divider,
    HeadingStyle,
    LevelMark,
    NumberStyle,
    PageBorder,
    PageFrame,
    PictureSet,
    Shading,
)
from bookgen.pages.theme.inks import Ink
from bookgen.pages.theme.ranges import (
    Between,
    FaceName,
    Font,
    Gap,
    Grey,
    Heaviness,
    LineWidth,
    OtherFont,
    Points,
    Share,
    TextSize,
    Times,
)


@dataclass(frozen=True)
class TypeRole:
    face: FaceName = "regular"
    #: In text sizes; on the cover, in points.
    size: Annotated[float, Between(0.1, 300)] = 1
    most: Points = inf
    grey: Grey = 1
    leading: Annotated[float, Between(0.8, 3)] = 1.35
    capitals: bool = False
    tracking: Annotated[float, Between(0, 0.4)] = 0

    def points(self, unit: float) -> float:
        return min(self.size * unit, self.most)


@dataclass(frozen=True)
class Proportion:
    """A length that grows with another, within bounds."""

    share: Annotated[float, Between(0, 0.25)]
    least: Gap = 0
    most: Gap = inf

    def of(self, whole: float, unit: float = 1) -> float:
        return min(max(self.share * whole, self.least * unit), self.most * unit)


@dataclass(frozen=True)
class CellLine(Proportion):
    """A heavier one would crowd the digits."""

    share: Annotated[float, Between(0, 0.05)]
    least: Annotated[float, Between(0, 1)] = 0
    most: Annotated[float, Between(0, 3)] = inf


@dataclass(frozen=True)
class CoverTheme:
    style: CoverStyle
    ground: Ink | Literal["pictures"]
    accents: Annotated[tuple[Ink, ...], Between(1, 12)]
    tiles: Annotated[tuple[Ink, ...], Between(1, 12)]
    pattern: Share
    tilt: Annotated[float, Between(-20, 20)]
    pencil: bool


@dataclass(frozen=True)
class PageColours:
    main: Ink | Literal["cover"]
    highlight: Ink
    levels: Annotated[tuple[Ink, ...], Between(0, 5)]


@dataclass(frozen=True)
class Theme:
    font: Font
    heading_font: OtherFont
    digit_font: OtherFont
    readers: Readers
    book_text: Mapping[str, TextSize]
    daily_text: Mapping[str, TextSize]
    handout_text: Mapping[str, TextSize]
    margin: Proportion
    line_length: Annotated[float, Between(15, 100)]
    paragraph_gap: Gap
    title_drop: Share
    title_ornament: Annotated[tuple[Annotated[str, Between(0, 1)], ...], Between(0, 16)]
    ornament_cell: Times
    pictures: PictureSet
    align: Alignment
    page_frame: Mapping[str, PageFrame]
    emblem: Mapping[str, Share]
    divider: Divider
    heading_style: HeadingStyle
    heading_pictures: Annotated[int, Between(0, 9)]
    page_border: PageBorder
    thumb_tabs: bool
    label_style: NumberStyle
    page_number_style: NumberStyle
    level_mark: LevelMark
    label_marks: bool
    done_star: Gap
    rule: LineWidth
    rule_grey: Grey
    heading_rule: Annotated[float, Between(0, 6)]
    grid_gap: Mapping[str, Gap]
    comfortable_cell: Mapping[str, Annotated[float, Between(8, 500, points=True)]]
    largest_cell: Mapping[str, Annotated[float, Between(12, 500, points=True)]]
    cell_line: CellLine
    box_line: Heaviness
    #: Any lighter, and the grids of a triple could not be told apart.
    grid_outline: Annotated[float, Between(1.25, 10)]
    grid_corner: Annotated[float, Between(0, 0.35)]
    shading: Shading
    cell_grey: Mapping[str, Grey]
    type: Mapping[str, TypeRole]
    colours: PageColours
    cover: CoverTheme
