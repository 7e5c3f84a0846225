"""The lesson on magic squares for ages 4 to 10: one square of 1 to 9, with dots to count."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bookgen.locales import Words
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.blocks import Heading, Paragraph
from bookgen.pages.layout.drawings import styled_drawing
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors, Block, Frame, Item, Row, joined
from bookgen.pages.layout.plates import Centred, Plate, Plates
from bookgen.pages.layout.shapes import Box, Path, circle, rounded_box
from bookgen.pages.layout.signposts import CountingDots, LineSums
from bookgen.pages.theme.inks import BLACK
from bookgen.products.magic_lesson import building
from bookgen.puzzles.kinds.magic.square import Square, board, line_sum, lines

_SHOWN: Square = (2, 7, 6, 9, 5, 1, 4, 3, 8)
#: Another way round, so that its missing numbers cannot be copied from the first.
_TO_FINISH: Square = (6, 1, 8, 7, 5, 3, 2, 9, 4)
#: The cell that the lesson fills in, and those left to the child. Each has a line with no other gap.
_WORKED, _LEFT = 2, (3, 7)


def childrens_lesson(words: Words, orders: Iterable[int], zoom: float = 1) -> list[Block]:
    larger = [order for order in orders if order > 3]
    return [*_secret(words, zoom), *_missing(words, zoom), *building(words, larger, zoom)]


def _empty(tinted: Iterable[int] = ()) -> Figure:
    return Figure(board(3), (None,) * 9, Symbols(), tinted=tuple(tinted))


def _secret(words: Words, zoom: float) -> Iterator[Block]:
    total = line_sum(_SHOWN)
    yield Paragraph(words("magic.children.secret", sum=total), "promise", keep_with_next=True)
    yield Plates([Plate(_empty(), signposts=LineSums(total, "subheading", _SHOWN))], 4.6 * zoom)
    plates = []
    for name, line in zip(("across", "down", "slant"), lines(3)[::3], strict=True):
        figure = Figure(board(3), _SHOWN, Symbols(), tinted=line.cells)
        addition = " + ".join(str(_SHOWN[cell]) for cell in line.cells).replace(" ", "\u00a0")
        below = [
            Centred(words(f"magic.children.{name}"), "body"),
            Centred(f"{addition} = {total}", "strong", 0),
        ]
        plates.append(Plate(figure, below))
    yield Plates(plates, 1.9 * zoom)


def _missing(words: Words, zoom: float) -> Iterator[Block]:
    total, row = line_sum(_TO_FINISH), lines(3)[0].cells
    first, second = (_TO_FINISH[cell] for cell in row if cell != _WORKED)
    values = {"sum": total, "first": first, "second": second, "have": first + second}
    known = [None if cell in (_WORKED, *_LEFT) else number for cell, number in enumerate(_TO_FINISH)]
    yield Heading(words("magic.children.missing"), depth=1)
    yield Paragraph(words("magic.children.have", **values), "promise", keep_with_next=True)
    yield Plates([Plate(_empty(row), signposts=CountingDots(known))], 4.6 * zoom)
    yield Paragraph(words("magic.children.count", sum=total), "promise", keep_with_next=True)
    yield Counters([first + second, _TO_FINISH[_WORKED]])
    yield Paragraph(words("magic.children.write", number=_TO_FINISH[_WORKED]), "promise")
    yield Story("🐢", words("magic.children.story"))


@dataclass(frozen=True)
class Story:
    """A few lines beside a picture to colour, in a frame."""

    emoji: str
    text: str

    def rows(self, frame: Frame) -> list[Row]:
        style, size = frame.scale.style, frame.scale.size
        side = min(6 * size, 0.25 * frame.width)
        text = joined(Paragraph(self.text).rows(replace(frame, width=frame.width - side - 3 * size)))
        height = max(side, text.height) + 1.2 * size

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            yield Path(
                rounded_box(Box(x, y, frame.width, height).inset(1), size), style.accent, style.heading_rule
            )
            yield styled_drawing(self.emoji, (x + size + side / 2, y + height / 2), side, style)
            yield from text.draw(x + side + 2 * size, y + (height - text.height) / 2, anchors)

        return [Row(height, draw, 1.5 * size)]


@dataclass(frozen=True)
class Counters:
    """So many black dots and then so many white ones, in fives."""

    counts: Sequence[int]

    def rows(self, frame: Frame) -> list[Row]:
        black, total = self.counts[0], sum(self.counts)
        places = [index + 0.5 * (index // 5) + 0.5 for index in range(total)]
        pitch = min(frame.width / (places[-1] + 0.5), 2.4 * frame.scale.size)
        weight, indent = max(1, frame.scale.style.rule), (frame.width - pitch * (places[-1] + 0.5)) / 2

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            for index, place in enumerate(places):
                dot = circle((x + indent + place * pitch, y + pitch / 2), 0.4 * pitch)
                yield Path(dot, BLACK, weight, BLACK if index < black else None)

        return [Row(pitch, draw, 0.8 * frame.scale.size, keep_with_next=True)]
