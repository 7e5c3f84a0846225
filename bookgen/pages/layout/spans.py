"""Lines of type that change their face as they go."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from math import fsum

from bookgen.pages.layout.flow import Anchors, Item, Row
from bookgen.pages.layout.text import Align, Pen

#: Some letters, and the pen that writes them.
Run = tuple[Pen, str]


def width_of(runs: Iterable[Run]) -> float:
    return fsum(pen.width(text) + pen.tracking * pen.size for pen, text in runs)


def words_of(runs: Iterable[Run]) -> Iterator[list[Run]]:
    """Each word, each space and each line break. A word may change its pen midway."""
    pieces = ((pen, piece) for pen, text in runs for piece in re.findall(r"[^ \n]+|[ \n]", text))
    for between, group in groupby(pieces, lambda run: run[1] in " \n"):
        word = list(group)
        yield from ([run] for run in word) if between else [word]


def wrapped(runs: Iterable[Run], width: float) -> list[list[Run]]:
    """Lines no wider than `width`."""
    lines: list[list[Run]] = [[]]
    space: list[Run] = []
    used = 0.0
    for word in words_of(runs):
        if word[0][1] == "\n":
            lines.append([])
            space, used = [], 0
        elif word[0][1] == " ":
            space = word if lines[-1] else []
        else:
            for part in _parts(word, width):
                if lines[-1] and used + width_of([*space, *part]) > width:
                    lines.append([])
                    space, used = [], 0
                lines[-1] += [*space, *part]
                space, used = [], used + width_of([*space, *part])
    return lines[:-1] if lines[1:] and not lines[-1] else lines


def _parts(word: list[Run], width: float) -> Iterator[list[Run]]:
    """An address may break after a slash, and any word too long for a line wherever it must."""
    if width_of(word) <= width and not any("://" in text for _, text in word):
        yield word
        return
    for pen, text in word:
        for piece in re.split(r"(?<=[^/][/?&])(?=\w)", text):
            yield from ([(pen, each)] for each in pen.split(piece, width))


def span_rows(
    runs: Iterable[Run], pen: Pen, width: float, gap: float = 0, align: Align = "left"
) -> list[Row]:
    """A row for each line, spaced as `pen` is. The first and the last are never alone on a page."""
    rows = [_row(line, pen, width, align) for line in wrapped(runs, width)]
    for index in (0, -2) if rows[1:] else ():
        rows[index] = replace(rows[index], keep_with_next=True)
    return [replace(rows[0], gap=gap), *rows[1:]]


def _row(line: list[Run], base: Pen, width: float, align: Align) -> Row:
    def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
        x += (width - width_of(line)) * {"left": 0, "centre": 0.5, "right": 1}[align]
        for pen, runs in groupby(line, lambda run: run[0]):
            text = "".join(text for _, text in runs)
            if text.strip():
                yield pen.write(text, x, y + base.baseline)
            x += width_of([(pen, text)])

    return Row(base.leading, draw)
