"""Patterns for the names of dailies' files, and for their addresses on the web."""

import re
from collections.abc import Iterable
from datetime import date

from bookgen.config.dates import WEEKDAYS
from bookgen.errors import unknown
from bookgen.store.folder import is_plain_name

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
# This leaves room for the longest ending, within what every system allows.
_LONGEST_NAME = 150


def _values(day: date, number: int) -> dict[str, str]:
    return {
        "date": day.isoformat(),
        "year": str(day.year),
        "yy": f"{day.year % 100:02}",
        "month": f"{day.month:02}",
        "day": f"{day.day:02}",
        "weekday": WEEKDAYS[day.weekday()],
        "number": str(number),
    }


def fill(pattern: str, day: date, number: int) -> str:
    """A checked pattern, for the issue of this day whose first puzzle has this number."""
    values = _values(day, number)
    return _PLACEHOLDER.sub(lambda match: values[match[1].strip().lower()], pattern)


def check_placeholders(pattern: str) -> bool:
    """Whether the pattern changes from each issue to the next. A ValueError for what cannot be filled in."""
    names = {name.strip().lower() for name in _PLACEHOLDER.findall(pattern)}
    known = _values(date.max, 0)
    for name in sorted(names - known.keys()):
        raise ValueError(unknown("placeholder", f"{{{name}}}", (f"{{{each}}}" for each in known)))
    if re.search("[{}]", _PLACEHOLDER.sub("", pattern)):
        raise ValueError('a brace has no partner. Write the pattern like "sudoku-{date}".')
    return bool(names & {"date", "number", "day"})


def file_pattern(text: str, extensions: Iterable[str]) -> str:
    """The pattern without an extension, since each format adds its own."""
    pattern = re.sub(rf"(?i)\.({'|'.join(extensions)})$", "", text)
    varies = check_placeholders(pattern)
    sample = fill(pattern, date.max, 1)
    if not is_plain_name(sample) or len(sample.encode()) > _LONGEST_NAME:
        raise ValueError(
            f'"{text[:60]}" cannot name a file in the output folder. Keep it short, without a dot at '
            'either end or any of / \\ : * ? " < > |. The folder is set by output:.'
        )
    if not varies:
        raise ValueError('this gives several dates one name. Add {date} or {number}, like "sudoku-{date}".')
    return pattern
