"""The rule of 45: every house adds up to 45, so the cages on it tell what its odd cells add up to.

    a a b b c c d d e       If the cages a to d add up to 38, the e in the row, an *innie*, is 7.
                    e       If a to e add up to 49, the e below it, an *outie*, is 4.

On a 6x6 it is the rule of 21, for one house at a time. The ratings are bookgen's own.
"""

from collections.abc import Iterable, Iterator
from functools import partial

from bookgen.model.step import Step
from bookgen.puzzles.grader.ladder import Candidates, Contradiction, Technique
from bookgen.puzzles.grader.technique import Maker, make_technique
from bookgen.puzzles.kinds.killer.survey import Balance, Cages, houses_holding
from bookgen.puzzles.sudoku.totals import fit, fit_with_repeats, ruled_out, summing_to


def techniques(cages: Cages) -> list[Technique]:
    if cages.size == 6:
        return [make_technique("rule-of-21", 2.1, one_house, cages, basis="values", followed=False)]
    return [
        make_technique("rule-of-45", 2.1, one_house, cages, basis="values", followed=False),
        make_technique("wide-rule-of-45", 2.5, several_houses, cages, basis="values", followed=False),
        make_technique("innies-and-outies", 3.5, hidden_cage, cages, (2, 3), followed=False),
        make_technique("innie-outie-difference", 4.7, difference, cages, followed=False),
        make_technique("four-innies-or-outies", 4.9, hidden_cage, cages, (4,), followed=False),
    ]


def one_house(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """A house's only innie or outie makes up the difference between 45 and its cages."""
    return _lone_cells(step, cages.survey(grid.values).one_sided((1,), several=False), grid)


def several_houses(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """The same for neighbouring houses taken together."""
    return _lone_cells(step, cages.survey(grid.values).one_sided((1,), several=True), grid)


def hidden_cage(cages: Cages, counts: tuple[int, ...], step: Maker, grid: Candidates) -> Iterator[Step]:
    """A few innies, or outies, have a total as a cage does. They must differ only if they share a house."""
    fields = grid.fields
    for balance in cages.survey(grid.values).one_sided(counts):
        cells = balance.innies + balance.outies
        masks, total = tuple([fields[cell] for cell in cells]), _total(balance)
        differ = houses_holding(grid.packing, cells)
        kept = fit(masks, summing_to(total, len(cells))).masks if differ else fit_with_repeats(masks, total)
        if not all(kept):
            raise _broken(balance)
        if kept != masks:
            yield _worded(step, balance)(removals=ruled_out(grid, cells, kept))


def difference(cages: Cages, step: Maker, grid: Candidates) -> Iterator[Step]:
    """One innie and one outie differ by a known amount, so each candidate needs its match in the other."""
    for balance in cages.survey(grid.values).two_sided:
        (houses, innies, outies, known), whole = balance, balance.whole
        larger, smaller = innies + outies if whole >= known else outies + innies
        gap = abs(whole - known)
        kept = grid.mask(smaller) << gap, grid.mask(larger) >> gap
        if removals := ruled_out(grid, (larger, smaller), kept):
            yield step(
                removals=removals,
                cells=innies,
                other_cells=outies,
                set_cells=(larger, smaller),
                houses=houses,
                numbers=(whole, known, gap),
                variant="step" if gap else "equal",
            )


def _lone_cells(step: Maker, balances: Iterable[Balance], grid: Candidates) -> Iterator[Step]:
    for balance in balances:
        (cell,), digit = balance.innies + balance.outies, _total(balance)
        if digit not in grid.candidates(cell):
            raise _broken(balance)
        yield _worded(step, balance)(placements=((cell, digit),), digits=(digit,))


def _total(balance: Balance) -> int:
    return balance.whole - balance.known if balance.innies else balance.known - balance.whole


def _worded(step: Maker, balance: Balance) -> Maker:
    return partial(
        step,
        cells=balance.innies + balance.outies,
        houses=balance.houses,
        numbers=(balance.whole, balance.known, _total(balance)),
        variant="step" if balance.innies else "outie",
    )


def _broken(balance: Balance) -> Contradiction:
    name = f"rule-of-{balance.whole // len(balance.houses)}"
    return Contradiction(_worded(Step, balance)(technique=name, rating=2.1, variant="broken"))
