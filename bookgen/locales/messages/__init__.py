"""What bookgen says to its user, as opposed to what it prints: a folder a language, a file a subject.

The key `daily.no_issue` is `no_issue` in daily.toml. Placeholders are those of `str.format`, and:

    {names:, }      a list, with whatever follows the colon between its items
    {cause:clause}  another message, without its last full stop
    {advice}        nothing at all, if the value is None
    {kind:@kind}    a value that arrives in English, as that table of `values/<language>.toml` has it
    {day:%A}        a date's weekday, in the language

A table with `one` and `other` is a plural, chosen by {count}. What a language lacks is said in English.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from bookgen.locales import Words, phrases, plural_form, read_phrases


def message_languages() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/common.toml"))


def word(key: str, values: Mapping[str, Any], language: str) -> str:
    subject, _, name = key.partition(".")
    known = _sentences(language, subject)
    if language != "en" and name not in known and f"{name}.other" not in known:
        return word(key, values, "en")
    if name not in known:
        form = f"{name}.{plural_form(language, values['count'])}"
        name = form if form in known else f"{name}.other"
    return _Wording(language).vformat(known[name], (), values)


def translated(table: str, value: str, language: str) -> str:
    """The table's own entry, or its printed name, or the table's `*`, or else the value as it is."""
    own, printed, key = _sentences("values", language), phrases(language), f"{table}.{value}"
    if key in own:
        return own[key]
    if name := printed.get(key) or printed.get(f"{key}.name"):
        return name[0].lower() + name[1:]
    return own.get(f"{table}.*", "{}").format(value)


@cache
def _sentences(folder: str, name: str) -> dict[str, str]:
    try:
        return read_phrases(f"messages/{folder}/{name}")
    except FileNotFoundError:
        return {}


@dataclass
class _Wording(Formatter):
    language: str

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list):
            return format_spec.join(self.format_field(item, "") for item in value)
        if hasattr(value, "worded"):
            text: str = value.worded(self.language)
            if format_spec.startswith("<"):
                return format(text, format_spec)
            return text.rstrip(".") if format_spec == "clause" else text
        if value is None:
            return ""
        if format_spec.startswith("@"):
            return translated(format_spec[1:], str(value), self.language)
        if format_spec == "%A":
            return Words(self.language).date(value, "EEEE")
        if format_spec == ",":
            return f"{value:,}".replace(",", _sentences("values", self.language).get("thousands", ","))
        return format(value, format_spec)
