"""What one day of a newspaper has: its puzzles, its slot, where its solution goes, and a prize."""

from datetime import date, timedelta
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from bookgen.config.base import Settings
from bookgen.config.dates import check_weekdays, parse_period, parse_span, parse_weekdays
from bookgen.config.sections import Conditions, LevelName
from bookgen.config.source import key_of
from bookgen.config.values import Length, OneLine, choice, integer, parse_length, parse_line, parsed, scalar
from bookgen.locales import fold, languages
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.solutions import SOLUTION_RULES

#: The height of a block that is as high as it needs to be.
AUTO = 0.0

_NO_ISSUE = ("none", "no", "off", "false", "ninguno")


def _puzzles(value: object) -> list[object]:
    """A level stands for a request, and a request for a list of one."""
    if isinstance(value, str) and fold(value) in _NO_ISSUE:
        return []
    items = value if isinstance(value, list) else [value]
    if len(items) > limits.PUZZLES_A_DAY:
        raise ValueError(say("config.daily.too_many", most=limits.PUZZLES_A_DAY))
    return [item if isinstance(item, dict) else {"level": item} for item in items]


def _parse_height(value: object) -> float:
    return AUTO if isinstance(value, str) and fold(value) == "auto" else parse_length(value)


def _parse_closing(value: object) -> date | str:
    """A date, or the name of a weekday."""
    text = scalar(value, say("config.a.date"))
    if any(map(str.isdecimal, text)):
        return parse_period(text).last
    if len(parse_weekdays(text, *languages())) > 1:
        raise ValueError(say("newsroom.one_closing_day"))
    return text


def _parse_contest_text(value: object) -> str:
    if len(text := parse_line(value)) > limits.CONTEST_TEXT:
        raise ValueError(say("newsroom.long_text", most=limits.CONTEST_TEXT))
    return text


def weekdays_at(setting: str, text: str, *own: str) -> list[int]:
    try:
        return parse_weekdays(text, *own)
    except ValueError as error:
        raise SettingError(setting, error.args[0]) from None


def _dates_key(key: str) -> str:
    parse_span(key)
    return key


WeekdaysKey = Annotated[str, AfterValidator(check_weekdays)]
DatesKey = Annotated[str, AfterValidator(_dates_key)]
Height = Annotated[float, *parsed(_parse_height, "string")]
SolutionRule = Annotated[str, *choice(say("newsroom.what.solution"), SOLUTION_RULES)]
ContestText = Annotated[str, *parsed(_parse_contest_text, "string")]
Puzzles = Annotated[
    tuple[Conditions, ...],
    BeforeValidator(_puzzles, json_schema_input_type=list[Conditions | LevelName] | Conditions | str),
]


class Contest(Settings):
    closes: Annotated[date | str, *parsed(_parse_closing, "string")]
    """The last day for entries: a date, or a weekday for the next such day."""
    cells: Annotated[int, *integer(1, limits.CONTEST_CELLS)] = 3
    """How many empty cells are marked for readers to send in."""
    text: ContestText | None = None
    """What to send, where to, and what can be won."""
    puzzle: Annotated[int, *integer(1, limits.PUZZLES_A_DAY)] = 1
    """On a day of several puzzles, which of them has the prize."""

    def closing(self, day: date, language: str) -> date:
        if isinstance(self.closes, date):
            return self.closes
        [weekday] = parse_weekdays(self.closes, language)
        return day + timedelta((weekday - day.weekday() - 1) % 7 + 1)


class DaySlot(Settings):
    width: Length | None = None
    """This day's own width."""
    height: Height | None = None
    """This day's own height, or auto."""
    title: OneLine | None = None
    """This day's own heading."""


class DayPlan(DaySlot):
    puzzles: Puzzles | None = None
    """A level, a request, or a list of these. A date without them has its weekday's."""
    solution: SolutionRule | None = None
    """Where this day's solutions are printed."""
    contest: Contest | None = None
    """A prize puzzle, whose solution is held back until entries close."""


def spelt_day(value: Any) -> dict[str, Any]:
    """Puzzles alone stand for a day that has nothing else, and one request may stand among a day's keys."""
    if not isinstance(value, dict) or not value:
        return {"puzzles": value}
    if "puzzles" in map(key_of, value):
        return value
    own = {key: item for key, item in value.items() if key_of(key) in DayPlan.model_fields}
    request = {key: item for key, item in value.items() if key not in own}
    return own | {"puzzles": request} if request else own


Day = Annotated[
    DayPlan,
    BeforeValidator(
        spelt_day, json_schema_input_type=DayPlan | list[Conditions | LevelName] | Conditions | str
    ),
]
