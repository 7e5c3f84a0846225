"""Sizing a part's diagrams so that it fills its pages."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from bookgen.pages.layout.flow import Row, paginate

Zoom = TypeVar("Zoom", bound=Hashable)


def best_zoom(rows_at: Callable[[Zoom], Sequence[Row]], zooms: Sequence[Zoom], height: float) -> Zoom:
    """Of those that take the fewest pages, the one that leaves the emptiest page fullest."""
    filled = {
        zoom: [page[-1][0] + page[-1][1].height for page in paginate(rows_at(zoom), height)] for zoom in zooms
    }
    return max(zooms, key=lambda zoom: (-len(filled[zoom]), sorted(filled[zoom])))
