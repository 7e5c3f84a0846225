"""The ways in which a theme may draw each part of a page. plain.toml says what each looks like."""

from typing import TYPE_CHECKING, Literal

from bookgen.model.picture_sets import picture_sets

Alignment = Literal["left", "centre"]
Divider = Literal["none", "rule", "diamond", "wave", "garland"]
HeadingStyle = Literal["none", "rule", "diamond", "wave", "garland", "band"]
PageFrame = Literal["none", "rules", "panel", "bars", "scallops", "pictures", "hanging"]
NumberStyle = Literal["plain", "tab", "badge", "ring"]
LevelMark = Literal["cells", "diamonds", "bars", "discs", "stars"]
PageBorder = Literal["none", "rule", "pictures"]
Shading = Literal["grey", "hatched"]

if TYPE_CHECKING:
    PictureSet = str
else:
    PictureSet = Literal[*picture_sets()]
