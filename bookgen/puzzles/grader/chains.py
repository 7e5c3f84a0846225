"""Chains and cycles: suppose that a candidate is false, and follow the links.

A *strong link* joins the only two candidates of a cell, or the only two places of a digit in a house: if one
is false the other is true. A *weak link* joins candidates that cannot both be true. Taking them in turn,

    a false  =strong=  b true  -weak-  c false  =strong=  d true

shows that a or d is true, so whatever clashes with both is false. If d clashes with a, the chain is a cycle,
and the two ends of each of its weak links are such a pair.

All starts are searched at once, a strong link a round: what follows from a node is one int, the OR of what
followed a round earlier from the nodes after it. The first rounds therefore give the shortest chains.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import compress
from operator import and_, ne

from bookgen.model.board import House
from bookgen.model.step import Candidate, Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import KEPT_BOARDS, POSITIONS, Lazy, Packing, set_bits
from bookgen.puzzles.grader.technique import Maker

#: For each node that has a strong link, such nodes that it is linked to.
Links = dict[int, list[int]]


@lru_cache(1024)
def with_length(rating: float, nodes: int) -> float:
    """The rating plus 0.1 for each of 4, 6, 8, 12, 16, 24, ... that the nodes, less two, exceed."""
    tenths = 0
    while nodes - 2 > (6 if tenths % 2 else 4) << tenths // 2:
        tenths += 1
    return round(rating + tenths / 10, 1)


class _Clashes:
    """For each node, the nodes that cannot be true with it: of its own digit only, or in its cell too."""

    def __init__(self, packing: Packing, in_cell: bool) -> None:
        def clashes(node: int) -> int:
            cell, digit = divmod(node, packing.width)
            own = ((1 << packing.size) - 1 ^ 1 << digit) << node - digit if in_cell else 0
            return packing.peers[cell] << digit | own

        #: A node's *reach* is a set of true nodes and, this many bits higher, a set of false ones.
        self.shift = limit = packing.cell_count * packing.width
        self.masks = Lazy(clashes, limit)
        self.reach: Lazy[int, int] = Lazy(lambda node: 1 << node | self.masks[node] << self.shift, limit)


_clashes = lru_cache(2 * KEPT_BOARDS)(_Clashes)


class _Graph:
    """The links of one sort in a position, and the rounds searched so far."""

    def __init__(self, grid: Candidates, strong: Links, weak: Links, in_cell: bool) -> None:
        self.strong = strong
        self.clashes = clashes = _clashes(grid.packing, in_cell)
        self.weak = weak
        own = clashes.reach
        self._own = {node: own[node] for node in strong}
        left = (grid.state & grid.packing.cell_fields) << clashes.shift
        self._losers = [each & left for each in self._own.values()]
        #: For each round, what follows from each node's being false.
        self.rounds = [dict.fromkeys(strong, 0)]
        self._if_true = self._own.copy()
        self._grown: set[int] = set()
        self._add_round(strong)

    def reach(self, links: int) -> dict[int, int] | None:
        """What follows within this many strong links, for each start that has a clashing candidate made
        false; None once longer chains add nothing."""
        if_true, weak = self._if_true, self.weak
        while len(self.rounds) <= links:
            before, grown, changed = self.rounds[-1], self._grown, set[int]()
            for node in grown:
                found = before[node]
                for other in weak[node]:
                    if_true[other] |= found
                changed.update(weak[node])
            if not changed:
                return None
            self._add_round(changed)
        reach = self.rounds[links]
        return dict(compress(reach.items(), map(and_, reach.values(), self._losers)))

    def _add_round(self, changed: Iterable[int]) -> None:
        """Follows the strong links to the nodes whose being true may have more in its train than before."""
        before, if_true, strong = self.rounds[-1], self._if_true, self.strong
        after = before.copy()
        for node in changed:
            found = if_true[node]
            for other in strong[node]:
                after[other] |= found
        self._grown = set(compress(after, map(ne, after.values(), before.values())))
        self.rounds.append(after)

    def path(self, start: int, goal: int) -> list[int]:
        """A shortest chain from `start` being false to a node whose own reach meets `goal`."""
        own, path = self.clashes.reach, [start]
        links = next(links for links, reach in enumerate(self.rounds) if reach[start] & goal)
        for before in self.rounds[links - 1 : 0 : -1]:
            path += min(
                (on, off) for on in self.strong[path[-1]] for off in self.weak[on] if before[off] & goal
            )
        return [*path, next(on for on in self.strong[path[-1]] if own[on] & goal)]


def chains(sort: Callable[[Candidates], _Graph], step: partial[Step], grid: Candidates) -> Iterator[Step]:
    """One end of a chain of this sort of links is true, so what clashes with both ends goes."""
    graph, least = grid.shared(sort), step.keywords["rating"]
    masks, shift = graph.clashes.masks, graph.clashes.shift
    left = grid.state & grid.packing.cell_fields
    links = 2
    # The scale counts the removed candidate as a node at each end.
    while (rating := with_length(least, 2 * links + 2)) <= grid.ceiling:
        if (reach := graph.reach(links)) is None:
            return
        for start, found in reach.items():
            while losers := found >> shift & masks[start] & left:
                path = graph.path(start, losers << shift)
                losers &= masks[path[-1]]
                left ^= losers
                yield _step(step, grid, rating, path, losers)
        links += 1


def cycles(sort: Callable[[Candidates], _Graph], step: partial[Step], grid: Candidates) -> Iterator[Step]:
    """In a cycle of this sort of links, the same holds for the two ends of every weak link."""
    graph, least = grid.shared(sort), step.keywords["rating"]
    # Sudoku Explainer's cycles remove nothing inside a cell; a chain finds those removals.
    masks, shift = _clashes(grid.packing, False).masks, graph.clashes.shift
    left = grid.state & grid.packing.cell_fields
    links = 2
    while (rating := with_length(least, 2 * links)) <= grid.ceiling:
        if (reach := graph.reach(links)) is None:
            return
        for start, found in reach.items():
            if found >> shift & masks[start] & left:
                for end in set_bits(found & masks[start]):
                    if masks[start] & masks[end] & left:
                        path = graph.path(start, 1 << end)
                        losers = 0
                        for on, off in zip(path[1::2], [*path[2::2], start], strict=True):
                            losers |= masks[on] & masks[off] & left
                        left ^= losers
                        yield _step(step, grid, rating, path, losers)
        links += 1


def _step(step: Maker, grid: Candidates, rating: float, path: list[int], losers: int) -> Step:
    packing = grid.packing
    chain = tuple(map(packing.candidate, path))
    cells, digits = zip(*chain, strict=True)
    return step(
        rating=rating,
        removals=tuple(map(packing.candidate, set_bits(losers))),
        cells=tuple(dict.fromkeys(cells)),
        digits=tuple(sorted(set(digits))),
        houses=tuple(
            _link_house(grid, off, on)
            for off, on in zip(chain[::2], chain[1::2], strict=True)
            if off[0] != on[0]
        ),
        chain=chain,
    )


def _link_house(grid: Candidates, off: Candidate, on: Candidate) -> House:
    """A house in which these are a digit's only two places."""
    packing, (cell, digit) = grid.packing, off
    for index, position in packing.homes[cell]:
        rest = grid.fields[packing.starts[index] + digit - 1] ^ 1 << position
        house = grid.board.houses[index]
        if rest.bit_count() == 1 and house.cells[rest.bit_length() - 1] == on[0]:
            return house
    raise AssertionError("not a strong link")


def _strong_links(grid: Candidates, fields: range) -> Links:
    nodes, width, masks = grid.packing.nodes, grid.packing.width, grid.fields
    links: Links = {}
    for field in grid.with_two(fields):
        low, high = POSITIONS[masks[field]]
        first, second = nodes[field * width + low], nodes[field * width + high]
        links.setdefault(first, []).append(second)
        links.setdefault(second, []).append(first)
    return links


def _weak_links(grid: Candidates, strong: Links, in_cell: bool) -> Links:
    width, peers = grid.packing.width, grid.packing.peer_sets
    weak: Links = {}
    of_digit: list[list[tuple[int, int]]] = [[] for _ in range(width)]
    of_cell: Links = {}
    for node in strong:
        cell, digit = divmod(node, width)
        seen = peers[cell]
        weak[node] = own = []
        for other, its_cell in of_digit[digit]:
            if its_cell in seen:
                own.append(other)
                weak[other].append(node)
        of_digit[digit].append((node, cell))
        if in_cell:
            for other in (mates := of_cell.setdefault(cell, [])):
                own.append(other)
                weak[other].append(node)
            mates.append(node)
    return weak


def _in_houses(grid: Candidates) -> Links:
    return _strong_links(grid, range(grid.packing.cell_count, grid.packing.field_count))


def one_digit_links(grid: Candidates) -> _Graph:
    strong = grid.shared(_in_houses)
    return _Graph(grid, strong, _weak_links(grid, strong, in_cell=False), in_cell=False)


def two_candidate_links(grid: Candidates) -> _Graph:
    """These serve only cycles, so the cells at dead ends are left out, as most are."""
    strong = _strong_links(grid, grid.board.cells)
    weak = _weak_links(grid, strong, in_cell=False)
    ends = [node for node, others in weak.items() if not others]
    for end in ends:
        if end in strong:
            (partner,) = strong.pop(end)
            del strong[partner], weak[end]
            for other in weak.pop(partner):
                weak[other].remove(partner)
                if not weak[other]:
                    ends.append(other)
    return _Graph(grid, strong, weak, in_cell=False)


def mixed_links(grid: Candidates) -> _Graph:
    strong = dict(grid.shared(_in_houses))
    for node, partners in _strong_links(grid, grid.board.cells).items():
        strong[node] = partners + strong.get(node, [])
    return _Graph(grid, strong, _weak_links(grid, strong, in_cell=True), in_cell=True)
