"""Finished pages: all that a renderer needs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from bookgen.pages.layout.shapes import Box, Shape
from bookgen.pages.theme.typeface import Typeface

Role = Literal["puzzle", "answer"]


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a puzzle or its answer is printed; `box` is the middle of the grid's outer line."""

    id: str
    role: Role
    box: Box


@dataclass(frozen=True, slots=True)
class Link:
    """An area that leads to another page of the file, counted from 1."""

    box: Box
    page: int


@dataclass(frozen=True, slots=True)
class Bookmark:
    title: str
    depth: int = 0


@dataclass(frozen=True)
class Page:
    """`width` and `height` are the whole sheet's; the trimmed page lies `bleed` inside each edge."""

    width: float
    height: float
    shapes: tuple[Shape, ...] = ()
    placements: tuple[Placement, ...] = ()
    links: tuple[Link, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    bleed: float = 0


@dataclass(frozen=True)
class Pages:
    """Pages that are laid out. Each is drawn when it is asked for, and no other with it."""

    drawers: Sequence[Callable[[], Page]]

    def __len__(self) -> int:
        return len(self.drawers)

    def __getitem__(self, index: int) -> Page:
        return self.drawers[index]()

    def __iter__(self) -> Iterator[Page]:
        return (draw() for draw in self.drawers)


#: "screen" has bookmarks, links and metadata; "bare" has none of them; "x1a" is built as PDF/X-1a:2001.
Profile = Literal["screen", "bare", "x1a"]


@dataclass(frozen=True)
class Document:
    pages: Pages | Sequence[Page]
    typeface: Typeface
    profile: Profile = "screen"
    title: str = ""
    author: str = ""
    language: str = "en"
    #: PDF/X demands dates. They are 1 January of this year, so that a rebuild gives the same bytes.
    year: int = 2000
    #: Whether colours are written as sRGB, and not as inks.
    rgb: bool = False
