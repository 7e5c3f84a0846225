"""Effort: how many minutes a puzzle takes a person."""

from collections.abc import Sequence

from bookgen.grade.ladder import Climb, Ladder


def effort(ladder: Ladder, givens: Sequence[int | None], climb: Climb) -> float:
    """Minutes, from the length of the path and the ratings of its steps."""
    return round(sum(step.rating**1.5 for step in climb.steps) / 15, 1)
