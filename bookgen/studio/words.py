"""The studio's own words: a folder a language in `locales/studio/`."""

from pathlib import Path
from typing import Any

from bookgen import locales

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
