"""Deductions from the digits that can make a cage's total. The ratings are bookgen's own."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial

from bookgen.model.board import Board, House
from bookgen.model.step import Candidate, Step
from bookgen.puzzles.grader.ladder import Candidates, Contradiction, Technique
from bookgen.puzzles.grader.packing import DIGITS, POSITIONS, set_bits, union
from bookgen.puzzles.grader.technique import Maker, make_technique
from bookgen.puzzles.kinds.killer.cage import Cage
from bookgen.puzzles.kinds.killer.survey import Cages, OpenCage, houses_holding
from bookgen.puzzles.sudoku.sweeping import SWEEP
from bookgen.puzzles.sudoku.totals import (
    Narrowed,
    avoiding,
    fit,
    in_all,
    in_any,
    including,
    ruled_out,
)

FIT = 2.7

#: The family of all combinations.
_EVERY = (1 << 512) - 1


def techniques(cages: Cages) -> list[Technique]:
    return [
        make_technique("cage-remainder", 1.0, remainder, cages, basis="values"),
        make_technique("cage-combinations", 1.6, combinations, cages, basis="values", followed=False),
        make_technique("cage-partners", 2.2, partners, cages),
        make_technique("cage-fit", FIT, cage_fit, cages),
        make_technique("needed-digit", 2.9, needed_digit, cages, followed=False),
        make_technique("trapped-digit", 3.3, trapped_digit, cages, followed=False),
        make_technique("cage-clash", 4.3, clash, cages, followed=False),
    ]


def sweeping(cages: Cages) -> list[Technique]:
    """What gets as far as `techniques`, for a search that allows `cage-fit`."""
    return [
        make_technique("cage-fit", SWEEP, _sweep, cages),
        *(t for t in techniques(cages) if t.rating > FIT),
    ]


def _sweep(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    fields = grid.fields
    removals: list[Candidate] = []
    for rest in cages.survey(grid.values).rests:
        masks = rest.read(fields)
        if (kept := fit(masks, rest.family).masks) != masks:
            removals += ruled_out(grid, rest.cells, kept)
    if removals:
        yield step(removals=tuple(removals))


def remainder(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """The last empty cell of a cage takes what its total still lacks."""
    survey = cages.survey(grid.values)
    if survey.broken:
        raise _broken(survey.broken[0])
    for cage, cells, total, family, _, _ in survey.rests:
        if not family or (len(cells) == 1 and total not in grid.candidates(cells[0])):
            raise _broken(cage)
        if len(cells) == 1:
            yield step(
                placements=((cells[0], total),),
                cells=cage.cells,
                digits=(total,),
                numbers=(cage.total, cage.total - total),
                variant="step" if len(cage.cells) > 1 else "alone",
            )


def combinations(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """A digit that is in no combination for a cage's total leaves the cage."""
    fields = grid.fields
    for _, cells, total, family, _, _ in cages.survey(grid.values).rests:
        useful = in_any(family)
        for cell in cells:
            if fields[cell] & ~useful and len(cells) > 1:
                yield step(
                    removals=ruled_out(grid, cells, [useful] * len(cells)),
                    cells=cells,
                    digits=DIGITS[useful],
                    numbers=(total,),
                    variant="only" if family.bit_count() == 1 else "step",
                )
                break


def partners(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """Where two cells complete a cage, a candidate of one needs its partner in the other."""
    pairs = [rest for rest in cages.survey(grid.values).rests if len(rest.cells) == 2]
    return _fitting(step, pairs, grid)


def cage_fit(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """A candidate goes if the other cells of its cage cannot make up the rest of the total."""
    return _fitting(step, [rest for rest in cages.survey(grid.values).rests if len(rest.cells) > 2], grid)


def needed_digit(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """A digit that is in every combination left to a cage leaves the cells that see all its places there."""
    fields, peers, state = grid.fields, grid.packing.peers, grid.state
    for rest in cages.survey(grid.values).rests:
        for index in POSITIONS[in_all(_fit(rest, fields).family)]:
            seen = -1
            for cell in rest.cells:
                if fields[cell] >> index & 1:
                    seen &= peers[cell]
            if seen << index & state:
                digit = index + 1
                places = tuple(cell for cell, _ in grid.present(rest.cells, (digit,)))
                yield step(
                    removals=grid.seen_by_all(places, digit),
                    cells=rest.cells,
                    set_cells=places,
                    digits=(digit,),
                    numbers=(rest.total,),
                )


def trapped_digit(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """A digit whose places in a house all lie in one cage is in that cage's combination, within the house."""
    fields = grid.fields
    for rest in cages.survey(grid.values).rests:
        for house, inside, outside in _overlaps(grid.board, rest.cells):
            trapped = 0
            for cell in inside:
                trapped |= fields[cell]
            for cell in outside:
                trapped &= ~fields[cell]
                if not trapped:
                    break
            if not trapped:
                continue
            masks = tuple(fields[cell] if cell in inside else fields[cell] & ~trapped for cell in rest.cells)
            if removals := ruled_out(grid, rest.cells, fit(masks, including(rest.family, trapped)).masks):
                yield step(
                    removals=removals,
                    cells=rest.cells,
                    digits=DIGITS[trapped],
                    houses=(house,),
                    numbers=(rest.total,),
                )


def clash(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """A cage cannot take a combination that would leave none for a cell or a cage in the same house."""
    fields = grid.fields
    fits = [(rest, _fit(rest, fields)) for rest in cages.survey(grid.values).rests]
    within: defaultdict[House, list[tuple[OpenCage, Narrowed]]] = defaultdict(list)
    for rest, own in fits:
        for house in houses_holding(grid.packing, rest.cells):
            within[house].append((rest, own))
    for rest, own in fits:
        for house in houses_holding(grid.packing, rest.cells) if own.family.bit_count() > 1 else ():
            for cells, family, total in _rivals(rest, house, within[house], fields):
                greedy = own.family & _meeting_all(family)
                kept = fit(own.masks, own.family ^ greedy).masks if greedy else own.masks
                if kept != own.masks:
                    yield step(
                        removals=ruled_out(grid, rest.cells, kept),
                        cells=rest.cells,
                        other_cells=cells,
                        houses=(house,),
                        numbers=(rest.total, total),
                        variant="step" if total else "cell",
                    )


@lru_cache(maxsize=1024)
def _overlaps(board: Board, cells: tuple[int, ...]) -> list[tuple[House, set[int], set[int]]]:
    """Each house that holds several of the cells, with those, and with its other cells."""
    parts = ((house, {*house.cells} & {*cells}) for house in board.houses)
    return [(house, inside, {*house.cells} - inside) for house, inside in parts if len(inside) > 1]


def _rivals(
    own: OpenCage, house: House, fits: list[tuple[OpenCage, Narrowed]], fields: tuple[int, ...]
) -> Iterator[tuple[tuple[int, ...], int, int]]:
    """The house's other cells that have few enough candidates, then its other cages: their cells,
    combinations and total."""
    for cell in house.cells:
        if 0 < fields[cell].bit_count() <= len(own.cells) and cell not in own.cells:
            yield (cell,), sum([1 << (1 << index) for index in POSITIONS[fields[cell]]]), 0
    for rest, found in fits:
        if rest is not own:
            yield rest.cells, found.family, rest.total


@lru_cache(maxsize=4096)
def _meeting_all(family: int) -> int:
    """The family of combinations that share a digit with every one of these."""
    return ~union(avoiding(_EVERY, each) for each in set_bits(family))


def _fitting(step: Maker, rests: list[OpenCage], grid: Candidates) -> Iterator[Step]:
    fields = grid.fields
    for rest in rests:
        masks = rest.read(fields)
        kept, family = fit(masks, rest.family)
        if not family:
            raise _broken(rest.cage)
        if kept != masks:
            yield step(removals=ruled_out(grid, rest.cells, kept), cells=rest.cells, numbers=(rest.total,))


def _fit(rest: OpenCage, fields: tuple[int, ...]) -> Narrowed:
    found = fit(rest.read(fields), rest.family)
    if not found.family:
        raise _broken(rest.cage)
    return found


def _broken(cage: Cage) -> Contradiction:
    step = partial(Step, technique="cage-remainder", rating=1.0)
    return Contradiction(step(variant="broken", cells=cage.cells, numbers=(cage.total,)))
