"""The studio's own words: a folder a language in `locales/studio/`."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from bookgen import locales
from bookgen.model.diagnostics import Diagnostic, Message
from bookgen.model.errors import BookgenError

#: A message, a reply or a part of one.
Json = dict[str, Any]


def studio_languages() -> list[str]:
    return sorted(path.parent.name for path in Path(locales.__file__).parent.glob("studio/*/screens.toml"))


def language_for(preferred: list[str]) -> str:
    """The first of a browser's languages, such as es-MX, that the studio speaks."""
    spoken = studio_languages()
    return next((code for tag in preferred if (code := tag.partition("-")[0].lower()) in spoken), "en")


def studio_words(language: str) -> dict[str, str]:
    return locales.read_phrases(f"studio/{language}/screens")


def setting_words(language: str) -> dict[str, str]:
    return locales.read_phrases(f"studio/{language}/settings")


def in_studio_terms(said: Any) -> Any:
    """With each message in it that `in_studio.toml` has, as that words it: with no flag and no YAML."""
    match said:
        case BookgenError():
            return BookgenError(*map(in_studio_terms, said.diagnostics))
        case Diagnostic(_, message, _, place):
            is_flag = place is not None and place.file.startswith("--")
            return replace(said, message=in_studio_terms(message), place=None if is_flag else place)
        case Message(key, values):
            own = f"in_studio.{key}" if {key, f"{key}.other"} & _reworded() else key
            return Message(own, {name: in_studio_terms(value) for name, value in values.items()})
        case list():
            return list(map(in_studio_terms, said))
    return said


@cache
def _reworded() -> set[str]:
    return set(locales.read_phrases("messages/en/in_studio"))
