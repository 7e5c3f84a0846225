"""Looks that a theme might have, made by altering the shapes of real pages. Each takes a `Leaf`."""

from dataclasses import dataclass, replace
from math import cos, dist, pi, sin
from pathlib import Path as FilePath

import reportlab

from bookgen.host.files import DISK
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import (
    Box,
    Group,
    Path,
    Scatter,
    Text,
    circle,
    points_of,
    rectangle,
    rounded_box,
    trace,
)
from bookgen.pages.theme.font_file import read_font
from bookgen.pages.theme.inks import BLACK, WHITE, grey
from bookgen.pages.theme.typeface import Typeface, default_typeface

OTHER_FACES = {
    face: read_font(DISK, FilePath(reportlab.__file__).parent / "fonts" / f"{name}.ttf")
    for face, name in {"wide": "Vera", "heavy": "VeraBd", "slanted": "VeraIt"}.items()
}


class ManyFaces(Typeface):
    def file(self, face):
        return OTHER_FACES.get(face) or default_typeface().file(face)


TYPEFACE = ManyFaces()


def width_of(text):
    return TYPEFACE.width(text.text, text.face, text.size)


@dataclass
class Leaf:
    """A page that is being altered. Its parts are found once, while it still has the plain look."""

    page: Page
    number: int
    #: Whether it is a page of a book, with a number and perhaps a running head.
    bound: bool

    def __post_init__(self):
        self.shapes = [[shape] for shape in self.page.shapes]
        self.grids = [placement.box for placement in self.page.placements]
        texts = dict(self.each(Text))
        last = max(texts, key=lambda index: texts[index].y, default=None)
        self.folio = (
            [last] if self.bound and last is not None and texts[last].text == str(self.number) else []
        )
        self.labels = [index for index, text in texts.items() if self.grid_under(text)]
        self.titles = [index for index in self.labels if texts[index].text.removeprefix("No. ").isdecimal()]
        self.heads = [
            index
            for index, text in texts.items()
            if index not in self.labels + self.folio
            if self.bound and (text.size > 15 or text.y < 60) and not text.text.isdecimal()
        ]

    def grid_under(self, text):
        near = (box for box in self.grids if 0 < box.y - text.y < 2.6 * text.size)
        return next((box for box in near if box.x - 6 < text.x < box.right), None)

    def each(self, type):
        return [(index, s) for index, shapes in enumerate(self.shapes) for s in shapes if isinstance(s, type)]

    def change(self, type, how, among=None):
        """`how` gives the shapes that stand in the place of one."""
        for index in range(len(self.shapes)) if among is None else among:
            changed = (how(shape) if isinstance(shape, type) else [shape] for shape in self.shapes[index])
            self.shapes[index] = [shape for shapes in changed for shape in shapes]

    def change_lines(self, how):
        """`how` is given a grid's cell lines and its outlines."""
        self.change(Group, lambda group: [replace(group, shapes=tuple(how(*group.shapes)))])

    def add(self, *shapes):
        if self.page.shapes:  # a blank page stays blank
            self.shapes.append(list(shapes))

    def finished(self):
        return replace(self.page, shapes=tuple(shape for shapes in self.shapes for shape in shapes))


def centred(text, middle):
    return replace(text, x=middle - width_of(text) / 2)


def spaced(text, middle=None):
    """In capitals, a letter at a time."""
    size = min(0.9 * text.size, 550 / len(text.text))
    letters = [replace(text, text=letter, size=size) for letter in text.text.upper()]
    steps = [width_of(letter) + 0.2 * letter.size for letter in letters]
    left = text.x if middle is None else middle - sum(steps) / 2
    return [replace(letter, x=left + sum(steps[:place])) for place, letter in enumerate(letters)]


def star(x, y, radius):
    reaches = ((radius * (0.45 if point % 2 else 1), point * pi / 5) for point in range(10))
    return trace(((x + reach * sin(angle), y - reach * cos(angle)) for reach, angle in reaches), closed=True)


def loops_of(path):
    loops = []
    for segment in path.segments:
        if segment[0] == "M":
            loops.append([])
        loops[-1] += points_of(segment)
    return loops


def with_round_corners(path, radius):
    def towards(corner, other):
        return tuple(a + (b - a) * radius / dist(corner, other) for a, b in zip(corner, other, strict=True))

    segments = []
    for loop in loops_of(path):
        for place, corner in enumerate(loop):
            segments.append(("L" if place else "M", *towards(corner, loop[place - 1])))
            segments.append(("C", *corner, *corner, *towards(corner, loop[(place + 1) % len(loop)])))
        segments.append(("Z",))
    return replace(path, segments=tuple(segments))


def is_shade(path):
    return path.stroke is None and 0 < path.fill.black < 0.45


def centred_page_numbers(leaf):
    leaf.change(
        Text, lambda text: [centred(replace(text, text=f"– {text.text} –"), leaf.page.width / 2)], leaf.folio
    )


def page_numbers_at_the_head(leaf):
    leaf.change(Text, lambda text: [replace(text, y=40)], leaf.folio)
    if leaf.folio:
        leaf.add(Text(250, leaf.page.height - 45, "A running foot", "regular", 9))


def dots_in_place_of_rules(leaf):
    def unruled(path):
        loop, *others = loops_of(path)
        is_rule = not others and len(loop) == 2 and loop[1][0] - loop[0][0] > 300
        return [] if is_rule else [path]

    leaf.change(Path, unruled)
    if any(text.text == "Contents" for _, text in leaf.each(Text)):
        leaf.change(
            Text,
            lambda t: (
                [replace(t, x=t.x - 70, text=". " * 10), t] if t.text.isdecimal() and t.y < 600 else [t]
            ),
        )


def lighter_lines(leaf):
    """Box lines of little more than the cell lines' weight; and on every other page, grey cell lines."""

    def lighter(cells, *outlines):
        yield cells if leaf.number % 2 else replace(cells, stroke=grey(0.35))
        yield from (replace(path, width=1.3 * cells.width) for path in outlines)

    leaf.change_lines(lighter)


def several_typefaces(leaf):
    def digits(scatter):
        face = "heavy" if scatter.face.endswith("bold") else "slanted"
        shift = (
            TYPEFACE.width("0", scatter.face, scatter.size) - TYPEFACE.width("0", face, scatter.size)
        ) / 2
        return [
            replace(scatter, face=face, items=tuple((x + shift * len(t), y, t) for x, y, t in scatter.items))
        ]

    leaf.change(Scatter, digits)
    leaf.change(Text, lambda text: [replace(text, face="wide")], leaf.heads + leaf.folio + leaf.titles)


def centred_spaced_capitals(leaf):
    leaf.change(Text, lambda text: spaced(text, leaf.page.width / 2), leaf.heads)
    leaf.change(Text, lambda text: spaced(text) if text.text in ("Easy", "Medium") else [text], leaf.labels)


def centred_labels(leaf):
    """Each puzzle's number goes to the middle of its grid, with the level before it."""
    for index in leaf.titles:
        [title], [level] = leaf.shapes[index : index + 2]
        if level.text == "Easy":
            middle = leaf.grid_under(title).centre[0]
            leaf.shapes[index : index + 2] = [centred(title, middle)], [centred(level, middle - 40)]


def black_tabs(leaf, ink=WHITE):
    def reversed_out(text):
        # In a book it has a domino's shape. A handout's labels start at the very margin.
        width = max(width_of(text), 1.8 * text.size) if leaf.bound else width_of(text)
        tab = Box(text.x + width_of(text) - width, text.y - 0.8 * text.size, width, text.size)
        return [Path(rounded_box(tab, 2), fill=BLACK), replace(text, ink=ink)]

    leaf.change(Text, reversed_out, leaf.titles + leaf.folio)


def thumb_tabs(leaf):
    x, y = leaf.page.width - 36 if leaf.number % 2 else 20, 70 + 90 * (leaf.number % 7)
    if leaf.bound:
        name, rank = (
            Text(x + 4, y + 5, "HARD", "bold", 10, WHITE, 90),
            Text(x + 5, y + 60, "3", "bold", 10, WHITE),
        )
        leaf.add(rectangle(Box(x, y, 16, 70), fill=BLACK), name, rank)


def borders(leaf):
    """A round-cornered line, a solid ring, four rules in one path, and a row of stars in another."""
    box = Box(0, 0, leaf.page.width, leaf.page.height).inset(28)
    if leaf.bound:
        ring = trace(box.corners, closed=True) + trace(box.inset(1).corners[::-1], closed=True)
        corners = box.inset(5).corners
        rules = tuple(s for place in range(4) for s in trace((corners[place - 1], corners[place])))
        stars = tuple(
            s for step in range(70) for x in (box.x + 8, box.right - 8) for s in star(x, 50 + 10 * step, 2)
        )
        leaf.add(Path(ring, fill=BLACK), Path(rounded_box(box.inset(3), 12), BLACK, 1), Path(rules, BLACK, 1))
        leaf.add(Path(stars, fill=BLACK))


def round_corners(leaf):
    leaf.change_lines(lambda cells, *outlines: [cells, *(with_round_corners(path, 4) for path in outlines)])
    leaf.change(Path, lambda path: [with_round_corners(path, 4) if leaf.grids and is_shade(path) else path])


def ornaments(leaf):
    """By each grid: a flourish round a corner, a snowflake, stars, and a captioned box for the time."""
    for box in leaf.grids if leaf.bound else ():
        x, y = box.right + 4, box.bottom + 4
        flake = [(6 * cos(turn * pi / 3), 6 * sin(turn * pi / 3)) for turn in range(6)]
        leaf.add(
            Path(trace(((x - 20, y), (x, y), (x, y - 20))), BLACK, 1),
            Path(
                tuple(s for a, b in flake for s in trace(((x - 96, y + 7), (x - 96 + a, y + 7 + b)))),
                BLACK,
                1,
            ),
            Path(star(x - 12, y + 7, 5), BLACK, 0.8),
            Path(star(x - 24, y + 7, 5), BLACK, 0.8, BLACK),
            Path(circle((x - 36, y + 7), 4), BLACK, 0.8),
            Path(rounded_box(Box(x - 62, y + 2, 20, 10), 3), BLACK, 0.8),
            Text(x - 84, y + 10, "Time", "regular", 7),
        )


def no_grey(leaf):
    """Shaded cells are hatched, and every other grey is black."""

    def hatched(path):
        if not (leaf.grids and is_shade(path)):
            return [] if is_shade(path) else [replace(path, stroke=path.stroke and BLACK)]
        side = leaf.grids[0].width / 9  # the only shading here is of the diagonals
        strokes = [
            trace(((x + 0.1 * side, y + reach * side), (x + reach * side, y + 0.1 * side)))
            for x, y in (min(loop) for loop in loops_of(path))
            for reach in (0.2, 0.3, 0.4)
        ]
        return [Path(sum(strokes, ()), BLACK, 0.3)]

    leaf.change(Path, hatched)
    leaf.change(Text | Scatter, lambda text: [text if text.ink == WHITE else replace(text, ink=BLACK)])


def everything(leaf):
    for look in (no_grey, dots_in_place_of_rules, centred_labels, several_typefaces, centred_spaced_capitals):
        look(leaf)
    for look in (
        centred_page_numbers,
        black_tabs,
        round_corners,
        lighter_lines,
        ornaments,
        borders,
        thumb_tabs,
    ):
        look(leaf)


LOOKS = [
    centred_page_numbers,
    page_numbers_at_the_head,
    dots_in_place_of_rules,
    lighter_lines,
    several_typefaces,
    centred_spaced_capitals,
    centred_labels,
    black_tabs,
    thumb_tabs,
    borders,
    round_corners,
    ornaments,
    no_grey,
    everything,
]
