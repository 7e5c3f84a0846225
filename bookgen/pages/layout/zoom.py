"""Sizing a part's diagrams so that it fills its pages."""

from collections.abc import Callable, Sequence

from bookgen.pages.layout.flow import Row, paginate


def best_zoom(rows_at: Callable[[float], Sequence[Row]], zooms: Sequence[float], height: float) -> float:
    """The one that leaves the emptiest page fullest, in no more pages than the first takes."""
    filled = {
        zoom: [page[-1][0] + page[-1][1].height for page in paginate(rows_at(zoom), height)] for zoom in zooms
    }
    short_enough = (zoom for zoom in zooms if len(filled[zoom]) <= len(filled[zooms[0]]))
    return max(short_enough, key=lambda zoom: min(filled[zoom]))
