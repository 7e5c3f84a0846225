"""A cover's texts, each fitted to the room that it may take."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from bookgen.locales import fold
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.shapes import Box, Text
from bookgen.pages.layout.text import Align, Pen
from bookgen.pages.theme.inks import Ink
from bookgen.products.book.cover.design import CoverDesign

#: What a buyer looks for in a title, once it is folded: the game, or a count.
_KEY_WORD = re.compile(r"\W*(sudokus?|\d[\d.,]{2,})\W*")
#: A title's other words are at least this share of its key words' size.
_LESSER = 0.4


class _Line(NamedTuple):
    pen: Pen
    text: str
    baseline: float


@dataclass(frozen=True)
class Lettering:
    """It is measured by its ink: from the top of its first line's letters to the foot of its last's."""

    lines: tuple[_Line, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.lines)

    @property
    def height(self) -> float:
        return self.lines[-1].baseline + _descent(*self.lines[-1][:2]) if self else 0

    @property
    def width(self) -> float:
        return max((line.pen.width(line.text) for line in self.lines), default=0)

    @property
    def size(self) -> float:
        return max((line.pen.size for line in self.lines), default=0)

    def at(self, x: float, top: float, align: Align = "centre") -> list[Text]:
        return [pen.write(text, x, top + baseline, align) for pen, text, baseline in self.lines]

    def centred(self, box: Box) -> list[Text]:
        return self.at(box.centre[0], box.centre[1] - self.height / 2)

    def over(self, other: "Lettering", gap: float) -> "Lettering":
        top = self.height + gap if self else 0
        lower = (line._replace(baseline=line.baseline + top) for line in other.lines)
        return Lettering((*self.lines, *lower))


def _ascent(pen: Pen, text: str) -> float:
    letters = unicodedata.normalize("NFD", text.upper() if pen.capitals else text)
    if any(unicodedata.combining(mark) == 230 and letter.isupper() for letter, mark in pairwise(letters)):
        return 0.9 * pen.size
    return (0.73 if any(map(str.islower, letters)) else 0.69) * pen.size


def _descent(pen: Pen, text: str) -> float:
    letters = text.upper() if pen.capitals else text
    if re.search(r"[gjpqy(¿¡çąęşруф]", letters):
        return 0.21 * pen.size
    return 0.12 * pen.size if re.search(r"[,;QÇŞĄĘДЦЩ]", letters) else 0


def _set(pen: Pen, lines: Sequence[str]) -> Lettering:
    """Capitals close up, as far as their accents let them."""
    placed: list[_Line] = []
    for text in lines:
        if placed:
            clear = _descent(pen, placed[-1].text) + _ascent(pen, text) + 0.06 * pen.size
            leading = pen.leading - (0.2 * pen.size if pen.capitals and not pen.tracking else 0)
            placed.append(_Line(pen, text, placed[-1].baseline + max(leading, clear)))
        else:
            placed.append(_Line(pen, text, _ascent(pen, text)))
    return Lettering(tuple(placed))


def _sizes(most: float, least: float) -> Iterator[float]:
    while most > least:
        yield most
        most *= 0.96
    yield least


def _widest(pen: Pen, texts: Sequence[str], width: float) -> float:
    """The size at which the longest of them fills the width."""
    return 0.999 * width * pen.size / max(1e-6, *map(pen.width, texts))


def _fit(text: str, pen: Pen, width: float, height: float, least: float) -> Lettering | None:
    most = min(pen.size, height / 0.69, _widest(pen, text.split(), width))
    for size in _sizes(most, least):
        sized = replace(pen, size=size)
        lines = sized.wrap(text, width)
        if _set(sized, lines).height <= height:
            return _set(sized, _evened(sized, text, lines, width))
    return None


def _evened(pen: Pen, text: str, lines: list[str], width: float) -> list[str]:
    for step in range(19, 9, -1):
        narrower = pen.wrap(text, width * step / 20)
        if len(narrower) > len(lines) or " ".join(narrower).split() != " ".join(lines).split():
            break
        lines = narrower
    return lines


def fitted(design: CoverDesign, key: str, text: str, pen: Pen, width: float, height: float) -> Lettering:
    """The text at the pen's size or smaller, in lines of even length. `key` is the setting that holds it.
    It may always take the height of two lines of the least type."""
    if not text.strip():
        return Lettering()
    least = design.least_type
    if found := _fit(text.strip(), pen, width, max(height, 2.4 * least), least):
        return found
    raise SettingError(key, say("cover.long_text", text=text, least=least))


def title_lettering(
    design: CoverDesign, text: str, pen: Pen, width: float, height: float, key_ink: Ink | None = None
) -> Lettering:
    """The key words stand on lines of their own, as large as can be, and the others take what is left."""
    runs: list[tuple[bool, str]] = []
    for is_key, run in groupby(text.split(" "), _is_key_word):
        words = list(run)
        runs += [(True, word) for word in words] if is_key else [(False, " ".join(words))]
    keys, least = [run for is_key, run in runs if is_key], design.least_type
    if 0 < len(keys) <= 2:
        for size in _sizes(min(pen.size, height / 0.69, _widest(pen, keys, width)), least):
            key = replace(pen, size=size, ink=key_ink or pen.ink)
            for lesser in _sizes(size, max(least, _LESSER * size)) if size > least else ():
                found = _stacked(runs, key, replace(pen, size=lesser), width)
                if found and found.height <= height:
                    # A short title is better on one line than with a small word under a large one.
                    alone = min(size, _widest(pen, [text], width))
                    return _set(replace(pen, size=alone), [text]) if alone > 1.25 * lesser else found
    return fitted(design, "title", text, pen, width, max(height, 7 * least))


def _is_key_word(word: str) -> bool:
    return bool(_KEY_WORD.fullmatch(fold(word)))


def _stacked(runs: Sequence[tuple[bool, str]], key: Pen, lesser: Pen, width: float) -> Lettering | None:
    whole = Lettering()
    for is_key, text in runs:
        if is_key:
            lettering = _set(key, [text])
        else:
            lines = lesser.wrap(text, width)
            # Small words such as "for" must not each get a line, as large as the key word's.
            if _widest(lesser, text.split(), width) < lesser.size or (
                lines[1:] and lesser.size > 0.6 * key.size
            ):
                return None
            lettering = _set(lesser, _evened(lesser, text, lines, width))
        whole = whole.over(lettering, 0.07 * key.size + 0.1 * lesser.size)
    return whole
