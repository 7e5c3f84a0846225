"""The few type sizes of a publication."""

from dataclasses import dataclass

from bookgen.pages.layout.shapes import BLACK, Face, Ink, grey
from bookgen.pages.layout.style import Style
from bookgen.pages.layout.text import Pen


@dataclass(frozen=True)
class Scale:
    style: Style
    #: The size of running text, in points. The other sizes follow from it.
    size: float

    def pen(self, face: Face, ratio: float, ink: Ink = BLACK, spacing: float = 1.35) -> Pen:
        size = max(self.style.least_type, round(self.size * ratio * 2) / 2)
        return Pen(self.style.typeface, face, size, ink, spacing)

    @property
    def quiet(self) -> Ink:
        """The ink of what should not catch the eye."""
        return grey(0.7) if self.style.grey_type else BLACK

    @property
    def faint(self) -> Ink:
        """The ink of a rule that only guides the eye."""
        return grey(0.3) if self.style.grey_type else BLACK

    @property
    def hairline(self) -> float:
        return max(0.5, self.style.least_line)

    @property
    def body(self) -> Pen:
        return self.pen("regular", 1, spacing=1.38)

    @property
    def strong(self) -> Pen:
        return self.pen("bold", 1, spacing=1.38)

    @property
    def small(self) -> Pen:
        return self.pen("regular", 0.8, self.quiet)

    @property
    def subheading(self) -> Pen:
        return self.pen("bold", 1.2, spacing=1.25)

    @property
    def heading(self) -> Pen:
        return self.pen("bold", min(2, 28 / self.size), spacing=1.2)

    @property
    def display(self) -> Pen:
        return self.pen("bold", min(4, 50 / self.size), spacing=1.15)
