"""The settings of a newspaper's dailies."""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from bookgen.config.common import Common
from bookgen.config.dates import Span, parse_period, parse_span, parse_weekdays
from bookgen.config.sections import Conditions, LevelName
from bookgen.config.values import (
    LISTED_TEXT,
    Length,
    OneLine,
    PageSize,
    Switch,
    choice,
    integer,
    listed,
    parse_line,
    parse_page,
    parsed,
)
from bookgen.config.web import WebSetting
from bookgen.host.files import is_plain_name
from bookgen.locales import fold
from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import SettingError
from bookgen.model.patterns import WEEKDAYS, check_placeholders, fill, is_folder
from bookgen.model.request import Request
from bookgen.model.units import INCH, MM

FORMATS = ("pdf", "eps", "svg", "png", "ipuz")
BLOCKS = ("combined", "puzzle", "solution", "previous")

_NO_ISSUE = ("none", "no", "off", "false", "ninguno")
# This leaves room for the longest ending, within what every system allows.
_LONGEST_NAME = 150
_LEAST_PROOF = 7.5 * INCH


class Wanted(NamedTuple):
    """One puzzle of a day, with the setting that asks for it."""

    request: Request
    symbols: str | None
    key: str


def _day(value: object) -> list[object]:
    """A level stands for a request, and a request for a list of one."""
    if isinstance(value, str) and fold(value) in _NO_ISSUE:
        return []
    items = value if isinstance(value, list) else [value]
    if len(items) > limits.PUZZLES_A_DAY:
        raise ValueError(say("config.daily.too_many", most=limits.PUZZLES_A_DAY))
    return [item if isinstance(item, dict) else {"level": item} for item in items]


def _every_day(value: object) -> object:
    return value if isinstance(value, dict) else {"mon-sun": value}


def _weekdays_key(key: str) -> str:
    parse_weekdays(key)
    return key


def _dates_key(key: str) -> str:
    parse_span(key)
    return key


def _file_pattern(value: object) -> str:
    """The pattern without an extension, since each format adds its own."""
    text = parse_line(value)
    pattern = re.sub(rf"(?i)\.({'|'.join(FORMATS)})$", "", text)
    varies = check_placeholders(pattern)
    sample = fill(pattern, date.max, 1)
    if not is_plain_name(sample) or len(sample.encode()) > _LONGEST_NAME:
        raise ValueError(say("config.daily.bad_name", text=text))
    if not varies:
        raise ValueError(say("config.daily.same_name"))
    return pattern


def _names(value: object) -> object:
    """`pdf, eps` is a list too."""
    if not value:
        raise ValueError(say("config.value.empty_list"))
    return re.split(r"[, ]+", value.strip(", ")) if isinstance(value, str) else listed(value)


def _several(name: Any) -> tuple[BeforeValidator, AfterValidator]:
    """The annotations of a list of names, in which each counts once."""
    once = AfterValidator(lambda names: tuple(dict.fromkeys(names)))
    return BeforeValidator(_names, json_schema_input_type=list[name] | str), once


Day = Annotated[
    tuple[Conditions, ...],
    BeforeValidator(_day, json_schema_input_type=list[Conditions | LevelName] | Conditions | str),
]
Format = Annotated[str, *choice(say("config.what.format"), FORMATS)]
BlockName = Annotated[str, *choice(say("config.what.block"), BLOCKS)]
Dates = Annotated[Span, *parsed(parse_span, "string")]
FileName = Annotated[str, *parsed(_file_pattern, "string")]


class DailyConfig(Common):
    product: Literal["daily"] = "daily"
    title: OneLine | None = None
    """The heading of each block. Left out, it is the name of the puzzle."""
    start: Annotated[date, *parsed(lambda value: parse_period(value).first, "string")] | None = None
    """The run's first date. With --dates, start and end can be left out."""
    end: Annotated[date, *parsed(lambda value: parse_period(value).last, "string")] | None = None
    """The run's last date."""
    week: Annotated[
        dict[Annotated[str, AfterValidator(_weekdays_key)], Day],
        BeforeValidator(_every_day, json_schema_input_type=dict[str, Day] | LevelName),
    ] = Field(default_factory=dict)
    """For each weekday with an issue: a level, a request, or a list of these."""
    dates: dict[Annotated[str, AfterValidator(_dates_key)], Day] = Field(default_factory=dict)
    """Dates that have their own puzzles, in place of their weekday's."""
    skip: Annotated[tuple[Dates, ...], LISTED_TEXT] = ()
    """Dates, ranges or months without an issue."""
    width: Length = 83 * MM
    """The exact width of each block."""
    formats: Annotated[tuple[Format, ...], *_several(Format)] = FORMATS[:1]
    """The files to write for each date."""
    blocks: Annotated[tuple[BlockName, ...], *_several(BlockName)] = BLOCKS[:1]
    """combined: the puzzle with the previous solution. Alone: puzzle, its own solution, the previous one."""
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

    def wanted(self, day: date) -> tuple[Wanted, ...]:
        """What the config asks for on this day, whether or not it is skipped."""
        return self._specials.get(day, self.weekdays.get(day.weekday(), ()))

    @cached_property
    def weekdays(self) -> dict[int, tuple[Wanted, ...]]:
        return _spread("week", self.week, {key: parse_weekdays(key) for key in self.week})

    @cached_property
    def _specials(self) -> dict[date, tuple[Wanted, ...]]:
        return _spread("dates", self.dates, {key: parse_span(key).days() for key in self.dates})

    @cached_property
    def everything_wanted(self) -> list[Wanted]:
        days = (*self.weekdays.values(), *self._specials.values())
        return list(dict.fromkeys(wanted for day in days for wanted in day))

    @cached_property
    def skipped(self) -> frozenset[date]:
        """Each day is counted out once, however the ranges overlap."""
        days: set[date] = set()
        reached = date.min
        for span in sorted(self.skip):
            days.update(Span(max(span.first, reached), span.last).days())
            reached = max(reached, span.last)
        return frozenset(days)

    def faults(self) -> Iterator[SettingError]:
        if self.start and self.end:
            if fault := run_fault(Span(self.start, self.end)):
                yield SettingError("end", fault)
        elif self.start or self.end:
            given, absent = ("start", "end") if self.start else ("end", "start")
            yield SettingError(given, say("config.daily.half_run", key=absent))
        if min(self.page) < _LEAST_PROOF:
            yield SettingError("page", say("config.daily.small_proof"))
        url = self.web.url if self.web else None
        try:
            if url and not check_placeholders(url) and not is_folder(url):
                yield SettingError("web.url", say("config.daily.same_url"))
        except ValueError as error:
            yield SettingError("web.url", error.args[0])
        try:
            if not self.everything_wanted:
                yield SettingError("week", say("config.daily.no_puzzles"))
            elif clashes := [day for day in self._specials.keys() & self.skipped if self._specials[day]]:
                yield SettingError("skip", say("config.daily.skipped", day=min(clashes)))
        except SettingError as error:
            yield error


def run_fault(run: Span) -> Message | None:
    length = (run.last - run.first).days + 1
    if length < 1:
        return say("config.daily.backwards", first=run.first, last=run.last)
    if length > limits.DAYS:
        return say("config.daily.too_long", count=length, most=limits.DAYS)
    return None


def _spread(
    setting: str, requests: Mapping[str, tuple[Conditions, ...]], days: Mapping[str, Iterable[Any]]
) -> dict[Any, tuple[Wanted, ...]]:
    """The puzzles of each weekday or date, from keys that may each name several."""
    spread = {}
    for key, items in requests.items():
        wanted = tuple(Wanted(item.request, item.printed_in, f"{setting}.{key}") for item in items)
        for day in days[key]:
            if day in spread:
                name = WEEKDAYS[day] if isinstance(day, int) else day
                raise SettingError(f"{setting}.{key}", say("config.daily.set_twice", day=name))
            spread[day] = wanted
    return spread
