"""The names of dailies' and handouts' files, and their addresses on the web."""

import re
from datetime import date

from bookgen.model.diagnostics import say, unknown

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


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
    if wrong := names - known.keys():
        choices = [f"{{{name}}}" for name in known]
        raise ValueError(unknown(say("config.what.placeholder"), f"{{{min(wrong)}}}", choices))
    if re.search("[{}]", _PLACEHOLDER.sub("", pattern)):
        raise ValueError(say("config.daily.lone_brace"))
    return bool(names & {"date", "number", "day"})


def is_folder(url: str) -> bool:
    """Whether a page's file name is to be added to this address."""
    is_page = check_placeholders(url) or re.search(r"(?i)\.(html?|php)$", url)
    return "?" not in url and (url.endswith("/") or not is_page)


def label_in_files(label: str) -> str:
    """A set's label as its files carry it. Only letters and digits get through, so it cannot be a path."""
    return "-".join(re.findall(r"[^\W_]+", label.lower()))
