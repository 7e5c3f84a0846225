"""The settings of a newspaper's dailies."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property
from itertools import chain
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from bookgen.config.base import Settings
from bookgen.config.common import Common
from bookgen.config.daily_days import (
    ContestText,
    DatesKey,
    Day,
    DayPlan,
    DaySlot,
    Height,
    SolutionRule,
    WeekdaysKey,
    weekdays_at,
)
from bookgen.config.dates import Span, check_weekdays, parse_period, parse_span
from bookgen.config.sections import LevelName
from bookgen.config.values import (
    LISTED_TEXT,
    Length,
    OneLine,
    PageSize,
    Prose,
    Switch,
    choice,
    integer,
    listed,
    parse_line,
    parse_page,
    parsed,
)
from bookgen.config.web import Web, WebSetting
from bookgen.host.files import is_plain_name
from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import SettingError
from bookgen.model.patterns import WEEKDAYS, check_placeholders, fill, is_folder
from bookgen.model.request import Request
from bookgen.model.solutions import NEXT_ISSUE
from bookgen.model.units import INCH, MM

FORMATS = ("pdf", "eps", "svg", "png", "ipuz")
BLOCKS = ("combined", "puzzle", "solution", "previous", "each")
#: The folder of the copies that page templates are linked to.
LINKS = "links"

T = TypeVar("T")
# This leaves room for the longest ending, within what every system allows.
_LONGEST_NAME = 150
_LEAST_PROOF = 7.5 * INCH


class Wanted(NamedTuple):
    """One puzzle of a day, with the setting that asks for it."""

    request: Request
    symbols: str | None
    key: str


def _every_day(value: object) -> object:
    return value if isinstance(value, dict) else {"mon-sun": value}


def _pattern(value: object) -> str:
    """The pattern without an extension, since each format adds its own."""
    text = parse_line(value)
    pattern = re.sub(rf"(?i)\.({'|'.join(FORMATS)})$", "", text)
    check_placeholders(pattern)
    sample = fill(pattern, date.max, 1)
    if not is_plain_name(sample) or len(sample.encode()) > _LONGEST_NAME:
        raise ValueError(say("config.daily.bad_name", text=text))
    return pattern


def _file_pattern(value: object) -> str:
    if not check_placeholders(pattern := _pattern(value)):
        raise ValueError(say("config.daily.same_name"))
    return pattern


def _parse_days(value: object) -> tuple[str, ...]:
    names = value if isinstance(value, list) else [value]
    if not names:
        raise ValueError(say("config.value.empty_list"))
    return tuple(check_weekdays(parse_line(name)) for name in names)


def _check_editions(editions: dict[str, "SisterPaper"]) -> dict[str, "SisterPaper"]:
    if len(editions) > limits.SISTER_PAPERS:
        raise ValueError(say("newsroom.many_editions", most=limits.SISTER_PAPERS))
    taken = {LINKS}
    for name in editions:
        if not (re.fullmatch(r"\w[\w -]{0,39}", name) and is_plain_name(name)) or name.casefold() in taken:
            raise ValueError(SettingError(name, say("newsroom.edition_name", name=name)))
        taken.add(name.casefold())
    return editions


def _names(value: object) -> object:
    """`pdf, eps` is a list too."""
    if not value:
        raise ValueError(say("config.value.empty_list"))
    return re.split(r"[, ]+", value.strip(", ")) if isinstance(value, str) else listed(value)


def _several(name: Any) -> tuple[BeforeValidator, AfterValidator]:
    """The annotations of a list of names, in which each counts once."""
    once = AfterValidator(lambda names: tuple(dict.fromkeys(names)))
    return BeforeValidator(_names, json_schema_input_type=list[name] | str), once


Format = Annotated[str, *choice(say("config.what.format"), FORMATS)]
BlockName = Annotated[str, *choice(say("config.what.block"), BLOCKS)]
Dates = Annotated[Span, *parsed(parse_span, "string")]
FileName = Annotated[str, *parsed(_file_pattern, "string")]


class SisterPaper(Settings):
    """Whatever is left out is as in the main paper."""

    days: Annotated[tuple[str, ...], *parsed(_parse_days, "string", "array")] | None = None
    """The weekdays on which it has the puzzles, such as mon-fri."""
    skip: Annotated[tuple[Dates, ...], LISTED_TEXT] = ()
    """Further dates on which this paper alone has no issue."""
    width: Length | None = None
    """The exact width of its blocks."""
    height: Height | None = None
    """The exact height of its blocks, or auto."""
    week: dict[WeekdaysKey, DaySlot] = Field(default_factory=dict)
    """Its own width, height and title for some weekdays."""
    language: Annotated[str, *Common.model_fields["language"].metadata] | None = None
    """The language of its blocks."""
    title: OneLine | None = None
    """The heading of its blocks."""
    credit: OneLine | None = None
    """A line at the foot of its blocks."""
    contest_text: ContestText | None = None
    """Its own text for every contest."""
    labels: Annotated[dict[str, Prose], *Common.model_fields["labels"].metadata] = Field(default_factory=dict)
    """Printed words to replace. In another language, it has none of the main paper's."""
    formats: Annotated[tuple[Format, ...], *_several(Format)] | None = None
    """The files to write for each of its dates."""
    web: WebSetting = None
    """Its own playable pages, or false for none."""


class SisterWeek(NamedTuple):
    """A sister paper's `days` and `week`, by the weekdays' numbers."""

    days: frozenset[int]
    slots: Mapping[int, tuple[str, DaySlot]]


class DailyConfig(Common):
    product: Literal["daily"] = "daily"
    title: OneLine | None = None
    """The heading of each block. Left out, it is the name of the puzzle."""
    start: Annotated[date, *parsed(lambda value: parse_period(value).first, "string")] | None = None
    """The run's first date. With --dates, start and end can be left out."""
    end: Annotated[date, *parsed(lambda value: parse_period(value).last, "string")] | None = None
    """The run's last date."""
    week: Annotated[
        dict[WeekdaysKey, Day],
        BeforeValidator(_every_day, json_schema_input_type=dict[str, Day] | LevelName),
    ] = Field(default_factory=dict)
    """For each weekday with an issue: a level, a request, a list of these, or the day's own settings."""
    dates: dict[DatesKey, Day] = Field(default_factory=dict)
    """Dates that have their own puzzles or settings, in place of their weekday's."""
    skip: Annotated[tuple[Dates, ...], LISTED_TEXT] = ()
    """Dates, ranges or months without an issue."""
    width: Length = 83 * MM
    """The exact width of each block."""
    height: Height | None = None
    """The exact height of each block. Left out, a block is as high as it needs to be."""
    solution: SolutionRule = NEXT_ISSUE
    """Where solutions are printed: in the next issue, on the same weekday next week, or in the same issue."""
    sent: Annotated[date, *parsed(lambda value: parse_period(value).last, "string")] | None = None
    """The last date that has gone to the paper. Nothing up to it can change."""
    links: Annotated[str, *parsed(_pattern, "string")] | None = None
    """A pattern such as sudoku-{weekday}: links/ gets the run's blocks again under these names."""
    formats: Annotated[tuple[Format, ...], *_several(Format)] = FORMATS[:1]
    """The files to write for each date."""
    blocks: Annotated[tuple[BlockName, ...], *_several(BlockName)] = BLOCKS[:1]
    """combined: the puzzle with the previous solution. Alone: puzzle, solution, previous, or each grid."""
    file_name: FileName = "{date}"
    """A pattern with {date}, {year}, {yy}, {month}, {day}, {weekday} or {number}."""
    dpi: Annotated[int, *integer(36, 2400)] = 300
    """The resolution of PNG files."""
    first_number: Annotated[int, *integer(0, 999_999)] = 1
    """The number of the first puzzle."""
    stars: Switch = False
    """Print the level as one to five stars, in place of a word."""
    rules: Switch = True
    """Print the rules in brief."""
    credit: OneLine | None = None
    """A line at the foot of each block."""
    par_times: Switch = False
    """Print a rough solving time by each classic 9x9."""
    page: PageSize = parse_page("letter")
    """The paper for proof.pdf: letter, a4 or a larger size."""
    web: WebSetting = None
    """Write a playable page for each date. Its url is the pages' folder, or a pattern like file_name."""

    editions: Annotated[dict[str, SisterPaper], AfterValidator(_check_editions)] = Field(default_factory=dict)
    """Sister papers that share the puzzles, each in a folder of its name."""

    def wanted(self, day: date) -> tuple[Wanted, ...]:
        """What the config asks for on this day, whether or not it is skipped."""
        return self._specials.get(day, self.weekdays.get(day.weekday(), ()))

    def on(self, day: date, key: str) -> Any:
        """A setting of `DayPlan`, as the date has it, or else its weekday. None where neither does."""
        plans = self.date_plans.get(day), self._week_plans.get(day.weekday())
        return next((value for each in plans if each and (value := getattr(each[1], key)) is not None), None)

    def setting_on(self, day: date, key: str) -> str:
        """The setting that gives a date its width or its height."""
        plans = self.date_plans.get(day), self._week_plans.get(day.weekday())
        return next((f"{each[0]}.{key}" for each in plans if each and getattr(each[1], key) is not None), key)

    @cached_property
    def _week_plans(self) -> dict[int, tuple[str, DayPlan]]:
        return by_day("week", self.week, lambda key: weekdays_at(f"week.{key}", key, self.language))

    def sister_week(self, name: str, paper: SisterPaper) -> SisterWeek:
        setting = f"editions.{name}"
        own = self.language, paper.language or self.language
        days = (weekdays_at(f"{setting}.days", text, *own) for text in paper.days or WEEKDAYS)
        slots = by_day(
            f"{setting}.week", paper.week, lambda key: weekdays_at(f"{setting}.week.{key}", key, *own)
        )
        return SisterWeek(frozenset(chain(*days)), slots)

    @cached_property
    def date_plans(self) -> dict[date, tuple[str, DayPlan]]:
        return by_day("dates", self.dates, lambda key: parse_span(key).days())

    @cached_property
    def weekdays(self) -> dict[int, tuple[Wanted, ...]]:
        return _wanted(self._week_plans)

    @cached_property
    def _specials(self) -> dict[date, tuple[Wanted, ...]]:
        return _wanted(self.date_plans)

    @cached_property
    def everything_wanted(self) -> list[Wanted]:
        days = (*self.weekdays.values(), *self._specials.values())
        return list(dict.fromkeys(wanted for day in days for wanted in day))

    @cached_property
    def skipped(self) -> frozenset[date]:
        return days_of(self.skip)

    def faults(self) -> Iterator[SettingError]:
        if self.start and self.end:
            if fault := run_fault(Span(self.start, self.end)):
                yield SettingError("end", fault)
        elif self.start or self.end:
            given, absent = ("start", "end") if self.start else ("end", "start")
            yield SettingError(given, say("config.daily.half_run", key=absent))
        if min(self.page) < _LEAST_PROOF:
            yield SettingError("page", say("config.daily.small_proof"))
        yield from url_faults(self.web, "web.url")
        try:
            if not self.everything_wanted:
                yield SettingError("week", say("config.daily.no_puzzles"))
            elif clashes := [day for day in self._specials.keys() & self.skipped if self._specials[day]]:
                yield SettingError("skip", say("config.daily.skipped", day=min(clashes)))
            yield from self._day_faults()
            for name, paper in self.editions.items():
                yield from url_faults(paper.web, f"editions.{name}.web.url")
                self.sister_week(name, paper)
        except SettingError as error:
            yield error

    def _day_faults(self) -> Iterator[SettingError]:
        for key, plan in dict((*self._week_plans.values(), *self.date_plans.values())).items():
            if plan.contest and isinstance(plan.contest.closes, str):
                weekdays_at(f"{key}.contest.closes", plan.contest.closes, self.language)
        for key, plan in self._week_plans.values():
            if plan.puzzles is None:
                yield SettingError(key, say("newsroom.no_puzzles"))
            elif plan.contest and isinstance(plan.contest.closes, date):
                yield SettingError(f"{key}.contest.closes", say("newsroom.weekly_closing"))
            elif plan.contest and 0 < len(plan.puzzles) < plan.contest.puzzle:
                yield SettingError(f"{key}.contest.puzzle", say("newsroom.no_such_puzzle"))
        told = set()
        for day, (key, plan) in self.date_plans.items():
            if key not in told and (fault := self._date_fault(day, plan)):
                told.add(key)
                yield SettingError(key, fault)

    def _date_fault(self, day: date, plan: DayPlan) -> Message | None:
        contest, wanted = self.on(day, "contest"), self.wanted(day)
        if plan.puzzles is None and not wanted and plan.contest:
            return say("newsroom.no_puzzles")
        if contest and not 0 <= (contest.closing(day, self.language) - day).days <= limits.CONTEST_DAYS:
            return say("newsroom.closing", day=day, most=limits.CONTEST_DAYS)
        return say("newsroom.no_such_puzzle") if contest and 0 < len(wanted) < contest.puzzle else None


def run_fault(run: Span) -> Message | None:
    length = (run.last - run.first).days + 1
    if length < 1:
        return say("config.daily.backwards", first=run.first, last=run.last)
    if length > limits.DAYS:
        return say("config.daily.too_long", count=length, most=limits.DAYS)
    return None


def url_faults(web: Web | None, key: str) -> Iterator[SettingError]:
    url = web.url if web else None
    try:
        if url and not check_placeholders(url) and not is_folder(url):
            yield SettingError(key, say("config.daily.same_url"))
    except ValueError as error:
        yield SettingError(key, error.args[0])


def days_of(spans: Iterable[Span]) -> frozenset[date]:
    """Each day is counted out once, however the ranges overlap."""
    days: set[date] = set()
    reached = date.min
    for span in sorted(spans):
        days.update(Span(max(span.first, reached), span.last).days())
        reached = max(reached, span.last)
    return frozenset(days)


def by_day(
    setting: str, plans: Mapping[str, T], days: Callable[[str], Iterable[Any]]
) -> dict[Any, tuple[str, T]]:
    """Each weekday's or date's plan with its setting, from keys that may each name several."""
    spread = {}
    for key, plan in plans.items():
        entry = f"{setting}.{key}", plan
        for day in days(key):
            if day in spread:
                name = WEEKDAYS[day] if isinstance(day, int) else day
                raise SettingError(entry[0], say("config.daily.set_twice", day=name))
            spread[day] = entry
    return spread


def _wanted(plans: Mapping[T, tuple[str, DayPlan]]) -> dict[T, tuple[Wanted, ...]]:
    by_key = {
        key: tuple(Wanted(item.request, item.printed_in, key) for item in plan.puzzles)
        for key, plan in dict(plans.values()).items()
        if plan.puzzles is not None
    }
    return {day: by_key[key] for day, (key, _) in plans.items() if key in by_key}
