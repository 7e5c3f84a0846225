"""A cover's texts, each fitted to the room that it may take."""

from dataclasses import dataclass, replace

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.shapes import Text
from bookgen.pages.layout.text import Align, Pen
from bookgen.pages.theme.inks import Ink
from bookgen.products.book.cover.design import CoverDesign


@dataclass(frozen=True)
class Lettering:
    pen: Pen
    lines: list[str]

    @property
    def height(self) -> float:
        return len(self.lines) * self.pen.leading

    @property
    def width(self) -> float:
        return max(map(self.pen.width, self.lines), default=0)

    def at(self, x: float, top: float, align: Align = "centre") -> tuple[Text, ...]:
        return self.pen.write_lines(self.lines, x, top, align)


def fitted(design: CoverDesign, key: str, text: str, pen: Pen, width: float, height: float) -> Lettering:
    """The text at the pen's size or smaller, in lines of even length. `key` is the setting that holds it."""
    if not text.strip():
        return Lettering(pen, [])
    fit = pen.fit(text.strip(), width, height, design.least_type)
    if fit is None:
        raise SettingError(key, say("cover.long_text", text=text, least=design.least_type))
    pen, lines = fit
    for step in range(19, 9, -1):
        narrower = pen.wrap(text.strip(), width * step / 20)
        if len(narrower) > len(lines) or " ".join(narrower).split() != " ".join(lines).split():
            break
        lines = narrower
    return Lettering(pen, lines)


def two_tone(texts: tuple[Text, ...], ink: Ink) -> tuple[Text, ...]:
    """The lines with the last of several in another ink."""
    return (*texts[:-1], replace(texts[-1], ink=ink)) if len(texts) > 1 else texts
