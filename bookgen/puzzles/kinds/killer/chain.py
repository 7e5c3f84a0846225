"""Chains that pass through cages. The standard chains know only houses, and seldom help in a killer."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from bookgen.model.board import House
from bookgen.model.step import Candidate, Step
from bookgen.puzzles.grader.chains import with_length
from bookgen.puzzles.grader.ladder import Candidates, Technique
from bookgen.puzzles.grader.singles import LINE_SINGLE, NAKED_SINGLE
from bookgen.puzzles.grader.technique import Maker, make_technique, placing
from bookgen.puzzles.kinds.killer.survey import Cages, OpenCage
from bookgen.puzzles.sudoku.totals import fit

#: That of a mixed chain, which this is with one more sort of link.
_RATING = 7.0
#: A reader would not follow more links than this, nor one through a cage with more empty cells.
_MOST_LINKS, _MOST_EMPTY = 10, 3

#: Why one candidate forces another: a cage's total, a house with no other place, or None for a cell's last.
Reason = int | House | None
Links = dict[Candidate, dict[Candidate, Reason]]


def technique(cages: Cages) -> Technique:
    return make_technique("cage-chain", _RATING, cage_chain, cages, basis="grid", followed=False)


def cage_chain(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """A candidate goes if it forces one digit after another, through a cage, until one rules it out."""
    rivals = {(cell, d): _rivals(grid, cell, d) for cell in grid.board.cells for d in grid.candidates(cell)}
    links = _links(cages, grid, rivals)
    for start in links:
        path = _refutation(start, links, rivals[start])
        reasons = [links[cause][effect] for cause, effect in pairwise(path)]
        rating = with_length(_RATING, 2 * len(path))
        if rating <= grid.ceiling and any(isinstance(reason, int) for reason in reasons):
            cells, digits = zip(*path, strict=True)
            clash = step(
                cells=(cells[0], cells[-1]),
                digits=(digits[0], digits[-1]),
                variant="both" if cells[0] == cells[-1] else "twice",
            )
            trail = (*map(_forced, path[1:], reasons), clash)
            yield step(rating=rating, removals=(start,), cells=cells, digits=digits[:1], trail=trail)


def _rivals(grid: Candidates, cell: int, digit: int) -> list[Candidate]:
    """The candidates that placing this one would strike."""
    others = [(cell, other) for other in grid.candidates(cell) if other != digit]
    fields, bit = grid.fields, 1 << digit - 1
    return others + [(peer, digit) for peer in grid.packing.peer_lists[cell] if fields[peer] & bit]


def _links(cages: Cages, grid: Candidates, rivals: dict[Candidate, list[Candidate]]) -> Links:
    """What each candidate forces in one move."""
    pairs: list[tuple[tuple[Candidate, ...], Reason]] = [
        (tuple((cell, digit) for cell in grid.places(house, digit)), house)
        for house in grid.board.houses
        for digit in range(1, grid.board.size + 1)
    ]
    pairs += [(tuple((cell, digit) for digit in grid.candidates(cell)), None) for cell in grid.board.cells]
    links: Links = {candidate: {} for candidate in rivals}
    for pair, reason in pairs:
        for lost, left in (pair, pair[::-1]) if len(pair) == 2 else ():
            for cause in rivals[lost]:
                if cause != left:
                    links[cause][left] = reason
    for rest in cages.survey(grid.values).rests:
        for cause, effect in _within(rest, grid):
            links[cause].setdefault(effect, rest.cage.total)
    return links


def _within(rest: OpenCage, grid: Candidates) -> Iterator[tuple[Candidate, Candidate]]:
    """Each candidate of a nearly full cage, with the digit that it leaves as another cell's only choice."""
    masks = tuple(map(grid.mask, rest.cells))
    for index, cell in enumerate(rest.cells) if len(masks) <= _MOST_EMPTY else ():
        for digit in grid.candidates(cell):
            kept = fit((*masks[:index], 1 << digit - 1, *masks[index + 1 :]), rest.family).masks
            for other, mask in zip(rest.cells, kept, strict=True):
                if other != cell and mask.bit_count() == 1:
                    yield (cell, digit), (other, mask.bit_length())


def _refutation(start: Candidate, links: Links, rivals: list[Candidate]) -> list[Candidate]:
    """The shortest path from a candidate to one of its rivals; empty if there is no short one."""
    paths, seen, goals = [[start]], {start}, set(rivals)
    for path in paths:
        if path[-1] in goals:
            return path
        if len(path) <= _MOST_LINKS:
            paths += [[*path, effect] for effect in links[path[-1]] if effect not in seen]
            seen.update(links[path[-1]])
    return []


def _forced(candidate: Candidate, reason: Reason) -> Step:
    step = partial(placing, Step, *candidate)
    if reason is None:
        return step(technique="naked-single", rating=NAKED_SINGLE)
    if isinstance(reason, House):
        return step(technique="hidden-single", rating=LINE_SINGLE, houses=(reason,))
    return step(technique="cage-remainder", rating=1.0, numbers=(reason,))
