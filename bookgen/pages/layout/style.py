"""The limits within which everything on a page is drawn: they come from the printer and the reader."""

from dataclasses import dataclass

from bookgen.pages.theme.typeface import Typeface


@dataclass(frozen=True)
class Style:
    typeface: Typeface
    #: The smallest type size and line weight, in points, and the lightest tint, as a share of black.
    least_type: float = 5.0
    least_line: float = 0.25
    least_grey: float = 0.1
    #: Whether type and lines may be grey. Newsprint and photocopiers need them solid.
    grey_type: bool = True
    #: Whether colour symbols may use colour; without it they print as their patterns alone.
    colour: bool = False
