"""What bookgen says to its user, as opposed to what it prints: a folder a language, a file a subject.

The key `daily.no_issue` is `no_issue` in daily.toml. Placeholders are those of `str.format`, and:

    {names:, }      a list, with whatever follows the colon between its items
    {cause:clause}  another message, without its last full stop
    {advice}        nothing at all, if the value is None

A table with `one` and `other` is a plural, chosen by {count}. A message that a language lacks is said in English.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from bookgen.locales import plural_form, read_phrases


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


@cache
def _sentences(language: str, subject: str) -> dict[str, str]:
    try:
        return read_phrases(f"messages/{language}/{subject}")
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
            return text.rstrip(".") if format_spec == "clause" else text
        return "" if value is None else format(value, format_spec)
