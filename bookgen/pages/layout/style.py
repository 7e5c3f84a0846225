"""A theme within the limits of the printer and the reader. Every pen, grey and rule is clamped here."""

from dataclasses import dataclass, field, replace

from bookgen.model.diagnostics import Message, say
from bookgen.model.printers import LARGE_PRINT
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.inks import BLACK, Ink, grey
from bookgen.pages.theme.roles import Theme, TypeRole
from bookgen.pages.theme.typeface import Typeface, in_weight, weight_of


@dataclass(frozen=True)
class Style:
    typeface: Typeface
    #: Compared, but too large to hash: a style is in the key of each grid's measures.
    theme: Theme = field(hash=False)
    #: The smallest type size and line weight, in points, and the lightest tint, as a share of black.
    least_type: float = 5.0
    least_line: float = 0.25
    least_grey: float = 0.1
    #: Whether type and lines may be grey. Newsprint and photocopiers need them solid.
    grey_type: bool = True
    #: Whether colour symbols may use colour; without it they print as their patterns alone.
    colour: bool = False

    def in_large_print(self) -> "Style":
        return replace(self, least_type=LARGE_PRINT, least_line=max(self.least_line, 0.75), grey_type=False)

    @property
    def is_large_print(self) -> bool:
        return self.least_type >= LARGE_PRINT

    def savings(self, pencil_marks: bool) -> list[Message]:
        """What could be turned off, where a grid has no room."""
        settings = {"large_print": self.is_large_print, "pencil_marks": pencil_marks}
        return [say("pages.turn_off", setting=setting) for setting, on in settings.items() if on]

    def ink(self, black: float) -> Ink:
        """For type and lines."""
        return grey(max(black, self.least_grey)) if self.grey_type else BLACK

    def tint(self, name: str) -> Ink:
        """For cells. Where the lightest must be darker, all are, so that they stay a clear step apart."""
        greys = self.theme.cell_grey
        return grey(min(1, max(self.least_grey - min(greys.values()), 0) + greys[name]))

    def pen(self, role: TypeRole, size: float) -> Pen:
        face = role.face
        if self.is_large_print and weight_of(face) == "italic":  # which its readers find hard
            face = in_weight(face, "regular")
        pen = Pen(self.typeface, face, max(size, self.least_type), self.ink(role.grey), role.leading)
        return pen if self.is_large_print else replace(pen, capitals=role.capitals, tracking=role.tracking)

    @property
    def rule(self) -> float:
        return max(self.theme.rule, self.least_line)

    @property
    def heading_rule(self) -> float:
        return max(self.theme.heading_rule * self.rule, self.least_line)

    def scale(self, size: float) -> "Scale":
        return Scale(self, max(size, self.least_type))


@dataclass(frozen=True)
class Scale:
    """A style with a size of running text, in points, from which the other sizes follow."""

    style: Style
    size: float
    _pens: dict[tuple[str, float], Pen] = field(default_factory=dict, init=False, compare=False)

    def pen(self, name: str, ratio: float = 1) -> Pen:
        """The pen of one of the theme's roles, to the nearest half point."""
        if (name, ratio) not in self._pens:
            role = self.style.theme.type[name]
            self._pens[name, ratio] = self.style.pen(role, round(role.points(self.size) * ratio * 2) / 2)
        return self._pens[name, ratio]
