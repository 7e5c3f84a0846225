"""The words of a block: its heading, dates, levels and rules."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from bookgen.config.daily import DailyConfig
from bookgen.figures import LONGEST_TIME, board_name, is_standard, par_time, symbols_of
from bookgen.locales import Words
from bookgen.model.record import Record
from bookgen.model.request import Request
from bookgen.model.solutions import SAME_ISSUE, Terms
from bookgen.model.symbols import hides_word
from bookgen.pages.layout.text import capitalised
from bookgen.products.daily.issues import Issue


@dataclass(frozen=True)
class Wording:
    config: DailyConfig

    @cached_property
    def words(self) -> Words:
        return self.config.words

    @cached_property
    def weekdays(self) -> list[str]:
        """From Monday."""
        return [self.words.date(datetime.date.fromisocalendar(2001, 1, day), "EEEE") for day in range(1, 8)]

    @cached_property
    def months(self) -> list[str]:
        return [self.words.date(datetime.date(2001, month, 1), "MMMM") for month in range(1, 13)]

    def date(self, day: datetime.date) -> str:
        return capitalised(self.date_within(day))

    def sample_dates(self) -> list[str]:
        """Every weekday with every month: one of these needs as much room as any date."""
        dates = product(self.weekdays, self.months, self._widest_days)
        return [capitalised(self._date(weekday, month, day, 2888)) for weekday, month, day in dates]

    @property
    def _widest_days(self) -> tuple[int, ...]:
        return (28, 1) if len(self.words.day_of_month(1)) > 1 else (28,)

    def _date(self, weekday: str, month: str, day: int, year: int) -> str:
        return self.words(
            "daily.date", weekday=weekday, month=month, day=self.words.day_of_month(day), year=year
        )

    def date_within(self, day: datetime.date) -> str:
        """As it stands inside a sentence."""
        return self._date(self.weekdays[day.weekday()], self.months[day.month - 1], day.day, day.year)

    @cached_property
    def _short_months(self) -> list[str]:
        return [self.words.date(datetime.date(2001, month, 1), "MMM") for month in range(1, 13)]

    def short_date(self, day: datetime.date) -> str:
        month = self._short_months[day.month - 1]
        return self.words("daily.short_date", month=month, day=self.words.day_of_month(day.day))

    def sample_short_dates(self) -> list[str]:
        return [
            self.short_date(datetime.date(2001, *each)) for each in product(range(1, 13), self._widest_days)
        ]

    def promise(self, terms: Terms, count: int, due: str) -> str:
        """Where the solutions of so many puzzles will be. `due` is the terms' date, in words."""
        if terms.is_dated:
            key = "daily.where.dated" if terms.due else "daily.where.later"
        else:
            key = "daily.where.here" if terms.rule == SAME_ISSUE else "daily.first"
        return self.words.plural(key, count, date=due)

    @property
    def title(self) -> str:
        return self.config.title or self.words("daily.title")

    def heading(self, issue: Issue) -> str:
        """The title; without one, the name of the day's kind if it has one that is not the usual."""
        first, *others = {record.puzzle.kind for record in issue.records}
        is_usual = self.config.title or others or first == Request().kind
        return self.title if is_usual else self.words(f"kind.{first}.name")

    def dated_heading(self, issue: Issue) -> str:
        return f"{self.heading(issue)} · {self.date(issue.date)}"

    def board(self, record: Record) -> str:
        """Empty for the board that needs no name."""
        kind, size = record.puzzle.kind, record.puzzle.size
        return "" if is_standard(kind, size) else board_name(kind, size, self.words)

    def number(self, number: int | str) -> str:
        return self.words("daily.number", number=number)

    def level(self, record: Record) -> str:
        return self.words(f"level.{record.puzzle.level}")

    def par_time(self, record: Record) -> tuple[str, str]:
        """The puzzle's time and the longest that any could have; both empty where none is printed."""
        puzzle = record.puzzle
        if not (self.config.par_times and is_standard(puzzle.kind, puzzle.size)):
            return "", ""
        own, longest = (
            self.words("book.par_time", minutes=n) for n in (par_time(puzzle.effort), LONGEST_TIME)
        )
        return own, longest

    def rules(self, records: Sequence[Record]) -> list[tuple[list[int], str]]:
        """Each different text, with the numbers of the puzzles that it is for."""
        numbers: dict[str, list[int]] = {}
        for record in records if self.config.rules else ():
            numbers.setdefault(self._rules(record), []).append(record.number)
        return [(each, text) for text, each in numbers.items()]

    def _rules(self, record: Record) -> str:
        words, puzzle = self.words, record.puzzle
        symbols = symbols_of(puzzle, record.symbols)
        which = "pictures" if symbols.pictures else "symbols" if symbols.labels else "digits"
        named = words(f"daily.{which}", size=puzzle.size)
        brief = f"daily.rules.{puzzle.kind}"
        text = words(
            brief if brief in words else f"kind.{puzzle.kind}.rules", symbols=named, size=puzzle.size
        )
        return f"{text} {words('daily.word')}" if hides_word(record.symbols) else text
