"""A paragraph with lines to write on. On a teacher's copy the answers stand on them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bookgen.pages.layout.blocks import Paragraph
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row
from bookgen.pages.layout.shapes import line
from bookgen.pages.layout.style import Scale

#: A line to write on is as long as this, which is also how the text has an empty one.
BLANK = "_" * 6
_ANY_BLANK = re.compile(rf"{BLANK}|__([^\W_]+)__")


def answered(answer: int | str) -> str:
    """How the text has a line with this number or letter on it."""
    return f"__{answer}__"


@dataclass(frozen=True)
class FillIn:
    text: str
    keep_with_next: bool = False

    def width(self, frame: Frame) -> float:
        """On one line."""
        return frame.scale.pen("body").width(_ANY_BLANK.sub(BLANK, self.text))

    def rows(self, frame: Frame) -> list[Row]:
        answers, text = iter(_ANY_BLANK.findall(self.text)), _ANY_BLANK.sub(BLANK, self.text)
        plain = Paragraph(text, keep_with_next=self.keep_with_next).rows(frame)
        rows = []
        for row, words in zip(plain, frame.scale.pen("body").wrap(text, frame.line_length), strict=True):
            pieces = words.split(BLANK)
            on_line = [next(answers, "") for _ in pieces[1:]]
            rows.append(replace(row, draw=partial(_draw, pieces, on_line, frame.scale)))
        return rows


def _draw(
    pieces: Sequence[str], answers: Sequence[str], scale: Scale, x: float, y: float, anchors: Anchors
) -> Iterator[Item]:
    pen, bold = scale.pen("body"), scale.pen("strong")
    baseline, length = y + pen.baseline, pen.width(BLANK)
    under = baseline + 0.2 * pen.size
    for index, piece in enumerate(pieces):
        if piece:
            yield pen.write(piece, x, baseline)
        x += pen.width(piece)
        if index < len(answers):
            yield line((x, under), (x + length, under), scale.style.rule)
            if answers[index]:
                yield bold.write(answers[index], x + length / 2, baseline, "centre")
            x += length
