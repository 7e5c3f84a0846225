"""Where a newspaper prints a puzzle's solution."""

from dataclasses import dataclass
from datetime import date

SOLUTION_RULES = NEXT_ISSUE, NEXT_WEEK, SAME_ISSUE = "next-issue", "next-week", "same-issue"
#: How many days a solution waits for its own weekday to have an issue again. After that, any issue will do.
LONGEST_WAIT = 70


@dataclass(frozen=True)
class Prize:
    #: The puzzle's place in its day, from 0, and how many of its cells are marked.
    place: int
    cells: int
    closes: date
    text: str | None = None


@dataclass(frozen=True)
class Terms:
    """What a date's block tells its readers of the solution."""

    rule: str = NEXT_ISSUE
    prize: Prize | None = None
    #: The date that the block names. None if it `is_dated` and no issue is planned that could have it.
    due: date | None = None

    @property
    def is_dated(self) -> bool:
        return self.rule == NEXT_WEEK or self.prize is not None
