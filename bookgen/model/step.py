"""One deduction, with everything needed to explain it or draw it."""

from dataclasses import dataclass

from bookgen.model.board import House

#: A cell and a digit.
Candidate = tuple[int, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    #: The technique's name, in lower case with hyphens.
    technique: str
    rating: float
    placements: tuple[Candidate, ...] = ()
    removals: tuple[Candidate, ...] = ()
    #: The pattern that justifies the step.
    cells: tuple[int, ...] = ()
    digits: tuple[int, ...] = ()
    houses: tuple[House, ...] = ()
    #: The pattern's second part, where it has one: a wing's pivot, a rectangle's spare digits.
    other_cells: tuple[int, ...] = ()
    other_digits: tuple[int, ...] = ()
    #: A naked or hidden set in which `other_cells` count as one more cell.
    set_cells: tuple[int, ...] = ()
    set_digits: tuple[int, ...] = ()
    #: Quantities that the explanation quotes, such as a cage's sum. They are never printed as symbols.
    numbers: tuple[int, ...] = ()
    #: Which of the technique's sentences explains it: the phrase `technique.<technique>.<variant>`.
    variant: str = "step"
    #: A chain's candidates: if the first is false the second is true, so the third is false, and so on.
    #: `houses` then has the house of each link from false to true that joins two cells.
    chain: tuple[Candidate, ...] = ()
    #: In trial and error, what follows from supposing the removed candidate. The last is the contradiction.
    trail: tuple["Step", ...] = ()
