"""The tiles under a picture puzzle must fit its cells, and be just the pictures that it lacks."""

from collections import Counter
from collections.abc import Iterator

from bookgen.model.diagnostics import Message, say
from bookgen.verify.geometry import Rect
from bookgen.verify.printed import PrintedGrid


def cut_out_faults(grid: PrintedGrid, area: Rect, side: float) -> Iterator[Message]:
    listed, tiles = grid.listed, [each for each in grid.symbols_under() if area.holds(each.box.centre)]
    pairs = zip(listed.puzzle.givens, listed.puzzle.solution, strict=True)
    missing = Counter(listed.symbols.label(digit) for given, digit in pairs if given is None)
    if Counter(tile.label for tile in tiles) != missing:
        yield say("cell_pictures.verify.tiles")
    steps = [(x - area.left, area.top - y) for x, y in (tile.box.centre for tile in tiles)]
    centred = all(abs(length / side % 1 - 0.5) < 0.1 for step in steps for length in step)
    if not centred or len({(x // side, y // side) for x, y in steps}) < len(tiles):
        yield say("cell_pictures.verify.tile_size")
