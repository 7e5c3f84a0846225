"""The names of the cover's styles. The config, the themes and the drawing all go by them."""

from typing import Literal, get_args

CoverStyle = Literal["pencil", "giant", "banner", "gift", "variety", "playful", "wreath"]
COVER_STYLES: tuple[CoverStyle, ...] = get_args(CoverStyle)
