"""Dates, spans of dates and weekdays, as people write them in any of bookgen's languages."""

import re
from calendar import monthrange
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Literal, NamedTuple

from bookgen.config.values import scalar
from bookgen.locales import fold, languages, languages_read, usage
from bookgen.model import limits
from bookgen.model.diagnostics import say, unknown
from bookgen.model.patterns import WEEKDAYS

_BETWEEN = r" ?\.{2,} ?| - |(?<=\d{4}-\d\d-\d\d)[-/:](?=\d{4})"
# A spreadsheet adds midnight to a date.
_MIDNIGHT = re.compile(r"[t ]0?0:00(:00)?z?$")


class Span(NamedTuple):
    """Both ends are included."""

    first: date
    last: date

    def days(self) -> Iterator[date]:
        return map(date.fromordinal, range(self.first.toordinal(), self.last.toordinal() + 1))

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last

    def __str__(self) -> str:
        return f"{self.first}..{self.last}" if self.first < self.last else str(self.first)


def parse_span(value: object) -> Span:
    """A day, a month or a year, or two of these with `..` or "to" between them."""
    text = _plain(scalar(value, say("config.a.date")))
    between = (
        [_BETWEEN, *(f" {word} " for word in _words("through", languages()))] if " " in text else [_BETWEEN]
    )
    first, *rest = re.split("|".join(between), text, maxsplit=1)
    span = Span(_period(first).first, _period(rest[0] if rest else first).last)
    if span.first > span.last:
        raise ValueError(say("config.date.backwards", first=span.first, last=span.last))
    return span


def parse_period(value: object) -> Span:
    """One day, or all of a month or a year."""
    return _period(_plain(scalar(value, say("config.a.date"))))


def parse_weekdays(text: str, *own: str) -> list[int]:
    """`mon`, `Lunes`, `sat, sun` or `mon-fri`, as numbers from 0 for Monday. The config's `own` languages
    come first: `do` is Thursday in German, and Sunday in any other."""
    for code in own:
        with suppress(ValueError):
            return _weekdays(text, (code,))
    return _weekdays(text, languages_read(*own))


def check_weekdays(text: str) -> str:
    """While the config's language is not known: they must be weekdays in some language."""
    with suppress(ValueError):
        parse_weekdays(text)
        return text
    parse_weekdays(text, *languages())
    return text


def _weekdays(text: str, codes: tuple[str, ...]) -> list[int]:
    plain, days = _plain(text), list[int]()
    for name in _names("days", codes):  # a hyphen means a range, but not in segunda-feira
        plain = plain.replace(name, name.partition("-")[0])
    also, through = ("|".join(_words(name, languages_read(*codes))) for name in ("and", "through"))
    for part in re.split(rf" ?[,/&] ?| (?:{also}) ", plain):
        ends = [
            _weekday(name, codes) for name in re.split(rf" ?(?:-|\.\.) ?| (?:{through}) ", part, maxsplit=1)
        ]
        days += [(ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1)]
    return days


def _words(name: str, codes: Iterable[str]) -> list[str]:
    return [word for code in codes for word in usage(code)[name].split()]


def _plain(text: str) -> str:
    return " ".join(re.sub("[‐‑–—−]", "-", fold(text[:200])).split())


@cache
def _names(unit: Literal["days", "months"], codes: tuple[str, ...]) -> dict[str, int]:
    from babel import Locale

    tables = (getattr(Locale(code), unit)["format"]["wide"] for code in codes)
    return {fold(name): number for table in tables for number, name in table.items()}


def _named(word: str, unit: Literal["days", "months"], least: int, codes: tuple[str, ...]) -> int | None:
    """The one weekday or month that starts with these letters."""
    numbers = {number for name, number in _names(unit, codes).items() if name.startswith(word)}
    return numbers.pop() if len(numbers) == 1 and len(word) >= least else None


def _in_any_language(word: str, unit: Literal["days", "months"], least: int) -> set[int | None]:
    return {_named(word, unit, least, (code,)) for code in languages()} - {None}


def _weekday(word: str, codes: tuple[str, ...]) -> int:
    bare = word.rstrip(".").removesuffix("s")  # "Mondays", "Weds"; what is left of "lunes" still starts it
    number = WEEKDAYS.index(word) if word in WEEKDAYS else _named(bare, "days", 2, codes)
    if number is None:
        raise ValueError(unknown(say("config.what.weekday"), word, _names("days", codes)))
    return number


def _period(text: str) -> Span:
    bare = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", _MIDNIGHT.sub("", text))
    fillers = _words("date_fillers", languages()) if any(map(str.isalpha, bare)) else ()
    words = [word for word in re.findall(r"[0-9]+|[^0-9 ,./°-]+", bare) if word not in fillers]
    # "mar" is a month, and Tuesday as well; it is a weekday only where a whole date follows it.
    weekdays = _in_any_language(words[0], "days", 2) if len(words) == 4 else ()
    year, month, day = _fields(words[1:] if weekdays else words, text)
    if year not in limits.YEARS:
        raise ValueError(say("config.date.no_year", year=year, least=limits.YEARS[0], most=limits.YEARS[-1]))
    if month is None:
        return Span(date(year, 1, 1), date(year, 12, 31))
    if not 1 <= month <= 12:
        raise ValueError(say("config.date.no_month", text=text))
    length = monthrange(year, month)[1]
    if day is None:
        return Span(date(year, month, 1), date(year, month, length))
    if not 1 <= day <= length:
        raise ValueError(say("config.date.no_day", text=text, days=length))
    found = date(year, month, day)
    if weekdays and found.weekday() not in weekdays:
        raise ValueError(say("config.date.wrong_weekday", day=found, word=words[0]))
    return Span(found, found)


def _fields(words: list[str], text: str) -> tuple[int, int | None, int | None]:
    """Year, month and day. The shape has Y for a year, M for a month's name and n for a number."""
    shape, values = "", []
    for word in words:
        if word.isascii() and word.isdecimal():
            shape += {1: "n", 2: "n", 4: "Y"}.get(len(word), "?")
            values.append(int(word))
        else:
            month, *others = _in_any_language(word, "months", 3) or {None}
            shape += "M" if month and not others else "?"
            values.append(month or 0)
    if shape == "nnY":
        shape = _day_and_month(*values, text=text)
    shape = {"Ynn": "YMn", "Yn": "YM", "nY": "MY"}.get(shape, shape)
    if shape not in ("Y", "YM", "MY", "YMn", "nMY", "MnY"):
        raise ValueError(say("config.date.not_date", text=text))
    fields = dict(zip(shape, values, strict=True))
    return fields["Y"], fields.get("M"), fields.get("n")


def _day_and_month(first: int, second: int, year: int, *, text: str) -> str:
    if first != second and 1 <= first <= 12 and 1 <= second <= 12:
        raise ValueError(say("config.date.ambiguous", text=text, year=year, first=first, second=second))
    return "nMY" if first > 12 else "MnY"
