"""What was checked, and what is wrong."""

import posixpath
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from bookgen.model.diagnostics import Diagnostic, Message, Place, Worded, say

_MOST_LINES = 25


class UnreadableError(Exception):
    """A finished file is missing or damaged. Its one argument is the message that says how."""


@contextmanager
def damage_as(fault: Callable[[str], Message]) -> Iterator[None]:
    """Around a parser, which meets damage with errors of every type. `fault` is given the parser's words."""
    try:
        yield
    except UnreadableError:
        raise
    except Exception as error:
        raise UnreadableError(fault(str(error) or type(error).__name__)) from error


@dataclass(frozen=True)
class PrintPlace(Place):
    """A finished file has pages in place of lines."""

    page: int | None = None
    #: What the puzzle is called: "puzzle 7", or "square 2" in the appendix.
    name: Message | None = None

    def worded(self, language: str) -> str:
        page = say("verify.place.page", page=self.page) if self.page else None
        return ", ".join([self.file, *(part.worded(language) for part in (page, self.name) if part)])


@dataclass(frozen=True)
class CellNames(Worded):
    #: The row and column of each, from 0.
    places: tuple[tuple[int, int], ...]

    def worded(self, language: str) -> str:
        cells = [say("verify.cell", row=row + 1, column=column + 1) for row, column in self.places]
        return say("verify.cells", cells=cells).worded(language)


@dataclass
class Report:
    checked: Message | None = None
    faults: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    #: For each file and rule that is broken, its index in `faults`; and for each index, its further pages.
    _rules: dict[tuple[str, object], int] = field(default_factory=dict)
    _further: Counter[int] = field(default_factory=Counter)
    _once: set[Message] = field(default_factory=set)
    #: Where `checked` has several lines: each with its folder.
    _checked: list[tuple[str, Message]] = field(default_factory=list)

    def fault(self, place: Place, cause: Message, rule: object = None) -> None:
        """A `rule` that a file breaks on many pages takes one line, which names the first."""
        self._keep(Diagnostic("error", cause, place=place), rule)

    def _keep(self, fault: Diagnostic, rule: object) -> None:
        file = fault.place.file if fault.place else ""
        index = self._rules.setdefault((file, rule), len(self.faults)) if rule else len(self.faults)
        if index < len(self.faults):
            self._further[index] += 1
        else:
            self.faults.append(fault)

    def warn(self, place: Place, cause: Message, *, once: bool = False) -> None:
        """What is said `once` names only the first place that it is true of."""
        if cause not in self._once:
            self.warnings.append(Diagnostic("warning", cause, place=place))
        if once:
            self._once.add(cause)

    def extend(self, later: "Report") -> None:
        """As if what a check has told to a report of its own had been told to this one."""
        rules = {index: rule for (_, rule), index in later._rules.items()}
        for index, fault in enumerate(later.faults):
            for _ in range(1 + later._further[index]):
                self._keep(fault, rules.get(index))
        self.warnings += (each for each in later.warnings if each.message not in self._once)
        self._once |= later._once

    def add(self, place: Place, causes: Iterable[Message]) -> None:
        for cause in causes:
            self.fault(place, cause)

    def include(self, other: "Report", folder: str, besides: str = "") -> None:
        """The report on an edition or a volume, whose files are in `folder`, but for the one `besides`."""

        def moved(said: Diagnostic) -> Diagnostic:
            if said.place is None or said.place.file == besides or Path(said.place.file).name == folder:
                return said
            return replace(said, place=replace(said.place, file=posixpath.join(folder, said.place.file)))

        self._further.update({len(self.faults) + index: count for index, count in other._further.items()})
        self.faults += map(moved, other.faults)
        self.warnings += map(moved, other.warnings)
        for name, line in other._checked_lines():
            self.note_checked(line, posixpath.join(folder, name).rstrip("/"))

    def note_checked(self, line: Message, folder: str = "") -> None:
        self._checked = [*self._checked_lines(), (folder, line)]
        lines = [say("common.placed", place=at, text=each) if at else each for at, each in self._checked]
        self.checked = say("common.lines", lines=lines)

    def _checked_lines(self) -> list[tuple[str, Message]]:
        return self._checked or ([("", self.checked)] if self.checked else [])

    def lines(self, language: str = "en") -> list[str]:
        faults: list[Worded] = [*self.faults]
        for index, count in self._further.items():
            faults[index] = say("verify.report.further", fault=faults[index], count=count)
        warnings = _first(self.warnings, lambda count: say("verify.report.more_warnings", count=count))
        shown = _first(faults, lambda count: say("verify.report.more_faults", count=count))
        verdict = say("verify.report.faults" if faults else "verify.report.sound", count=len(faults))
        return [line.worded(language) for line in (self.checked, *warnings, *shown, verdict) if line]


def _first(lines: Sequence[Worded], more: Callable[[int], Message]) -> Sequence[Worded]:
    rest = len(lines) - _MOST_LINES
    return lines if rest <= 1 else [*lines[:_MOST_LINES], more(rest)]


def some(items: Sequence[object]) -> Message:
    """The first two, and how many more there are."""
    rest = len(items) - 2
    return say("verify.some.first" if rest > 0 else "verify.some.all", items=list(items[:2]), rest=rest)
