"""A magic square's numbers read back: whole, decimal, or one over another with a bar between."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from bookgen.model.notation import FRACTION_SIZE, Notation
from bookgen.verify.page import ReadPath, ReadText, is_dark
from bookgen.verify.symbols import ReadSymbol


def number_pattern(notation: Notation) -> str:
    if notation.has_fractions:
        return r"(?:[−-]\s*)?(?:(?:\d{1,9}\s+)?\d{1,9}/[1-9]\d{0,8}|\d{1,9})"
    places = rf"(?:{re.escape(notation.decimal_mark)}\d{{1,9}})?" if notation.denominator > 1 else ""
    return rf"[−-]?\d{{1,9}}{places}"


def held_number(text: str, notation: Notation) -> int | None:
    """What the manifest would hold for it; None if it is no number that this square could have."""
    if not re.fullmatch(number_pattern(notation), text):
        return None
    parts = text.lstrip("−-").replace(notation.decimal_mark or ".", ".").split()
    held = sum(map(Fraction, parts), Fraction()) * notation.denominator
    return None if held.denominator > 1 else -int(held) if text[0] in "−-" else int(held)


class ReadFraction(NamedTuple):
    #: As 3/4, on the baseline that whole numbers beside it would have.
    text: ReadText
    #: The `order` of its two numbers and its bar.
    parts: tuple[int, int, int]


def fractions_among(texts: Sequence[ReadText], paths: Iterable[ReadPath]) -> Iterator[ReadFraction]:
    for bar in (p for p in paths if len(p.traces) == 1 and p.is_runs and p.box.height < 0.01):
        x, y = bar.box.centre
        near = [t for t in texts if t.text.isdecimal() and abs(t.box.centre[0] - x) < 0.2 * t.size]
        near = [t for t in near if t.box.width < bar.box.width < t.box.width + 2 * t.size]
        over = [t for t in near if 0 < t.y - y < 0.4 * t.size]
        under = [t for t in near if 0 < y - t.box.top < 0.4 * t.size]
        if is_dark(bar.stroke) and len(over) == len(under) == 1:
            top, foot = over[0], under[0]
            box = top.box.joined(foot.box).joined(bar.box)
            whole = top._replace(text=f"{top.text}/{foot.text}", x=box.left, y=y - top.size / 3, box=box)
            yield ReadFraction(whole, (top.order, foot.order, bar.order))


def in_lines_of_fractions(texts: Sequence[ReadText], paths: Iterable[ReadPath]) -> list[ReadText]:
    """The texts in reading order, with each fraction as one of them."""
    fractions = list(fractions_among(texts, paths))
    used = {order for each in fractions for order in each.parts}
    plain = [text for text in texts if text.order not in used]
    stacked = [f._replace(y=next((t.y for t in plain if f.level_with(t)), f.y)) for f, _ in fractions]
    return sorted([*plain, *stacked], key=lambda text: (-round(text.y, 1), text.x))


def cell_fractions(texts: Sequence[ReadText], paths: Iterable[ReadPath], side: float) -> list[ReadSymbol]:
    """Each with the sign or the whole number before it, in cells whose `side` is given."""
    fractions, found = list(fractions_among(texts, paths)), []
    used = {order for each in fractions for order in each.parts}
    plain = [text for text in texts if text.order not in used]
    for text, parts in fractions:
        # It counts as the size of the whole numbers that go with it, whether it has one or not.
        size = text.size / FRACTION_SIZE
        size = next((each.size for each in plain if abs(each.size / size - 1) < 0.01), size)
        symbol = ReadSymbol(text.text, text.box, text.box.height, (text.weight, size), parts)
        for whole in plain:
            is_next = 0 < text.box.left - whole.box.right < 0.4 * text.size and whole.level_with(text)
            if is_next and whole.size == size and text.box.right - whole.box.left < 0.9 * side:
                label = whole.text + ("\u00a0" if whole.text[-1].isdecimal() else "") + text.text
                symbol = symbol._replace(
                    label=label, box=text.box.joined(whole.box), parts=(*parts, whole.order)
                )
        found.append(symbol)
    return found
