"""A page as it was read from a file: ink at places. Lengths are points, from the bottom left."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from math import atan2, isqrt, pi
from statistics import median
from typing import Any, NamedTuple

from bookgen.model.board import Point
from bookgen.model.diagnostics import Message
from bookgen.verify.geometry import Rect, around, crosses, inside, middle

#: Type can be read if it is this much darker or lighter than its ground.
_CONTRAST = 0.45


class ReadInk(NamedTuple):
    cyan: float = 0
    magenta: float = 0
    yellow: float = 0
    black: float = 0
    #: Whether the file gave it as RGB, which a press prints with all four inks.
    rgb: bool = False

    @property
    def total(self) -> float:
        return self.cyan + self.magenta + self.yellow + self.black

    @property
    def darkness(self) -> float:
        """To the eye, from 0 to 1."""
        return min(1, 0.3 * self.cyan + 0.59 * self.magenta + 0.11 * self.yellow + self.black)


def ink_of_light(red: float, green: float, blue: float) -> ReadInk:
    most = max(red, green, blue)
    return ReadInk(most - red, most - green, most - blue, 1 - most)


def is_dark(ink: ReadInk | None) -> bool:
    return ink is not None and ink.total >= _CONTRAST


class ReadText(NamedTuple):
    """One run of type. `order` counts what was painted before it on the page."""

    order: int
    text: str
    #: The left end of its baseline.
    x: float
    y: float
    size: float
    #: Higher for a bolder font.
    weight: float
    ink: ReadInk
    #: Around its letters' outlines.
    box: Rect
    upright: bool

    def level_with(self, other: "ReadText") -> bool:
        return abs(self.y - other.y) < 0.4 * self.size


class ReadTrace(NamedTuple):
    """A connected part of a path. `points` has only the end of each curve; `hull` has its handles too."""

    points: tuple[Point, ...]
    hull: tuple[Point, ...]
    curves: int
    closed: bool


class MovedTraces(Sequence[ReadTrace]):
    """A form's traces at one of its places. A book has thousands, whose points are seldom asked for."""

    def __init__(self, form: "ReadPath", by: Point) -> None:
        self.form, self.by = form, by

    def __len__(self) -> int:
        return len(self.form.traces)

    def __getitem__(self, index: Any) -> Any:
        return self._traces[index]

    @cached_property
    def _traces(self) -> list[ReadTrace]:
        def moved(points: Sequence[Point]) -> tuple[Point, ...]:
            return tuple((x + self.by[0], y + self.by[1]) for x, y in points)

        return [each._replace(points=moved(each.points), hull=moved(each.hull)) for each in self.form.traces]


class ReadPath(NamedTuple):
    order: int
    traces: Sequence[ReadTrace]
    #: Around the middle of its line.
    box: Rect
    fill: ReadInk | None
    stroke: ReadInk | None
    width: float
    dashed: bool

    @property
    def loops(self) -> list[tuple[Point, ...]]:
        return [trace.points for trace in self.traces]

    @property
    def unmoved(self) -> "ReadPath":
        """As its form has it, if it is from one. That will do for any question about its shape."""
        return self.traces.form if type(self.traces) is MovedTraces else self

    @property
    def curves(self) -> int:
        return sum(trace.curves for trace in self.unmoved.traces)

    @property
    def closed(self) -> bool:
        return all(trace.closed for trace in self.unmoved.traces)

    @property
    def is_runs(self) -> bool:
        """Whether it is nothing but separate straight strokes."""
        return self.stroke is not None and all(len(trace.hull) == 2 for trace in self.unmoved.traces)

    @property
    def is_spaced_cells(self) -> bool:
        """Whether it outlines the cells of a square grid that stand a little apart."""
        across = isqrt(len(self.traces))
        if across < 4 or across**2 != len(self.traces) or self.fill or not (self.stroke and self.closed):
            return False
        boxes = [around(trace.hull) for trace in self.unmoved.traces]
        sides = [side for box in boxes for side in (box.width, box.height)]
        return all(0.6 * self.box.width < across * side < 0.9 * self.box.width for side in sides)

    @property
    def is_lattice(self) -> bool:
        """Whether it could be a grid's cell lines. Unlike a border or ruled paper, they cross its middle."""
        return len(self.traces) >= 4 and _is_lattice(self.unmoved)

    @property
    def inked(self) -> Rect:
        """With the line's width, which does not lengthen a level rule."""
        grown = self.box.grown(self.width / 2 if self.stroke else 0)
        return grown if self.box.height else grown._replace(left=self.box.left, right=self.box.right)

    def covers(self, point: Point) -> bool:
        return self.fill is not None and self.box.holds(point) and inside(point, self.loops)

    def touches(self, area: Rect) -> bool:
        """Whether its ink reaches the area. A border's does not, though its box does."""
        if not self.inked.meets(area):
            return False
        reach = area.grown(self.width / 2 if self.stroke else 0)
        hulls = ((*t.hull, t.hull[0]) if t.closed or self.fill else t.hull for t in self.traces)
        return self.covers(area.centre) or any(crosses(*run, reach) for h in hulls for run in pairwise(h))


@lru_cache(maxsize=16)
def _is_lattice(path: ReadPath) -> bool:
    core = path.box.grown(-0.2 * min(path.box.width, path.box.height))
    inner = (run for run in path.loops if core.holds(middle(run))) if path.is_runs else ()
    return len({round(atan2(b[1] - a[1], b[0] - a[0]) % pi) for a, b in inner}) > 1


class ReadPicture(NamedTuple):
    order: int
    box: Rect
    #: Where the picture has most.
    ink: ReadInk
    #: Empty unless it is a JPEG, shown upright and in its own tones.
    jpeg: bytes = b""


class ReadInserted(NamedTuple):
    """A page of the user's own PDF, whose drawing is not read."""

    box: Rect
    fingerprint: str
    #: Whether it is upright, unclipped, and drawn with nothing left set from before it.
    plain: bool


@dataclass
class ReadPage:
    width: float
    height: float
    number: int = 1
    #: Only type that can be seen: none that is clipped away or painted over.
    texts: list[ReadText] = field(default_factory=list)
    hidden: list[ReadText] = field(default_factory=list)
    paths: list[ReadPath] = field(default_factory=list)
    pictures: list[ReadPicture] = field(default_factory=list)
    inserted: list[ReadInserted] = field(default_factory=list)
    #: The widths of the lines in the pictures of the grids that have been read. They are fills, not strokes.
    drawn_lines: set[float] = field(default_factory=set)
    #: What no printer of ours allows.
    flaws: list[Message] = field(default_factory=list)
    #: Whether a clipping path may have cut some ink off.
    clipped: bool = False
    #: How far inside each edge the file says that the sheet is trimmed, if it says.
    bleed: float | None = None

    @property
    def is_blank(self) -> bool:
        return not (self.texts or self.paths or self.pictures or self.inserted)

    @cached_property
    def _patches(self) -> list[ReadPath]:
        return [path for path in reversed(self.paths) if path.fill]

    def ground(self, text: ReadText) -> ReadInk:
        """The ink under it."""
        centre = text.box.centre
        return next((patch.fill for patch in self._patches if patch.covers(centre)), None) or ReadInk()

    @cached_property
    def grids(self) -> list[Rect]:
        """Their boxes, as painted: each is the tightest outline that fits round a set of cell lines."""
        outlines, grids = [path.box for path in self.paths if path.stroke and path.closed], []
        for lines in (
            path.box
            for path in self.paths
            if (path.is_lattice or path.is_spaced_cells) and path.box.width > 1
        ):
            snug = filter(lines.grown(0.25 * lines.width).encloses, outlines)
            if fitting := [box for box in snug if box.grown(0.1).encloses(lines)]:
                grids.append(min(fitting, key=lambda box: box.width * box.height))
        return grids

    @cached_property
    def texts_on(self) -> dict[Rect | None, list[ReadText]]:
        """By the grid that they touch, if any."""
        texts: dict[Rect | None, list[ReadText]] = defaultdict(list)
        rest = self.texts
        for grid in self.grids:
            (left, bottom, right, top), on, off = grid, texts[grid], list[ReadText]()
            for text in rest:
                x, y, far_x, far_y = text.box
                (on if y <= top and bottom <= far_y and x <= right and left <= far_x else off).append(text)
            rest = off
        texts[None] = rest
        return texts

    @cached_property
    def legible(self) -> list[ReadText]:
        """The type off the grids that stands out from its ground: dark on paper, or reversed out of a tab."""
        texts = self.texts_on[None]
        return [text for text in texts if abs(text.ink.darkness - self.ground(text).darkness) >= _CONTRAST]

    @cached_property
    def phrases(self) -> list[ReadText]:
        """The legible type that is upright, with letters that were spaced one by one made words again."""
        runs: list[list[ReadText]] = []
        for text in (text for text in self.legible if text.upright):
            if runs and _is_next_letter(text, runs[-1][-1]):
                runs[-1].append(text)
            else:
                runs.append([text])
        return [_phrase(run) for run in runs]


def _is_next_letter(text: ReadText, last: ReadText) -> bool:
    alike = len(text.text) == len(last.text) == 1 and (text.size, text.weight) == (last.size, last.weight)
    return alike and text.level_with(last) and last.x < text.x < last.box.right + text.size


def _phrase(letters: list[ReadText]) -> ReadText:
    """A gap much wider than the others is a space."""
    phrase, gaps = letters[0], [after.box.left - letter.box.right for letter, after in pairwise(letters)]
    for letter, gap in zip(letters[1:], gaps, strict=True):
        space = " " if gap > median(gaps) + 0.18 * letter.size else ""
        phrase = phrase._replace(text=phrase.text + space + letter.text, box=phrase.box.joined(letter.box))
    return phrase
