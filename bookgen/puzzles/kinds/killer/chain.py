"""Chains that pass through cages. The standard chains know only houses, and seldom help in a killer."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache, lru_cache, partial
from itertools import pairwise

from bookgen.model.board import House
from bookgen.model.step import Candidate, Step
from bookgen.puzzles.grader.chains import with_length
from bookgen.puzzles.grader.ladder import Candidates, Technique
from bookgen.puzzles.grader.packing import DIGITS, POSITIONS
from bookgen.puzzles.grader.singles import LINE_SINGLE, NAKED_SINGLE
from bookgen.puzzles.grader.technique import Maker, make_technique, placing
from bookgen.puzzles.kinds.killer.survey import Cages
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
    links = _links(cages, grid)
    for start in sorted(links):
        if not (path := _refutation(start, links, grid.packing.peer_lists[start[0]])):
            continue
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
    fields, bit = grid.fields, 1 << digit - 1
    others = [(cell, other) for other in DIGITS[fields[cell] ^ bit]]
    return others + [(peer, digit) for peer in grid.packing.peer_lists[cell] if fields[peer] & bit]


def _links(cages: Cages, grid: Candidates) -> Links:
    """What each candidate forces in one move, for those that force any."""
    fields = grid.fields
    pairs: list[tuple[list[Candidate], Reason]] = [
        ([(house.cells[position], digit) for position in POSITIONS[places]], house)
        for house, start in grid.packing.start_of.items()
        for digit, places in enumerate(fields[start : start + grid.board.size], 1)
        if places.bit_count() == 2
    ]
    twos = grid.with_two(grid.board.cells)
    pairs += [([(cell, digit) for digit in DIGITS[fields[cell]]], None) for cell in twos]
    links: Links = defaultdict(dict)
    rivals = cache(partial(_rivals, grid))
    for pair, reason in pairs:
        for lost, left in pair, pair[::-1]:
            for cause in rivals(*lost):
                if cause != left:
                    links[cause][left] = reason
    for rest in cages.survey(grid.values).rests:
        if len(rest.cells) <= _MOST_EMPTY:
            for cause, effect in _within(rest.cells, rest.read(fields), rest.family):
                links[cause].setdefault(effect, rest.cage.total)
    return links


@lru_cache(maxsize=1024)
def _within(cells: tuple[int, ...], masks: tuple[int, ...], family: int) -> list[tuple[Candidate, Candidate]]:
    """Each candidate of a nearly full cage, with the digit that it leaves as another cell's only choice."""
    found = []
    for index, cell in enumerate(cells):
        for digit in DIGITS[masks[index]]:
            kept = fit((*masks[:index], 1 << digit - 1, *masks[index + 1 :]), family).masks
            for other, mask in zip(cells, kept, strict=True):
                if other != cell and mask.bit_count() == 1:
                    found.append(((cell, digit), (other, mask.bit_length())))
    return found


def _refutation(start: Candidate, links: Links, peers: Collection[int]) -> list[Candidate]:
    """The shortest path from a candidate to one that rules it out; empty if there is no short one."""
    cell, digit = start
    paths, seen = [[start]], {start}
    for path in paths:
        if len(path) > _MOST_LINKS:
            break
        for effect in links.get(path[-1], ()):
            if effect not in seen:
                if effect[0] == cell or (effect[1] == digit and effect[0] in peers):
                    return [*path, effect]
                seen.add(effect)
                paths.append([*path, effect])
    return []


def _forced(candidate: Candidate, reason: Reason) -> Step:
    step = partial(placing, Step, *candidate)
    if reason is None:
        return step(technique="naked-single", rating=NAKED_SINGLE)
    if isinstance(reason, House):
        return step(technique="hidden-single", rating=LINE_SINGLE, houses=(reason,))
    return step(technique="cage-remainder", rating=1.0, numbers=(reason,))
