"""A theme within the limits of the printer and the reader. Every pen, grey and rule is clamped here."""

from dataclasses import dataclass, field, replace
from math import fsum

from bookgen.model.diagnostics import Message, say
from bookgen.model.printers import LARGE_PRINT
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.inks import BLACK, WHITE, Ink, deepened, grey, limited, mixed
from bookgen.pages.theme.roles import Theme, TypeRole
from bookgen.pages.theme.typeface import Typeface, in_weight, weight_of

#: The roles of type that are large or bold enough to be in colour.
_IN_COLOUR = {"title", "section", "heading", "subheading", "label", "answer_label"}
#: The contrast with white that coloured type needs, and needs in large print.
_READS, _READS_EASILY = 4.5, 7
#: The most ink in a shaded cell, which is written on.
_MOST_SHADE = 0.4
#: The least share of black in which type can be read.
_LIGHTEST_TYPE = 0.5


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
    #: The ink of headings, ornaments and grids.
    accent: Ink = BLACK
    language: str | None = None

    def in_colour(self, ink: Ink) -> "Style":
        return replace(self, accent=deepened(ink, _READS_EASILY if self.is_large_print else _READS))

    @property
    def has_accent(self) -> bool:
        return self.accent != BLACK

    @property
    def highlight(self) -> Ink:
        """For small ornaments."""
        return limited(self.theme.colours.highlight) if self.has_accent else BLACK

    def level_inks(self, rank: int) -> dict[Ink, Ink]:
        """What takes the place of the accent and of its tints, on the pages of a level."""
        if not self.has_accent or not (levels := self.theme.colours.levels):
            return {}
        own = self.in_colour(levels[rank % len(levels)])
        return {self.tint(name): own.tint(name) for name in self.theme.cell_grey} | {self.accent: own.accent}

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
        """For lines."""
        return grey(max(black, self.least_grey)) if self.grey_type else BLACK

    def type_ink(self, role: TypeRole) -> Ink:
        return self.ink(max(role.grey, _LIGHTEST_TYPE))

    def tint(self, name: str) -> Ink:
        """For cells. Where the lightest must be darker, all are, so that they stay a clear step apart."""
        greys = self.theme.cell_grey
        lift = max(self.least_grey - min(greys.values()), 0)
        if self.accent.is_grey:
            return grey(min(_MOST_SHADE, lift + greys[name]))
        hue = self.accent._replace(black=0)
        strength = min(1.5, _MOST_SHADE / (fsum(hue) * (lift + greys["shaded"])))
        return mixed(WHITE, hue, min(1, strength * (lift + greys[name])))

    def pen(self, role: TypeRole, size: float) -> Pen:
        face = role.face
        if self.is_large_print and weight_of(face) == "italic":  # which its readers find hard
            face = in_weight(face, "regular")
        size = max(size, self.least_type)
        pen = Pen(self.typeface, face, size, self.type_ink(role), role.leading, language=self.language)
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
            pen = self.style.pen(role, round(role.points(self.size) * ratio * 2) / 2)
            is_coloured = self.style.has_accent and name in _IN_COLOUR
            self._pens[name, ratio] = replace(pen, ink=self.style.accent) if is_coloured else pen
        return self._pens[name, ratio]
