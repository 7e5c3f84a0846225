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
