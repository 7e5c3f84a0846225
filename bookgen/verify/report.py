"""What was checked, and what is wrong."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

_MOST_LINES = 25


class Where(NamedTuple):
    file: str
    page: int | None = None
    #: "puzzle 7", "square 2".
    puzzle: str = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.file, f"page {self.page}" if self.page else "", self.puzzle)))


@dataclass
class Report:
    #: What was checked, a line each.
    checked: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    #: For each file and rule that is broken, its line in `faults`; and for each such line, its further pages.
    _rules: dict[tuple[str, str], int] = field(default_factory=dict)
    _further: Counter[int] = field(default_factory=Counter)

    def fault(self, place: Where, cause: str, rule: str = "") -> None:
        """A `rule` that a file breaks on many pages takes one line, which names the first."""
        if rule and (place.file, rule) in self._rules:
            self._further[self._rules[place.file, rule]] += 1
            return
        if rule:
            self._rules[place.file, rule] = len(self.faults)
        self.faults.append(f"{place}: {cause}.")

    def warn(self, place: Where, cause: str) -> None:
        self.warnings.append(f"warning: {place}: {cause}.")

    def lines(self) -> list[str]:
        faults = [
            f"{fault} The same on {counted(self._further[index], 'more page')}."
            if self._further[index]
            else fault
            for index, fault in enumerate(self.faults)
        ]
        verdict = "No faults."
        if faults:
            verdict = f"{counted(len(faults), 'fault')}. Do not print yet: build again, and verify again."
        return [*self.checked, *_first(self.warnings, "warning"), *_first(faults, "fault"), verdict]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _first(lines: list[str], noun: str) -> list[str]:
    rest = len(lines) - _MOST_LINES
    return lines if rest <= 1 else [*lines[:_MOST_LINES], f"... and {counted(rest, f'more {noun}')}."]
