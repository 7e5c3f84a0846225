"""Shapes with some of their inks exchanged, so that each level of a book has a colour of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bookgen.pages.layout.shapes import Group, Path, Scatter, Shape, Text
from bookgen.pages.theme.inks import Ink

Shapes = tuple[Shape, ...]


@dataclass(frozen=True, eq=False)
class Recolouring:
    inks: Mapping[Ink, Ink]
    #: By identity, each shared group's shapes before and after, so that they stay shared.
    _shared: dict[int, tuple[Shapes, Shapes]] = field(default_factory=dict)

    def __call__(self, shapes: Shapes) -> Shapes:
        return tuple(map(self._one, shapes))

    def _one(self, shape: Shape) -> Shape:
        match shape:
            case Path(stroke=stroke, fill=fill) if stroke in self.inks or fill in self.inks:
                stroke, fill = (ink and self.inks.get(ink, ink) for ink in (stroke, fill))
                return replace(shape, stroke=stroke, fill=fill)
            case Text() | Scatter() if shape.ink in self.inks:
                return replace(shape, ink=self.inks[shape.ink])
            case Group(shapes=shapes, shared=True):
                if id(shapes) not in self._shared:
                    self._shared[id(shapes)] = shapes, self(shapes)
                return replace(shape, shapes=self._shared[id(shapes)][1])
            case Group():
                return replace(shape, shapes=self(shape.shapes))
        return shape
